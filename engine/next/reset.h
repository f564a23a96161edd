/* NextReg $02, and the resets that it asks for. */
#pragma once

#include "engine/next/next.h"

typedef struct {
    NextReset kind;
    bool is_done; /* until then it waits for the end of the instruction that asked */
} NextResetState;

void next_reset_write(NextMachine *m, uint8_t value);
void next_reset_carry_out(NextMachine *m);
