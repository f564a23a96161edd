#include "program.h"

uint8_t first_prime(uint8_t index)
{
    return primes[index % 4];
}

uint32_t first_weigh(uint8_t a, uint16_t b, uint16_t c, uint8_t d)
{
    uint32_t mixed = second_mix(b, c, d);
    return mixed << 8 | (uint8_t)(a + primes[a % 4]);
}
