#include "../../../engine/racer/system.h"
#include "program.h"

uint16_t second_mix(uint16_t b, uint16_t c, uint8_t d)
{
    for (uint8_t reg = REG_MMU0_50; reg <= REG_MMU3_53; reg++)
        nextreg_write(reg, PAGE_SCRATCH);
    if (d == 0) {
        while (!wait_for_interrupt()) {
        }
    }
    return b + (c ^ resident_prime(d)) + first_prime(d + 1);
}
