/*
 * What instructions work with: registers and bus steps. The file that includes the instructions
 * defines Z80N_INLINE first, and take_step() and pause_after() afterwards.
 */
#pragma once

#include "engine/next/machine.h"

typedef struct {
    NextMachine *m;
    NextRegisters *r;
    /* In place of those in `r`, so that they can stay in the host's registers. */
    uint16_t pc;
    uint8_t r_count;
    /* These belong to take_step(). */
    int count;
    int mark;
    const uint8_t *code;
    unsigned code_start;
    int code_wait;
} Z80n;

static Z80N_INLINE uint8_t take_step(Z80n *z, NextStep step, uint16_t address, uint8_t value);
/* The machine must look at the CPU again after this instruction. */
static Z80N_INLINE void pause_after(Z80n *z);

/* Registers, as opcodes number them. */
enum {
    B,
    C,
    D,
    E,
    H,
    L,
    AT_HL,
    A,
};

/* Pairs likewise. */
enum {
    BC = NEXT_BC,
    DE = NEXT_DE,
    HL = NEXT_HL,
    SP_OR_AF,
};

static Z80N_INLINE uint16_t get_pair(const Z80n *z, unsigned pair)
{
    return z->r->halves[0][pair] << 8 | z->r->halves[1][pair];
}

static Z80N_INLINE void set_pair(Z80n *z, unsigned pair, uint16_t value)
{
    z->r->halves[0][pair] = value >> 8;
    z->r->halves[1][pair] = value;
}

/* Here and elsewhere, `hl` is the pair that stands for HL: itself, IX or IY. */
static Z80N_INLINE uint16_t get_pair_or_sp(const Z80n *z, unsigned hl, unsigned pair)
{
    return pair == SP_OR_AF ? z->r->sp : get_pair(z, pair == HL ? hl : pair);
}

static Z80N_INLINE void set_pair_or_sp(Z80n *z, unsigned hl, unsigned pair, uint16_t value)
{
    if (pair == SP_OR_AF)
        z->r->sp = value;
    else
        set_pair(z, pair == HL ? hl : pair, value);
}

/* Any but AT_HL. */
static Z80N_INLINE uint8_t *byte_register(const Z80n *z, unsigned hl, unsigned reg)
{
    return reg == A ? &z->r->a : &z->r->halves[reg & 1][reg / 2 == HL ? hl : reg / 2];
}

static Z80N_INLINE uint8_t fetch_opcode(Z80n *z)
{
    z->r_count++;
    return take_step(z, NEXT_STEP_FETCH, z->pc++, 0);
}

static Z80N_INLINE uint8_t read_byte(Z80n *z, uint16_t address)
{
    return take_step(z, NEXT_STEP_READ, address, 0);
}

static Z80N_INLINE void dummy_read(Z80n *z, uint16_t address)
{
    take_step(z, NEXT_STEP_DUMMY_READ, address, 0);
}

static Z80N_INLINE void write_byte(Z80n *z, uint16_t address, uint8_t value)
{
    take_step(z, NEXT_STEP_WRITE, address, value);
}

/* A machine cycle that leaves the bus alone. */
static Z80N_INLINE void idle(Z80n *z, uint8_t ticks)
{
    take_step(z, NEXT_STEP_IDLE, 0, ticks);
}

/* Makes the last machine cycle longer. */
static Z80N_INLINE void extend(Z80n *z, uint8_t ticks)
{
    take_step(z, NEXT_STEP_EXTEND, 0, ticks);
}

static Z80N_INLINE uint16_t read_word(Z80n *z, uint16_t address)
{
    uint8_t low = read_byte(z, address);
    return read_byte(z, address + 1) << 8 | low;
}

static Z80N_INLINE void write_word(Z80n *z, uint16_t address, uint16_t value)
{
    write_byte(z, address, value);
    write_byte(z, address + 1, value >> 8);
}

static Z80N_INLINE uint8_t byte_operand(Z80n *z)
{
    return take_step(z, NEXT_STEP_OPERAND, z->pc++, 0);
}

static Z80N_INLINE uint16_t word_operand(Z80n *z)
{
    uint8_t low = byte_operand(z);
    return byte_operand(z) << 8 | low;
}

static Z80N_INLINE void push(Z80n *z, uint16_t value)
{
    uint16_t sp = z->r->sp;
    z->r->sp = sp - 2;
    write_byte(z, sp - 1, value >> 8);
    write_byte(z, sp - 2, value);
}

static Z80N_INLINE uint16_t pop(Z80n *z)
{
    uint16_t sp = z->r->sp;
    z->r->sp = sp + 2;
    return read_word(z, sp);
}

/* The address of (HL), (IX+d) or (IY+d). */
static Z80N_INLINE uint16_t memory_operand(Z80n *z, unsigned hl)
{
    if (hl == HL)
        return get_pair(z, HL);
    int8_t offset = (int8_t)byte_operand(z);
    idle(z, 5);
    return get_pair(z, hl) + offset;
}

static Z80N_INLINE uint8_t read_operand(Z80n *z, unsigned hl, unsigned reg)
{
    return reg == AT_HL ? read_byte(z, memory_operand(z, hl)) : *byte_register(z, hl, reg);
}
