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
    int64_t due;      /* the next instruction's cycle; NEXT_NEVER while it waits for a later line */
    int64_t mode_due; /* when it will notice a change of mode */
    int64_t line_start; /* on its own clock */
    int64_t last_write;
    unsigned mode;
    unsigned index;
    unsigned upload_address;
    uint8_t high_byte;
    uint8_t list[NEXT_COPPER_BYTES];
} NextCopper;

static inline int64_t next_copper_due(const NextCopper *copper)
{
    return copper->due < copper->mode_due ? copper->due : copper->mode_due;
}

void next_copper_power_on(NextMachine *m);
void next_copper_start_line(NextMachine *m);
/* Runs what is due before `end`, which must lie on the current line. */
void next_copper_run(NextMachine *m, int64_t end);
/* Takes bytes for $60 or $63 for as long as their timing cannot matter. Returns how many. */
unsigned next_copper_upload(NextMachine *m, uint8_t reg, const uint8_t *bytes, unsigned count);
/* NextRegs $60 to $63. */
void next_copper_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
