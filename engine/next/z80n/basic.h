/* The instructions without a prefix, and those after CB. DD and FD only change `hl`. */
#pragma once

#include "engine/next/z80n/alu.h"

/* Loads and exchanges */

static Z80N_INLINE void halt(Z80n *z)
{
    z->r->is_halted = true;
    pause_after(z);
}

/* Beside (IX+d), H and L are themselves. */
static Z80N_INLINE void load(Z80n *z, unsigned hl, unsigned to, unsigned from)
{
    if (to == AT_HL && from == AT_HL)
        halt(z);
    else if (to == AT_HL)
        write_byte(z, memory_operand(z, hl), *byte_register(z, HL, from));
    else
        *byte_register(z, from == AT_HL ? HL : hl, to) = read_operand(z, hl, from);
}

static Z80N_INLINE void load_constant(Z80n *z, unsigned hl, unsigned to)
{
    uint8_t first = byte_operand(z);
    if (to != AT_HL) {
        *byte_register(z, hl, to) = first;
    } else if (hl == HL) {
        write_byte(z, get_pair(z, HL), first);
    } else {
        uint8_t value = byte_operand(z);
        extend(z, 2);
        write_byte(z, get_pair(z, hl) + (int8_t)first, value);
    }
}

static Z80N_INLINE void load_pair(Z80n *z, unsigned hl, unsigned pair)
{
    set_pair_or_sp(z, hl, pair, read_word(z, word_operand(z)));
}

static Z80N_INLINE void store_pair(Z80n *z, unsigned hl, unsigned pair)
{
    write_word(z, word_operand(z), get_pair_or_sp(z, hl, pair));
}

static Z80N_INLINE void load_sp(Z80n *z, unsigned hl)
{
    z->r->sp = get_pair(z, hl);
    extend(z, 2);
}

static Z80N_INLINE void push_pair(Z80n *z, unsigned hl, unsigned pair)
{
    extend(z, 1);
    push(z, pair == SP_OR_AF ? z->r->a << 8 | z->r->f : get_pair_or_sp(z, hl, pair));
}

static Z80N_INLINE void pop_pair(Z80n *z, unsigned hl, unsigned pair)
{
    uint16_t value = pop(z);
    if (pair == SP_OR_AF) {
        z->r->a = value >> 8;
        z->r->f = value;
    } else {
        set_pair_or_sp(z, hl, pair, value);
    }
}

static Z80N_INLINE void swap_bytes(uint8_t *one, uint8_t *other)
{
    uint8_t kept = *one;
    *one = *other;
    *other = kept;
}

static Z80N_INLINE void swap_pairs(Z80n *z, unsigned one, unsigned other)
{
    swap_bytes(&z->r->halves[0][one], &z->r->halves[0][other]);
    swap_bytes(&z->r->halves[1][one], &z->r->halves[1][other]);
}

static Z80N_INLINE void swap_af(Z80n *z)
{
    swap_bytes(&z->r->a, &z->r->other_a);
    swap_bytes(&z->r->f, &z->r->other_f);
}

static Z80N_INLINE void swap_all(Z80n *z)
{
    swap_pairs(z, BC, NEXT_OTHER_BC);
    swap_pairs(z, DE, NEXT_OTHER_DE);
    swap_pairs(z, HL, NEXT_OTHER_HL);
}

/* Unlike Zilog's, this CPU finishes with the low byte before it reads the high one. */
static Z80N_INLINE void swap_with_stack(Z80n *z, unsigned hl)
{
    uint16_t sp = z->r->sp, old = get_pair(z, hl);
    uint8_t low = read_byte(z, sp);
    write_byte(z, sp, old);
    extend(z, 1);
    set_pair(z, hl, read_byte(z, sp + 1) << 8 | low);
    write_byte(z, sp + 1, old >> 8);
    extend(z, 2);
}

/* Counting and bits */

static Z80N_INLINE void count(Z80n *z, unsigned hl, unsigned reg, int change)
{
    if (reg != AT_HL) {
        *byte_register(z, hl, reg) = count_byte(z, *byte_register(z, hl, reg), change);
        return;
    }
    uint16_t address = memory_operand(z, hl);
    uint8_t value = read_byte(z, address);
    extend(z, 1);
    write_byte(z, address, count_byte(z, value, change));
}

