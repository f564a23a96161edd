/*
 * What the CPU does to the rest of the machine. An instruction is a list of these steps, and
 * nothing else that it does can be seen outside its registers.
 */
#pragma once

#include "engine/next/next.h"

typedef enum {
    /* Machine cycles. The DMA can take the bus before each. */
    NEXT_STEP_FETCH,
    NEXT_STEP_OPERAND, /* a read from PC */
    NEXT_STEP_READ,
    NEXT_STEP_DUMMY_READ,
    NEXT_STEP_WRITE,
    NEXT_STEP_IN,
    NEXT_STEP_OUT,
    NEXT_STEP_NEXTREG,     /* a dummy read starts by writing the register in `address` */
    NEXT_STEP_IDLE,        /* for `value` ticks */
    NEXT_STEP_ACKNOWLEDGE, /* of an interrupt; gives the vector */
    /* A byte of an NMI's return address, which may bypass the stack. */
    NEXT_STEP_NMI_PUSH_LOW,
    NEXT_STEP_NMI_PUSH_HIGH,
    NEXT_STEP_RETN_POP_LOW,
    NEXT_STEP_RETN_POP_HIGH,

    /* Parts of the machine cycle before. */
    NEXT_STEP_EXTEND, /* by `value` ticks */
    NEXT_STEP_RETI,
    NEXT_STEP_RETN,
} NextStep;

enum {
    NEXT_FETCH_TICKS = 4,
    NEXT_MEMORY_TICKS = 3,
};

/* Carries out a step from `m->now`, and moves that on. Returns the byte that was read, if any. */
uint8_t next_bus_step(NextMachine *m, NextStep step, uint16_t address, uint8_t value);
