/* Arithmetic and its flags. Flags X and Y are as the Next's CPU sets them, not always as Zilog's.
 */
#pragma once

#include "engine/next/z80n/state.h"

enum {
    FLAG_C = 1 << 0,
    FLAG_N = 1 << 1,
    FLAG_PV = 1 << 2,
    FLAG_X = 1 << 3,
    FLAG_H = 1 << 4,
    FLAG_Y = 1 << 5,
    FLAG_Z = 1 << 6,
    FLAG_S = 1 << 7,
    FLAGS_XY = FLAG_X | FLAG_Y,
    FLAGS_SZP = FLAG_S | FLAG_Z | FLAG_PV,
};

/* As opcodes number them. */
typedef enum {
    ADD,
    ADC,
    SUB,
    SBC,
    AND,
    XOR,
    OR,
    CP,
} Arithmetic;

typedef enum {
    RLC,
    RRC,
    RL,
    RR,
    SLA,
    SRA,
    SLL,
    SRL,
} Shift;

#define VALUE_FLAGS(v) (((v) & (FLAG_S | FLAGS_XY)) | ((v) ? 0 : FLAG_Z))
#define LOGIC_FLAGS(v) (VALUE_FLAGS(v) | (0x9669 >> (((v) ^ (v) >> 4) & 15) & 1) * FLAG_PV)

/* S, Z, X and Y for each result; and the same with its parity. */
static const uint8_t value_flags[256] = {NEXT_FOR_256(VALUE_FLAGS, 0)};
static const uint8_t logic_flags[256] = {NEXT_FOR_256(LOGIC_FLAGS, 0)};

/* The flags of a sum or a difference, whose carry is in bit 8 of `result`. */
static Z80N_INLINE uint8_t sum_flags(unsigned a, unsigned b, unsigned result, bool subtracts)
{
    unsigned carries = a ^ b ^ result;
    unsigned overflow = (subtracts ? a ^ b : b ^ result) & (a ^ result);
    return value_flags[result & 0xFF] | (carries & FLAG_H) | (overflow >> 5 & FLAG_PV) |
           (result >> 8 & FLAG_C) | (subtracts ? FLAG_N : 0);
}

static Z80N_INLINE void calculate(Z80n *z, Arithmetic operation, uint8_t value)
{
    NextRegisters *r = z->r;
    unsigned a = r->a, carry = operation == ADC || operation == SBC ? r->f & FLAG_C : 0;
    unsigned result = operation <= ADC ? a + value + carry : a - value - carry;
    if (operation <= SBC) {
        r->f = sum_flags(a, value, result, operation >= SUB);
        r->a = result;
    } else if (operation == CP) {
        r->f = (sum_flags(a, value, result, true) & ~FLAGS_XY) | (value & FLAGS_XY);
    } else {
        r->a = operation == AND ? a & value : operation == XOR ? a ^ value : a | value;
        r->f = logic_flags[r->a] | (operation == AND ? FLAG_H : 0);
    }
}

/* INC or DEC. */
static Z80N_INLINE uint8_t count_byte(Z80n *z, uint8_t value, int change)
{
    uint8_t result = value + change;
    z->r->f = (z->r->f & FLAG_C) | sum_flags(value, 1, result, change < 0);
    return result;
}

/* ADD, ADC or SBC. */
static Z80N_INLINE void calculate_pair(Z80n *z, Arithmetic operation, unsigned hl, unsigned pair)
{
    unsigned a = get_pair(z, hl), b = get_pair_or_sp(z, hl, pair);
    unsigned carry = operation == ADD ? 0 : z->r->f & FLAG_C;
    unsigned result = operation == SBC ? a - b - carry : a + b + carry;
    if (operation == ADD)
        z->r->f = (z->r->f & FLAGS_SZP) | (result >> 8 & FLAGS_XY) |
                  ((a ^ b ^ result) >> 8 & FLAG_H) | result >> 16;
    else
        z->r->f = sum_flags(a >> 8, b >> 8, result >> 8, operation == SBC) &
                  (result & 0xFF ? ~FLAG_Z : 0xFF);
    set_pair(z, hl, result);
    idle(z, 4);
    idle(z, 3);
}

/* The bit that falls out is in bit 8. */
static Z80N_INLINE unsigned shifted(Shift shift, unsigned value, unsigned carry)
{
    switch (shift) {
    case RLC:
        return value << 1 | value >> 7;
    case RRC:
        return value >> 1 | (value & 1) * 0x180;
    case RL:
        return value << 1 | carry;
    case RR:
        return value >> 1 | carry << 7 | (value & 1) << 8;
    case SLA:
        return value << 1;
    case SRA:
        return value >> 1 | (value & 0x80) | (value & 1) << 8;
    case SLL:
        return value << 1 | 1;
    default:
        return value >> 1 | (value & 1) << 8;
    }
}

/* RLCA, RRCA, RLA and RRA. */
static Z80N_INLINE void rotate_a(Z80n *z, Shift shift)
{
    unsigned result = shifted(shift, z->r->a, z->r->f & FLAG_C);
    z->r->f = (z->r->f & FLAGS_SZP) | (result & FLAGS_XY) | result >> 8;
    z->r->a = result;
}

static Z80N_INLINE void adjust_decimal(Z80n *z)
{
    NextRegisters *r = z->r;
    bool carries = r->a > 0x99 || r->f & FLAG_C;
    unsigned change = ((r->a & 15) > 9 || r->f & FLAG_H ? 0x06 : 0) | (carries ? 0x60 : 0);
    uint8_t result = r->f & FLAG_N ? r->a - change : r->a + change;
    r->f = logic_flags[result] | (r->f & FLAG_N) | ((r->a ^ result) & FLAG_H) | carries;
    r->a = result;
}

static Z80N_INLINE void complement_a(Z80n *z)
{
    z->r->a ^= 0xFF;
    z->r->f = (z->r->f & (FLAGS_SZP | FLAG_C)) | (z->r->a & FLAGS_XY) | FLAG_H | FLAG_N;
}

/* SCF, or CCF. */
static Z80N_INLINE void set_carry(Z80n *z, bool complements)
{
    z->r->f = (z->r->f & FLAGS_SZP) | (z->r->a & FLAGS_XY) |
              (complements && z->r->f & FLAG_C ? FLAG_H : FLAG_C);
}

/* NZ, Z, NC, C, PO, PE, P or M. */
static Z80N_INLINE bool holds(const Z80n *z, unsigned condition)
{
    static const uint8_t flags[] = {FLAG_Z, FLAG_C, FLAG_PV, FLAG_S};
    return ((z->r->f & flags[condition / 2]) != 0) == (condition & 1);
}
