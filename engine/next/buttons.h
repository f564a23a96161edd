/* The owner's buttons. */
#pragma once

#include "engine/next/next.h"

typedef struct {
    int64_t due[NEXT_N_BUTTONS];
} NextButtons;

void next_buttons_power_on(NextMachine *m);
/* Acts on the presses that are due by `cycle`, and books the next. */
void next_buttons_run(NextMachine *m, int64_t cycle);
