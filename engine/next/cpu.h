/*
 * The CPU. The instructions in z80n/ are compiled twice. The fast form has the memory map inlined,
 * and runs whole instructions. The careful form takes over around interrupts and when the DMA is
 * about to want the bus, and can stop after any machine cycle.
 */
#pragma once

#include "engine/next/next.h"

/* The first three are as opcodes number them. */
typedef enum {
    NEXT_BC,
    NEXT_DE,
    NEXT_HL,
    NEXT_IX,
    NEXT_IY,
    NEXT_OTHER_BC,
    NEXT_OTHER_DE,
    NEXT_OTHER_HL,
    NEXT_N_PAIRS,
} NextPair;

typedef struct {
    /* High bytes, then low. Hosts stall on reading a word that was just written by halves. */
    uint8_t halves[2][NEXT_N_PAIRS];
    uint16_t pc;
    uint16_t sp;
    uint8_t a;
    uint8_t f;
    uint8_t other_a;
    uint8_t other_f;
    uint8_t i;
    uint8_t r_count; /* R's low seven bits, and a carry that does not count */
    uint8_t r_top;
    uint8_t interrupt_mode;
    bool iff1;
    bool iff2;
    bool is_halted;
    bool follows_ei;
    uint8_t prefix; /* a DD or FD that followed another, and awaits its opcode; else 0 */
} NextRegisters;

typedef enum {
    NEXT_TASK_INSTRUCTION,
    NEXT_TASK_INTERRUPT,
    NEXT_TASK_NMI,
} NextTask;

enum {
    NEXT_MAX_STEPS = 12,
    NEXT_MAX_INSTRUCTION_TICKS = 40, /* with prefix and waits */
};

typedef struct {
    NextRegisters registers;
    unsigned clock_shift; /* a tick of the CPU's clock is 1 << clock_shift cycles */
    bool ended_in_fetch;  /* the last instruction was nothing but opcode fetches */
    int64_t horizon;      /* the cycle that the fast form counts ticks towards */

    /* A task that the DMA has cut into. The registers are still as they were before it. */
    NextTask task;
    unsigned n_steps_done;
    uint8_t step_results[NEXT_MAX_STEPS];
} NextCpu;

/* Makes some progress, and goes on until the deadline if nothing needs attention. */
void next_cpu_run(NextMachine *m);
/* How long the next opcode fetch takes, in cycles. */
unsigned next_cpu_fetch_cycles(const NextMachine *m);

/* Runs one instruction, and more until the deadline. */
void next_cpu_run_fast(NextMachine *m);
/* Runs the task, or the rest of it, until it ends or the DMA takes the bus. */
void next_cpu_run_carefully(NextMachine *m);
