/* The instructions that the Z80N adds to the Z80, each with its bus cycles. */
#include "engine/next/machine.h"

typedef enum {
    FLAG_C = 1 << 0,
    FLAG_PV = 1 << 2,
    FLAG_X = 1 << 3,
    FLAG_H = 1 << 4,
    FLAG_Y = 1 << 5,
    FLAG_Z = 1 << 6,
    FLAG_S = 1 << 7,
} Flags;

typedef struct {
    NextMachine *m;
    Z80EX_CONTEXT *z80;
    guint16 pc;
    guint8 opcode;
} Step;

static guint16 get(const Step *step, Z80_REG_T reg)
{
    return z80ex_get_reg(step->z80, reg);
}

static void set(const Step *step, Z80_REG_T reg, guint16 value)
{
    z80ex_set_reg(step->z80, reg, value);
}

static guint8 get_a(const Step *step)
{
    return get(step, regAF) >> 8;
}

static void set_a(const Step *step, guint8 value)
{
    set(step, regAF, value << 8 | (get(step, regAF) & 0xFF));
}

static void set_flags(const Step *step, guint8 kept, guint8 flags)
{
    set(step, regAF, (get(step, regAF) & (0xFF00 | kept)) | flags);
}

static guint8 result_flags(guint8 result)
{
    return (result & (FLAG_S | FLAG_Y | FLAG_X)) | (result ? 0 : FLAG_Z);
}

static void spend(const Step *step, guint ticks)
{
    step->m->now += ticks << step->m->cpu.clock_shift;
}

/* A read cycle whose byte is not used. */
static void touch(const Step *step, guint16 address, guint ticks)
{
    step->m->now += step->m->map.wait[address >> NEXT_SLOT_SHIFT];
    spend(step, ticks);
}

static guint8 read_byte(const Step *step, guint16 address)
{
    touch(step, address, 3);
    return next_memory_read(step->m, address);
}

static guint8 read_operand(Step *step)
{
    return read_byte(step, step->pc++);
}

static void write_byte(const Step *step, guint16 address, guint8 value)
{
    spend(step, 2);
    next_memory_write(step->m, address, value, step->m->now);
    spend(step, 1);
}

static void swap_nibbles(Step *step)
{
    guint8 a = get_a(step);
    set_a(step, a << 4 | a >> 4);
}

static void mirror(Step *step)
{
    guint8 a = get_a(step);
    a = (a & 0x55) << 1 | (a >> 1 & 0x55);
    a = (a & 0x33) << 2 | (a >> 2 & 0x33);
    set_a(step, a << 4 | a >> 4);
}

static void test(Step *step)
{
    guint8 result = get_a(step) & read_operand(step);
    set_flags(step, 0, result_flags(result) | FLAG_H | (__builtin_parity(result) ? 0 : FLAG_PV));
}

static void barrel_shift(Step *step)
{
    guint count = get(step, regBC) >> 8 & 31;
    guint64 de = get(step, regDE);
    guint64 ones = ~(guint64)0xFFFF;
    switch (step->opcode) {
    case 0x28:
        de <<= count;
        break;
    case 0x29:
        de = (de & 0x8000 ? de | ones : de) >> count;
        break;
    case 0x2A:
        de >>= count;
        break;
    case 0x2B:
        de = (de | ones) >> count;
        break;
    default:
        de = de << (count & 15) | de >> (16 - (count & 15));
        break;
    }
    set(step, regDE, de);
}

static void multiply(Step *step)
{
    guint16 de = get(step, regDE);
    set(step, regDE, (de >> 8) * (de & 0xFF));
}

static Z80_REG_T added_pair(const Step *step)
{
    static const Z80_REG_T pairs[] = {regHL, regDE, regBC};
    return pairs[(step->opcode - 0x31) % 3];
}

static void add_a(Step *step)
{
    guint16 af = get(step, regAF);
    set(step, added_pair(step), get(step, added_pair(step)) + (af >> 8));
    set(step, regAF, af & ~FLAG_C);
}

static void add_word(Step *step)
{
    guint8 low = read_operand(step);
    guint8 high = read_operand(step);
    spend(step, 2);
    set(step, added_pair(step), get(step, added_pair(step)) + (high << 8 | low));
}

static void push_word(Step *step)
{
    guint16 sp = get(step, regSP);
    write_byte(step, --sp, read_operand(step));
    write_byte(step, --sp, read_operand(step));
    set(step, regSP, sp);
    touch(step, step->pc, 3);
}

static void out_and_advance(Step *step)
{
    guint16 hl = get(step, regHL);
    spend(step, 1);
    guint8 value = read_byte(step, hl);
    spend(step, 1);
    next_ports_write(step->m, get(step, regBC), value, step->m->now);
    spend(step, 3);
    set(step, regHL, hl + 1);
}

