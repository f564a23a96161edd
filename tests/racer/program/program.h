/* Calls from resident code to one page, on to another, and back through both. */
#pragma once

#include <stdint.h>

#define ROUNDS 30000

/* What the program leaves at ADDRESS_CONTROL. */
typedef struct {
    uint32_t sum; /* of every round's answer */
    uint16_t rounds;
} Tally;

extern const uint8_t primes[4];

/* The last two arguments go on the stack, and the answer comes back in two registers. */
uint32_t first_weigh(uint8_t a, uint16_t b, uint16_t c, uint8_t d);
uint8_t first_prime(uint8_t index);
uint16_t second_mix(uint16_t b, uint16_t c, uint8_t d);
uint8_t resident_prime(uint8_t index);