static Z80N_INLINE void count_pair(Z80n *z, unsigned hl, unsigned pair, int change)
{
    set_pair_or_sp(z, hl, pair, get_pair_or_sp(z, hl, pair) + change);
    extend(z, 2);
}

/* Bits 7:6 of an opcode after CB. */
enum {
    SHIFT,
    BIT,
    RES,
    SET,
};

static Z80N_INLINE uint8_t work_on_bits(Z80n *z, uint8_t opcode, uint8_t value)
{
    unsigned which = opcode >> 3 & 7, bit = 1U << which;
    if (opcode >> 6 == SHIFT) {
        unsigned result = shifted(which, value, z->r->f & FLAG_C);
        z->r->f = logic_flags[result & 0xFF] | result >> 8;
        return result;
    }
    if (opcode >> 6 != BIT)
        return opcode >> 6 == SET ? value | bit : value & ~bit;
    z->r->f = (z->r->f & FLAG_C) | FLAG_H | (logic_flags[value & bit] & FLAGS_SZP) |
              ((opcode & 7) == AT_HL ? 0 : value & FLAGS_XY);
    return value;
}

/* A result also goes to any register that the opcode names, which only DD and FD make possible. */
static Z80N_INLINE void work_on_memory_bits(Z80n *z, uint8_t opcode, uint16_t address)
{
    uint8_t result = work_on_bits(z, opcode, read_byte(z, address));
    extend(z, 1);
    if (opcode >> 6 == BIT)
        return;
    write_byte(z, address, result);
    if ((opcode & 7) != AT_HL)
        *byte_register(z, HL, opcode & 7) = result;
}

static Z80N_INLINE void run_cb(Z80n *z)
{
    uint8_t opcode = fetch_opcode(z);
    if ((opcode & 7) == AT_HL) {
        work_on_memory_bits(z, opcode, get_pair(z, HL));
    } else {
        uint8_t *reg = byte_register(z, HL, opcode & 7);
        *reg = work_on_bits(z, opcode, *reg);
    }
}

static Z80N_INLINE void run_indexed_cb(Z80n *z, unsigned hl)
{
    int8_t offset = (int8_t)byte_operand(z);
    uint8_t opcode = byte_operand(z);
    extend(z, 2);
    work_on_memory_bits(z, opcode, get_pair(z, hl) + offset);
}

/* Jumps */

static Z80N_INLINE void jump(Z80n *z, bool is_taken)
{
    uint16_t target = word_operand(z);
    if (is_taken)
        z->pc = target;
}

static Z80N_INLINE void jump_relative(Z80n *z, bool is_taken)
{
    int8_t offset = (int8_t)byte_operand(z);
    if (is_taken) {
        idle(z, 5);
        z->pc += offset;
    }
}

static Z80N_INLINE void count_and_jump(Z80n *z)
{
    extend(z, 1);
    jump_relative(z, --*byte_register(z, HL, B) != 0);
}

static Z80N_INLINE void call_address(Z80n *z, uint16_t target)
{
    extend(z, 1);
    push(z, z->pc);
    z->pc = target;
}

static Z80N_INLINE void call(Z80n *z, bool is_taken)
{
    uint16_t target = word_operand(z);
    if (is_taken)
        call_address(z, target);
}

static Z80N_INLINE void return_if(Z80n *z, bool is_taken)
{
    extend(z, 1);
    if (is_taken)
        z->pc = pop(z);
}

/* Ports and interrupts */

static Z80N_INLINE void use_port_with_a(Z80n *z, NextStep step)
{
    uint8_t value = take_step(z, step, byte_operand(z) | z->r->a << 8, z->r->a);
    if (step == NEXT_STEP_IN)
        z->r->a = value;
}

static Z80N_INLINE void enable_interrupts(Z80n *z)
{
    z->r->iff1 = z->r->iff2 = z->r->follows_ei = true;
    pause_after(z);
}
