/*
 * The copper. Its clock here runs NEXT_COPPER_LAG cycles behind the hardware's, which is how long a
 * MOVE takes to reach its register, so that its writes and the CPU's come in their true order.
 */
#pragma once

#include "engine/next/next.h"

enum {
    NEXT_COPPER_LAG = 3,
    NEXT_COPPER_BYTES = 2048,
};

typedef struct {
    gint64 due;      /* the next instruction's cycle; NEXT_NEVER while it waits for a later line */
    gint64 mode_due; /* when it will notice a change of mode */
    gint64 line_start; /* on its own clock */
    gint64 last_write;
    guint mode;
    guint index;
    guint upload_address;
    guint8 high_byte;
    guint8 list[NEXT_COPPER_BYTES];
} NextCopper;

void next_copper_power_on(NextMachine *m);
void next_copper_start_line(NextMachine *m);
/* Runs what is due before `end`, which must lie on the current line. */
void next_copper_run(NextMachine *m, gint64 end);
/* NextRegs $60 to $63. */
void next_copper_write(NextMachine *m, guint8 reg, guint8 value, gint64 cycle);