static void write_nextreg(Step *step)
{
    NextMachine *m = step->m;
    guint8 reg = read_operand(step);
    guint8 value = step->opcode == 0x91 ? read_operand(step) : get_a(step);
    next_nextreg_request(m, reg, value, m->now);
    touch(step, step->pc, 3);
    touch(step, step->pc, 3);
}

/* The ULA keeps bits 7:6, 2:0 and 5:3 of a row, in that order, above the column. */
static guint16 ula_address(guint16 other_bits, guint8 y)
{
    return other_bits | (y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2;
}

static void pixel_down(Step *step)
{
    guint16 hl = get(step, regHL);
    guint8 y = (hl >> 5 & 0xC0) | (hl >> 2 & 0x38) | (hl >> 8 & 7);
    set(step, regHL, ula_address(hl & 0xE01F, y + 1));
}

static void pixel_address(Step *step)
{
    guint16 de = get(step, regDE);
    set(step, regHL, ula_address(0x4000 | (de & 0xFF) >> 3, de >> 8));
}

static void pixel_mask(Step *step)
{
    set_a(step, 0x80 >> (get(step, regDE) & 7));
}

static void jump_by_port(Step *step)
{
    spend(step, 1);
    guint8 value = next_ports_read(step->m, get(step, regBC), step->m->now);
    spend(step, 4);
    step->pc = (step->pc & 0xC000) | value << 6;
}

/* LDIX, LDDX, LDIRX, LDDRX and LDPIRX. */
static void copy_unless_a(Step *step)
{
    guint16 hl = get(step, regHL), de = get(step, regDE), count = get(step, regBC) - 1;
    gboolean is_pattern = step->opcode == 0xB7;
    guint8 a = get_a(step);
    guint8 value = read_byte(step, is_pattern ? (hl & ~7) | (de & 7) : hl);
    if (value == a)
        touch(step, de, 3);
    else
        write_byte(step, de, value);
    spend(step, 2);

    if (!is_pattern)
        set(step, regHL, step->opcode & 8 ? hl - 1 : hl + 1);
    set(step, regDE, de + 1);
    set(step, regBC, count);
    guint8 sum = a + value;
    set_flags(step, FLAG_S | FLAG_Z | FLAG_C,
              (count ? FLAG_PV : 0) | (sum & FLAG_X) | (sum << 4 & FLAG_Y));
    if (step->opcode & 0x10 && count) {
        spend(step, 5);
        step->pc -= 2;
    }
}

/* LDWS. Its flags are those of adding 1 to D, carry included. */
static void copy_down_a_row(Step *step)
{
    guint16 hl = get(step, regHL), de = get(step, regDE);
    write_byte(step, de, read_byte(step, hl));
    set(step, regHL, (hl & 0xFF00) | ((hl + 1) & 0xFF));
    set(step, regDE, de + 0x100);
    guint8 d = (de >> 8) + 1;
    set_flags(step, 0,
              result_flags(d) | (d & 15 ? 0 : FLAG_H) | (d == 0x80 ? FLAG_PV : 0) |
                  (d ? 0 : FLAG_C));
}

static void (*const instructions[256])(Step *step) = {
    [0x23] = swap_nibbles,  [0x24] = mirror,          [0x27] = test,
    [0x28] = barrel_shift,  [0x29] = barrel_shift,    [0x2A] = barrel_shift,
    [0x2B] = barrel_shift,  [0x2C] = barrel_shift,    [0x30] = multiply,
    [0x31] = add_a,         [0x32] = add_a,           [0x33] = add_a,
    [0x34] = add_word,      [0x35] = add_word,        [0x36] = add_word,
    [0x8A] = push_word,     [0x90] = out_and_advance, [0x91] = write_nextreg,
    [0x92] = write_nextreg, [0x93] = pixel_down,      [0x94] = pixel_address,
    [0x95] = pixel_mask,    [0x98] = jump_by_port,    [0xA4] = copy_unless_a,
    [0xAC] = copy_unless_a, [0xB4] = copy_unless_a,   [0xB6] = copy_unless_a,
    [0xB7] = copy_unless_a, [0xBC] = copy_unless_a,   [0xA5] = copy_down_a_row,
};

gboolean next_z80n_run(NextMachine *m, guint16 address, guint8 opcode)
{
    if (!instructions[opcode])
        return FALSE;
    Step step = {m, m->host.z80, address + 1, opcode};
    touch(&step, step.pc++, 2 * NEXT_FETCH_TICKS);
    instructions[opcode](&step);
    set(&step, regPC, step.pc);
    set(&step, regR, get(&step, regR) + 1);
    m->now -= NEXT_FETCH_TICKS << m->cpu.clock_shift;
    return TRUE;
}
