#include "engine/next/machine.h"

enum {
    OPCODE_NOP = 0x00,
    OPCODE_RETI = 0x4D, /* after ED */
    OPCODE_HALT = 0x76,
    OPCODE_JP = 0xC3,
    PREFIX_CB = 0xCB,
    PREFIX_ED = 0xED,
    OPCODE_EI = 0xFB,
    CONTENTION_OFF = 1 << 6, /* NextReg $08 */
    SLOWEST = 3,
};

/* The cycle that libz80ex has reached, from inside one of its callbacks. */
static gint64 callback_cycle(const NextMachine *m)
{
    return m->now + (z80ex_op_tstate(m->host.z80) << m->cpu.clock_shift);
}

/* An opcode that the machine handles itself reaches libz80ex as a NOP. */
G_GNUC_NO_INLINE static Z80EX_BYTE intercept_opcode(NextMachine *m, guint16 address, guint8 opcode)
{
    if (address == 0 && m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON)
        next_warn(m, NEXT_WARNING_AUTOMAP);
    Z80EX_BYTE prefix = z80ex_last_op_type(m->host.z80);
    if (prefix == PREFIX_CB || prefix == PREFIX_ED)
        return opcode;
    if (opcode == OPCODE_HALT) {
        m->cpu.halted = TRUE;
        m->deadline = 0;
        return OPCODE_NOP;
    }
    if (opcode != PREFIX_ED)
        return opcode;
    guint8 second = next_machine_peek(m, address + 1);
    if (second == OPCODE_RETI)
        next_interrupts_reti(m);
    return next_z80n_run(m, address, second) ? OPCODE_NOP : opcode;
}

G_GNUC_NO_INLINE static Z80EX_BYTE read_carefully(NextMachine *m, guint16 address, int is_opcode)
{
    const guint8 *page = m->map.read[address >> NEXT_SLOT_SHIFT];
    if (!page)
        return next_memory_read_rom(m, address, is_opcode);
    guint8 value = page[address & NEXT_PAGE_MASK];
    return is_opcode ? intercept_opcode(m, address, value) : value;
}

/* This is the hottest code in the machine, so anything unusual takes one branch out of it. */
static Z80EX_BYTE read_memory(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address, int is_opcode,
                              void *machine)
{
    static const guint8 is_intercepted[256] = {[PREFIX_ED] = TRUE, [OPCODE_HALT] = TRUE};
    NextMachine *m = machine;
    gsize slot = address >> NEXT_SLOT_SHIFT;
    const guint8 *page = m->map.read[slot];
    m->now += m->map.wait[slot];
    if (G_UNLIKELY(!page || address == 0))
        return read_carefully(m, address, is_opcode);
    guint8 value = page[address & NEXT_PAGE_MASK];
    return G_UNLIKELY(is_intercepted[value] & is_opcode) ? intercept_opcode(m, address, value)
                                                         : value;
}

G_GNUC_NO_INLINE static void write_watched(NextMachine *m, guint16 address, guint8 value)
{
    next_memory_write(m, address, value, callback_cycle(m) + (2 << m->cpu.clock_shift));
}

static void write_memory(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value,
                         void *machine)
{
    NextMachine *m = machine;
    guint slot = address >> NEXT_SLOT_SHIFT;
    if (G_UNLIKELY(m->map.watchers[slot]))
        write_watched(m, address, value);
    else
        m->map.write[slot][address & NEXT_PAGE_MASK] = value;
}

static Z80EX_BYTE read_port(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD port, void *machine)
{
    return next_ports_read(machine, port, callback_cycle(machine));
}

static void write_port(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value,
                       void *machine)
{
    next_ports_write(machine, port, value, callback_cycle(machine));
}

static Z80EX_BYTE read_vector(G_GNUC_UNUSED Z80EX_CONTEXT *z80, void *machine)
{
    const NextMachine *m = machine;
    return m->interrupts.vector;
}

Z80EX_CONTEXT *next_cpu_new(NextMachine *m)
{
    return z80ex_create(read_memory, m, write_memory, m, read_port, m, write_port, m, read_vector,
                        m);
}

static Z80EX_BYTE read_constant(G_GNUC_UNUSED Z80EX_CONTEXT *z80, G_GNUC_UNUSED Z80EX_WORD address,
                                G_GNUC_UNUSED int is_opcode, void *byte)
{
    return GPOINTER_TO_UINT(byte);
}

static void feed(Z80EX_CONTEXT *z80, guint8 opcode)
{
    z80ex_set_memread_callback(z80, read_constant, GUINT_TO_POINTER(opcode));
    z80ex_step(z80);
}

/* libz80ex has state that cannot be read or set, so each frame puts it there by running opcodes. */
void next_cpu_resume(NextMachine *m)
{
    Z80EX_CONTEXT *z80 = m->host.z80;
    z80ex_reset(z80);
    feed(z80, OPCODE_JP); /* gives the hidden MEMPTR register a known value */
    if (m->cpu.unfinished)
        feed(z80, m->cpu.unfinished);
    z80ex_set_memread_callback(z80, read_memory, m);
    for (Z80_REG_T reg = 0; reg <= regIFF2; reg++)
        z80ex_set_reg(z80, reg, m->cpu.registers[reg]);
    m->cpu.running = TRUE;
}

