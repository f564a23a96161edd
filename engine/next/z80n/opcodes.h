/* Which opcode does what. */
#pragma once

#include "engine/next/z80n/additions.h"
#include "engine/next/z80n/basic.h"

/*
 * Rows of a table, for one opcode or for several that are `gap` apart. In `action`, OPCODE is a
 * constant, so each opcode compiles to only what it needs.
 */
#define ONE(opcode, action)                                                                        \
    case opcode: {                                                                                 \
        enum {                                                                                     \
            OPCODE = (opcode)                                                                      \
        };                                                                                         \
        action;                                                                                    \
        break;                                                                                     \
    }
#define TWO(first, gap, action) ONE(first, action) ONE((first) + (gap), action)
#define FOUR(first, gap, action) TWO(first, gap, action) TWO((first) + 2 * (gap), gap, action)
#define EIGHT(first, gap, action) FOUR(first, gap, action) FOUR((first) + 4 * (gap), gap, action)
#define SQUARE(first, action)                                                                      \
    EIGHT(first, 1, action)                                                                        \
    EIGHT((first) + 8, 1, action)                                                                  \
    EIGHT((first) + 16, 1, action)                                                                 \
    EIGHT((first) + 24, 1, action)                                                                 \
    EIGHT((first) + 32, 1, action)                                                                 \
    EIGHT((first) + 40, 1, action) EIGHT((first) + 48, 1, action) EIGHT((first) + 56, 1, action)
/* The opcodes of a row of eight that name H, L or (HL). */
#define WITH_HL(first, gap, action)                                                                \
    TWO((first) + 4 * (gap), gap, action) ONE((first) + 6 * (gap), action)

/* The fields of an opcode. */
#define LOW (OPCODE & 7)
#define MIDDLE (OPCODE >> 3 & 7)
#define PAIR (OPCODE >> 4 & 3)

/* clang-format off */

/* Other opcodes do nothing. */
static Z80N_INLINE void run_ed(Z80n *z)
{
    NextRegisters *r = z->r;
    uint8_t opcode = fetch_opcode(z);
    switch (opcode) {
    EIGHT(0x40, 8,  in_from_c(z, MIDDLE))
    EIGHT(0x41, 8,  out_to_c(z, MIDDLE))
    FOUR (0x42, 16, calculate_pair(z, SBC, HL, PAIR))
    FOUR (0x4A, 16, calculate_pair(z, ADC, HL, PAIR))
    FOUR (0x43, 16, store_pair(z, HL, PAIR))
    FOUR (0x4B, 16, load_pair(z, HL, PAIR))
    EIGHT(0x44, 8,  negate(z))
    EIGHT(0x45, 8,  return_from_interrupt(z, OPCODE))
    EIGHT(0x46, 8,  set_interrupt_mode(z, OPCODE))
    TWO  (0x47, 8,  load_special(z, MIDDLE & 1))
    TWO  (0x57, 8,  read_special(z, MIDDLE & 1))
    TWO  (0x67, 8,  rotate_digits(z, MIDDLE & 1))
    FOUR (0xA0, 8,  copy_block(z, OPCODE))
    FOUR (0xA1, 8,  search_block(z, OPCODE))
    FOUR (0xA2, 8,  transfer_block(z, OPCODE, NEXT_STEP_IN))
    FOUR (0xA3, 8,  transfer_block(z, OPCODE, NEXT_STEP_OUT))

    ONE  (0x23,     r->a = swapped_nibbles(r->a))
    ONE  (0x24,     r->a = mirrored(r->a))
    ONE  (0x27,     test_a(z))
    FOUR (0x28, 1,  barrel_shift(z, LOW))
    ONE  (0x2C,     barrel_shift(z, BRLC))
    ONE  (0x30,     multiply(z))
    ONE  (0x31,     add_a(z, HL))
    ONE  (0x32,     add_a(z, DE))
    ONE  (0x33,     add_a(z, BC))
    ONE  (0x34,     add_constant(z, HL))
    ONE  (0x35,     add_constant(z, DE))
    ONE  (0x36,     add_constant(z, BC))
    ONE  (0x8A,     push_constant(z))
    ONE  (0x90,     out_and_advance(z))
    ONE  (0x91,     write_nextreg(z, false))
    ONE  (0x92,     write_nextreg(z, true))
    ONE  (0x93,     pixel_down(z))
    ONE  (0x94,     pixel_address(z))
    ONE  (0x95,     r->a = 0x80 >> (get_pair(z, DE) & 7))
    ONE  (0x98,     jump_by_port(z))
    FOUR (0xA4, 8,  copy_masked(z, OPCODE))
    ONE  (0xA5,     copy_down_a_row(z))
    ONE  (0xB6,     copy_masked(z, OPCODE)) /* meant to scale, but the core only copies */
    ONE  (0xB7,     copy_pattern(z))
    default: break;
    }
}

