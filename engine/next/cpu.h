/* The CPU: libz80ex, with wait states, HALT and the Z80N's instructions layered on top. */
#pragma once

#include "engine/next/next.h"

#include <z80ex/z80ex.h>

enum {
    NEXT_N_CPU_REGISTERS = regIFF2 + 1,
    NEXT_FETCH_TICKS = 4,
};

typedef struct {
    guint clock_shift; /* a tick of the CPU's clock is 1 << clock_shift cycles */
    gboolean halted;
    gboolean ended_in_fetch; /* the last instruction was nothing but opcode fetches */
    gboolean running;        /* libz80ex holds the registers; otherwise they are below */
    guint16 registers[NEXT_N_CPU_REGISTERS];
    guint8 unfinished; /* a prefix or EI that the next opcode depends on, or 0 */
} NextCpu;

Z80EX_CONTEXT *next_cpu_new(NextMachine *m);
/* Move the CPU's state into libz80ex for a frame, and out again where a snapshot can copy it. */
void next_cpu_resume(NextMachine *m);
void next_cpu_suspend(NextMachine *m);

/* Runs one instruction, and more until the deadline. */
void next_cpu_run(NextMachine *m);
/* Takes an interrupt if the CPU sees one and allows it. */
gboolean next_cpu_interrupt(NextMachine *m);
/* Halts for good. */
void next_cpu_stop(NextMachine *m);
/* Adopts the speed in NextReg $07. */
void next_cpu_update_speed(NextMachine *m);
/* How long the next opcode fetch takes, in cycles. */
guint next_cpu_fetch_cycles(const NextMachine *m);
guint next_cpu_interrupt_mode(const NextMachine *m);

/*
 * Runs the instruction whose ED prefix is being fetched from `address`, if it is one of the
 * Z80N's own. The caller still has to count the ticks of that fetch.
 */
gboolean next_z80n_run(NextMachine *m, guint16 address, guint8 opcode);
