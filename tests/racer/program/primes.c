#include "program.h"

const uint8_t primes[4] = {2, 3, 5, 7};
