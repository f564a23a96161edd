#include "../../../engine/racer/system.h"
#include "program.h"

#define tally (*(Tally *)ADDRESS_CONTROL)

/* start.s needs some variables to clear. */
static uint16_t round;

uint8_t resident_prime(uint8_t index)
{
    return first_prime(index) + 1;
}

void main(void)
{
    nextreg_write(REG_INTERRUPT_LINE_23, 100);
    nextreg_write(REG_INTERRUPTS_22, 0x06); /* the line's alone */
    system_start();
    tally.sum = tally.rounds = 0;
    for (round = 1; round <= ROUNDS; round++) {
        tally.sum += first_weigh(round, 3 * round, ~round, round + 1);
        tally.rounds = round;
    }
    for (;;)
        wait_for_interrupt();
}