/* Returns whether DD or FD makes any difference to the opcode; if not, it has yet to be run. */
static Z80N_INLINE bool run_indexed(Z80n *z, unsigned hl, uint8_t opcode)
{
    switch (opcode) {
    FOUR   (0x09, 16, calculate_pair(z, ADD, hl, PAIR))
    ONE    (0x21,     set_pair(z, hl, word_operand(z)))
    ONE    (0x22,     store_pair(z, hl, HL))
    ONE    (0x2A,     load_pair(z, hl, HL))
    ONE    (0x23,     count_pair(z, hl, HL, 1))
    ONE    (0x2B,     count_pair(z, hl, HL, -1))
    WITH_HL(0x04, 8,  count(z, hl, MIDDLE, 1))
    WITH_HL(0x05, 8,  count(z, hl, MIDDLE, -1))
    WITH_HL(0x06, 8,  load_constant(z, hl, MIDDLE))
    SQUARE (0x40,     load(z, hl, MIDDLE, LOW))
    EIGHT  (0x84, 8,  calculate(z, MIDDLE, read_operand(z, hl, H)))
    EIGHT  (0x85, 8,  calculate(z, MIDDLE, read_operand(z, hl, L)))
    EIGHT  (0x86, 8,  calculate(z, MIDDLE, read_operand(z, hl, AT_HL)))
    ONE    (0xCB,     run_indexed_cb(z, hl))
    ONE    (0xE1,     pop_pair(z, hl, HL))
    ONE    (0xE3,     swap_with_stack(z, hl))
    ONE    (0xE5,     push_pair(z, hl, HL))
    ONE    (0xE9,     z->pc = get_pair(z, hl))
    ONE    (0xF9,     load_sp(z, hl))
    /* Prefixes can go on for ever, so each further one starts an instruction of its own. */
    TWO    (0xDD, 32, z->r->prefix = OPCODE; pause_after(z))
    default: return false;
    }
    return true;
}

/* Returns false, having done nothing, for DD and FD. */
static Z80N_INLINE bool run_unprefixed(Z80n *z, uint8_t opcode)
{
    NextRegisters *r = z->r;
    switch (opcode) {
    ONE   (0x00,     (void)0)
    ONE   (0x08,     swap_af(z))
    ONE   (0x10,     count_and_jump(z))
    ONE   (0x18,     jump_relative(z, true))
    FOUR  (0x20, 8,  jump_relative(z, holds(z, MIDDLE & 3)))
    FOUR  (0x01, 16, set_pair_or_sp(z, HL, PAIR, word_operand(z)))
    FOUR  (0x09, 16, calculate_pair(z, ADD, HL, PAIR))
    TWO   (0x02, 16, write_byte(z, get_pair(z, PAIR), r->a))
    TWO   (0x0A, 16, r->a = read_byte(z, get_pair(z, PAIR)))
    ONE   (0x22,     store_pair(z, HL, HL))
    ONE   (0x2A,     load_pair(z, HL, HL))
    ONE   (0x32,     write_byte(z, word_operand(z), r->a))
    ONE   (0x3A,     r->a = read_byte(z, word_operand(z)))
    FOUR  (0x03, 16, count_pair(z, HL, PAIR, 1))
    FOUR  (0x0B, 16, count_pair(z, HL, PAIR, -1))
    EIGHT (0x04, 8,  count(z, HL, MIDDLE, 1))
    EIGHT (0x05, 8,  count(z, HL, MIDDLE, -1))
    EIGHT (0x06, 8,  load_constant(z, HL, MIDDLE))
    FOUR  (0x07, 8,  rotate_a(z, MIDDLE))
    ONE   (0x27,     adjust_decimal(z))
    ONE   (0x2F,     complement_a(z))
    TWO   (0x37, 8,  set_carry(z, MIDDLE & 1))

    SQUARE(0x40,     load(z, HL, MIDDLE, LOW))
    SQUARE(0x80,     calculate(z, MIDDLE, read_operand(z, HL, LOW)))

    EIGHT (0xC0, 8,  return_if(z, holds(z, MIDDLE)))
    FOUR  (0xC1, 16, pop_pair(z, HL, PAIR))
    EIGHT (0xC2, 8,  jump(z, holds(z, MIDDLE)))
    EIGHT (0xC4, 8,  call(z, holds(z, MIDDLE)))
    FOUR  (0xC5, 16, push_pair(z, HL, PAIR))
    EIGHT (0xC6, 8,  calculate(z, MIDDLE, byte_operand(z)))
    EIGHT (0xC7, 8,  call_address(z, MIDDLE * 8))
    ONE   (0xC3,     jump(z, true))
    ONE   (0xC9,     z->pc = pop(z))
    ONE   (0xCB,     run_cb(z))
    ONE   (0xCD,     call(z, true))
    ONE   (0xD3,     use_port_with_a(z, NEXT_STEP_OUT))
    ONE   (0xD9,     swap_all(z))
    ONE   (0xDB,     use_port_with_a(z, NEXT_STEP_IN))
    ONE   (0xE3,     swap_with_stack(z, HL))
    ONE   (0xE9,     z->pc = get_pair(z, HL))
    ONE   (0xEB,     swap_pairs(z, DE, HL))
    ONE   (0xED,     run_ed(z))
    ONE   (0xF3,     r->iff1 = r->iff2 = false)
    ONE   (0xF9,     load_sp(z, HL))
    ONE   (0xFB,     enable_interrupts(z))
    default: return false;
    }
    return true;
}

/* clang-format on */

/* Runs an instruction whose first byte has been fetched. */
static Z80N_INLINE void run_instruction(Z80n *z, uint8_t opcode)
{
    while (!run_unprefixed(z, opcode)) {
        unsigned hl = NEXT_IX + (opcode >> 5 & 1);
        opcode = fetch_opcode(z);
        if (run_indexed(z, hl, opcode))
            return;
    }
}
