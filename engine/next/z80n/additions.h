/* The instructions that the Z80N adds to the Z80, all after ED. */
#pragma once

#include "engine/next/z80n/extended.h"

static Z80N_INLINE uint8_t swapped_nibbles(uint8_t value)
{
    return value << 4 | value >> 4;
}

static Z80N_INLINE uint8_t mirrored(uint8_t value)
{
    value = (value & 0x55) << 1 | (value >> 1 & 0x55);
    return swapped_nibbles((value & 0x33) << 2 | (value >> 2 & 0x33));
}

static Z80N_INLINE void test_a(Z80n *z)
{
    uint8_t mask = byte_operand(z);
    z->r->f = logic_flags[z->r->a & mask] | FLAG_H;
}

typedef enum {
    BSLA,
    BSRA,
    BSRL,
    BSRF,
    BRLC,
} BarrelShift;

static Z80N_INLINE void barrel_shift(Z80n *z, BarrelShift shift)
{
    unsigned bits = *byte_register(z, HL, B) & 31;
    uint64_t de = get_pair(z, DE);
    if (shift == BSRF || (shift == BSRA && de & 0x8000))
        de |= ~(uint64_t)0xFFFF;
    if (shift == BRLC)
        set_pair(z, DE, de << (bits & 15) | de >> (16 - (bits & 15)));
    else
        set_pair(z, DE, shift == BSLA ? de << bits : de >> bits);
}

static Z80N_INLINE void multiply(Z80n *z)
{
    set_pair(z, DE, *byte_register(z, HL, D) * *byte_register(z, HL, E));
}

static Z80N_INLINE void add_a(Z80n *z, unsigned pair)
{
    set_pair(z, pair, get_pair(z, pair) + z->r->a);
    z->r->f &= ~FLAG_C;
}

static Z80N_INLINE void add_constant(Z80n *z, unsigned pair)
{
    uint8_t low = byte_operand(z);
    extend(z, 1);
    uint8_t high = byte_operand(z);
    extend(z, 1);
    set_pair(z, pair, get_pair(z, pair) + (high << 8 | low));
}

static Z80N_INLINE void push_constant(Z80n *z)
{
    write_byte(z, --z->r->sp, byte_operand(z));
    write_byte(z, --z->r->sp, byte_operand(z));
    dummy_read(z, z->pc);
}

static Z80N_INLINE void out_and_advance(Z80n *z)
{
    extend(z, 1);
    uint8_t value = read_byte(z, advance(z, HL, false));
    take_step(z, NEXT_STEP_OUT, get_pair(z, BC), value);
}

static Z80N_INLINE void write_nextreg(Z80n *z, bool from_a)
{
    uint8_t reg = byte_operand(z);
    take_step(z, NEXT_STEP_NEXTREG, reg, from_a ? z->r->a : byte_operand(z));
    dummy_read(z, z->pc);
    dummy_read(z, z->pc);
}

/* The ULA keeps bits 7:6, 2:0 and 5:3 of a row, in that order, above the column. */
static Z80N_INLINE uint16_t ula_address(uint16_t other_bits, uint8_t y)
{
    return other_bits | (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2;
}

static Z80N_INLINE void pixel_down(Z80n *z)
{
    uint16_t hl = get_pair(z, HL);
    uint8_t y = (hl >> 5 & 0xC0) | (hl >> 2 & 0x38) | (hl >> 8 & 7);
    set_pair(z, HL, ula_address(hl & 0xE01F, y + 1));
}

static Z80N_INLINE void pixel_address(Z80n *z)
{
    uint16_t de = get_pair(z, DE);
    set_pair(z, HL, ula_address(0x4000 | (de & 0xFF) >> 3, de >> 8));
}

static Z80N_INLINE void jump_by_port(Z80n *z)
{
    uint8_t value = take_step(z, NEXT_STEP_IN, get_pair(z, BC), 0);
    extend(z, 1);
    z->pc = (z->pc & 0xC000) | value << 6;
}

/* Returns the byte. In place of a write that is left out there is a read. */
static Z80N_INLINE uint8_t copy_unless_a(Z80n *z, uint16_t from)
{
    uint8_t value = read_byte(z, from);
    uint16_t to = advance(z, DE, false);
    if (value == z->r->a)
        dummy_read(z, to);
    else
        write_byte(z, to, value);
    return value;
}

/* LDIX, LDDX, LDIRX and LDDRX. */
static Z80N_INLINE void copy_masked(Z80n *z, uint8_t opcode)
{
    uint8_t value = copy_unless_a(z, advance(z, HL, opcode & GOES_DOWN));
    finish_copy(z, opcode, z->r->a + value);
}

/* LDPIRX. Its stray flags come from B, where the others' come from A. */
static Z80N_INLINE void copy_pattern(Z80n *z)
{
    uint8_t value = copy_unless_a(z, (get_pair(z, HL) & ~7) | (get_pair(z, DE) & 7));
    finish_copy(z, REPEATS, (get_pair(z, BC) - 1) >> 8 | value);
}

/* LDWS. Its flags are those of adding 1 to D, carry included. */
static Z80N_INLINE void copy_down_a_row(Z80n *z)
{
    uint8_t value = read_byte(z, get_pair(z, HL)), *d = byte_register(z, HL, D);
    write_byte(z, get_pair(z, DE), value);
    ++*byte_register(z, HL, L);
    z->r->f = sum_flags(*d, 1, *d + 1, false);
    ++*d;
}
