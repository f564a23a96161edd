/* The owner's buttons, and the NMI that one of them raises. */
#pragma once

#include "engine/next/next.h"

/* As bits of NextReg $02, which can also raise them. */
typedef enum {
    NEXT_NMI_DIVMMC = 1 << 2,
    NEXT_NMI_MULTIFACE = 1 << 3,
} NextNmiSource;

typedef struct {
    gint64 due[NEXT_N_BUTTONS];
    NextNmiSource nmi; /* waiting for the CPU, or 0 */
} NextButtons;

void next_buttons_power_on(NextMachine *m);
/* Acts on the presses that are due by `cycle`, and books the next. */
void next_buttons_run(NextMachine *m, gint64 cycle);

/* Raises an NMI, unless NextReg $06 has this source disabled or another NMI is waiting. */
void next_nmi_request(NextMachine *m, NextNmiSource source);
/* Ends the request. Returns whether its source pages in a ROM of its own over address $0066. */
gboolean next_nmi_acknowledge(NextMachine *m);
