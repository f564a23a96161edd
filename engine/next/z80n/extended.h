/* The Z80's instructions after ED. */
#pragma once

#include "engine/next/z80n/alu.h"

/* In the opcodes of block instructions. */
enum {
    GOES_DOWN = 1 << 3,
    REPEATS = 1 << 4,
};

static Z80N_INLINE void in_from_c(Z80n *z, unsigned reg)
{
    uint8_t value = take_step(z, NEXT_STEP_IN, get_pair(z, BC), 0);
    z->r->f = (z->r->f & (FLAG_C | FLAGS_XY)) | (logic_flags[value] & FLAGS_SZP);
    if (reg != AT_HL)
        *byte_register(z, HL, reg) = value;
}

static Z80N_INLINE void out_to_c(Z80n *z, unsigned reg)
{
    take_step(z, NEXT_STEP_OUT, get_pair(z, BC), reg == AT_HL ? 0 : *byte_register(z, HL, reg));
}

static Z80N_INLINE void negate(Z80n *z)
{
    uint8_t value = z->r->a;
    z->r->a = 0;
    calculate(z, SUB, value);
}

/* RETI and RETN. The core's other chips know only one opcode for each. */
static Z80N_INLINE void return_from_interrupt(Z80n *z, uint8_t opcode)
{
    uint16_t sp = z->r->sp;
    if (opcode == 0x4D) {
        take_step(z, NEXT_STEP_RETI, 0, 0);
        z->pc = pop(z);
    } else {
        if (opcode == 0x45)
            take_step(z, NEXT_STEP_RETN, 0, 0);
        uint8_t low = take_step(z, NEXT_STEP_RETN_POP_LOW, sp, 0);
        z->pc = take_step(z, NEXT_STEP_RETN_POP_HIGH, sp + 1, 0) << 8 | low;
        z->r->sp = sp + 2;
    }
    z->r->iff1 = z->r->iff2;
    pause_after(z);
}

static Z80N_INLINE void set_interrupt_mode(Z80n *z, uint8_t opcode)
{
    static const uint8_t modes[] = {0, 0, 1, 2};
    z->r->interrupt_mode = modes[opcode >> 3 & 3];
}

/* LD I,A and LD R,A. */
static Z80N_INLINE void load_special(Z80n *z, bool is_r)
{
    extend(z, 1);
    if (is_r)
        z->r_count = z->r->r_top = z->r->a;
    else
        z->r->i = z->r->a;
}

/* LD A,I and LD A,R. */
static Z80N_INLINE void read_special(Z80n *z, bool is_r)
{
    NextRegisters *r = z->r;
    extend(z, 1);
    r->a = is_r ? (r->r_top & 0x80) | (z->r_count & 0x7F) : r->i;
    r->f = (r->f & (FLAG_C | FLAGS_XY)) | (value_flags[r->a] & ~FLAGS_XY) | (r->iff2 ? FLAG_PV : 0);
}

/* RLD and RRD. */
static Z80N_INLINE void rotate_digits(Z80n *z, bool is_left)
{
    uint8_t a = z->r->a, value = read_byte(z, get_pair(z, HL));
    idle(z, 4);
    write_byte(z, get_pair(z, HL), is_left ? value << 4 | (a & 15) : a << 4 | value >> 4);
    z->r->a = (a & 0xF0) | (is_left ? value >> 4 : value & 15);
    z->r->f = (z->r->f & FLAG_C) | logic_flags[z->r->a];
}

/* Block instructions */

/* Returns the pair's old value. */
static Z80N_INLINE uint16_t advance(Z80n *z, unsigned pair, bool goes_down)
{
    uint16_t value = get_pair(z, pair);
    set_pair(z, pair, goes_down ? value - 1 : value + 1);
    return value;
}

static Z80N_INLINE void repeat_if(Z80n *z, uint8_t opcode, bool has_more)
{
    if (opcode & REPEATS && has_more) {
        idle(z, 5);
        z->pc -= 2;
    }
}

/* What follows the write in LDI and its kin. Flags X and Y come from `stray`. */
static Z80N_INLINE void finish_copy(Z80n *z, uint8_t opcode, uint8_t stray)
{
    bool has_more = advance(z, BC, true) != 1;
    extend(z, 2);
    z->r->f = (z->r->f & (FLAG_S | FLAG_Z | FLAG_C)) | (has_more ? FLAG_PV : 0) | (stray & FLAG_X) |
              (stray << 4 & FLAG_Y);
    repeat_if(z, opcode, has_more);
}

static Z80N_INLINE void copy_block(Z80n *z, uint8_t opcode)
{
    uint8_t value = read_byte(z, advance(z, HL, opcode & GOES_DOWN));
    write_byte(z, advance(z, DE, opcode & GOES_DOWN), value);
    finish_copy(z, opcode, z->r->a + value);
}

static Z80N_INLINE void search_block(Z80n *z, uint8_t opcode)
{
    uint8_t carry = z->r->f & FLAG_C;
    bool has_more = advance(z, BC, true) != 1;
    calculate(z, CP, read_byte(z, advance(z, HL, opcode & GOES_DOWN)));
    idle(z, 5);
    z->r->f = (z->r->f & ~(FLAG_PV | FLAG_C)) | carry | (has_more ? FLAG_PV : 0);
    repeat_if(z, opcode, has_more && !(z->r->f & FLAG_Z));
}

/* The flags are those of subtracting 1 from B, carry included. */
static Z80N_INLINE void transfer_block(Z80n *z, uint8_t opcode, NextStep step)
{
    uint16_t port = get_pair(z, BC), address = advance(z, HL, opcode & GOES_DOWN);
    unsigned b = port >> 8;
    extend(z, 1);
    *byte_register(z, HL, B) = b - 1;
    z->r->f = sum_flags(b, 1, b - 1, true);
    if (step == NEXT_STEP_IN)
        write_byte(z, address, take_step(z, step, port, 0));
    else
        take_step(z, step, port - 0x100, read_byte(z, address));
    repeat_if(z, opcode, b != 1);
}