void next_cpu_suspend(NextMachine *m)
{
    Z80EX_CONTEXT *z80 = m->host.z80;
    for (Z80_REG_T reg = 0; reg <= regIFF2; reg++)
        m->cpu.registers[reg] = z80ex_get_reg(z80, reg);
    m->cpu.unfinished = z80ex_last_op_type(z80);
    if (!m->cpu.unfinished && !z80ex_nmi_possible(z80))
        m->cpu.unfinished = OPCODE_EI;
    m->cpu.running = FALSE;
}

guint next_cpu_interrupt_mode(const NextMachine *m)
{
    return m->cpu.running ? z80ex_get_reg(m->host.z80, regIM) : m->cpu.registers[regIM];
}

guint next_cpu_fetch_cycles(const NextMachine *m)
{
    guint slot = z80ex_get_reg(m->host.z80, regPC) >> NEXT_SLOT_SHIFT;
    return (NEXT_FETCH_TICKS << m->cpu.clock_shift) + m->map.wait[slot];
}

/* A halted CPU goes on fetching opcodes, and sees interrupts only between them. */
static void skip_halted_time(NextMachine *m)
{
    guint fetch = next_cpu_fetch_cycles(m);
    guint fetches = m->deadline > m->now ? (guint)(m->deadline - m->now + fetch - 1) / fetch : 1;
    z80ex_set_reg(m->host.z80, regR, z80ex_get_reg(m->host.z80, regR) + fetches);
    m->now += fetches * fetch;
    m->idle_cycles += fetches * fetch;
}

void next_cpu_run(NextMachine *m)
{
    if (m->cpu.halted) {
        skip_halted_time(m);
        return;
    }
    Z80EX_CONTEXT *z80 = m->host.z80;
    guint shift = m->cpu.clock_shift;
    int ticks;
    do {
        ticks = z80ex_step(z80);
        m->now += ticks << shift;
    } while (m->now < m->deadline);
    m->cpu.ended_in_fetch = ticks == NEXT_FETCH_TICKS;
}

void next_cpu_stop(NextMachine *m)
{
    z80ex_reset(m->host.z80);
    m->cpu.halted = TRUE;
}

/* The stand-in for the handler in a ROM is a lone RETN. */
static void take_nmi(NextMachine *m)
{
    Z80EX_CONTEXT *z80 = m->host.z80;
    guint16 pc = z80ex_get_reg(z80, regPC), sp = z80ex_get_reg(z80, regSP);
    gboolean is_stackless = m->regs[REG_INTERRUPT_CONTROL_C0] & NMI_STACKLESS;
    m->cpu.halted = FALSE;
    m->regs[REG_NMI_RETURN_LOW_C2] = pc;
    m->regs[REG_NMI_RETURN_HIGH_C3] = pc >> 8;
    m->now += (11 << m->cpu.clock_shift) + (m->cpu.clock_shift == 0);
    if (!is_stackless) {
        next_memory_write(m, sp - 1, pc >> 8, m->now);
        next_memory_write(m, sp - 2, pc, m->now);
        pc = next_memory_read(m, sp - 1) << 8 | next_memory_read(m, sp - 2);
    }
    if (next_nmi_acknowledge(m)) {
        m->now += (14 << m->cpu.clock_shift) + 2 * (m->cpu.clock_shift == 0);
        z80ex_set_reg(z80, regPC, pc);
    } else {
        z80ex_set_reg(z80, regIFF1, 0);
        z80ex_set_reg(z80, regSP, sp - 2);
        z80ex_set_reg(z80, regPC, 0x66);
    }
}

gboolean next_cpu_interrupt(NextMachine *m)
{
    Z80EX_CONTEXT *z80 = m->host.z80;
    if (m->buttons.nmi && z80ex_nmi_possible(z80)) {
        take_nmi(m);
        return TRUE;
    }
    if (!z80ex_int_possible(z80) || !next_interrupts_asserted(m))
        return FALSE;
    next_interrupts_acknowledge(m);
    m->cpu.halted = FALSE;
    /* libz80ex clears P/V after LD A,I, as Zilog's first chips did; the Next's CPU does not. */
    guint16 af = z80ex_get_reg(z80, regAF);
    int ticks = z80ex_int(z80);
    z80ex_set_reg(z80, regAF, af);
    m->now += ticks << m->cpu.clock_shift;
    return TRUE;
}

void next_cpu_update_speed(NextMachine *m)
{
    guint shift = SLOWEST - m->regs[REG_CPU_SPEED_07];
    if (shift == SLOWEST && !m->reset.is_done && !(m->regs[REG_PERIPHERAL3_08] & CONTENTION_OFF) &&
        m->beam.display != NEXT_DISPLAY_PENTAGON)
        next_warn(m, NEXT_WARNING_CONTENTION);
    if (shift == m->cpu.clock_shift)
        return;
    m->cpu.clock_shift = shift;
    /* The slower clocks keep step with the pixel clock. */
    m->now += -m->now & ((1 << shift) - 1);
    next_memory_remap(m);
}
