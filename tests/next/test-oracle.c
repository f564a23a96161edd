/*
 * The CPU against libz80ex, an instruction at a time from random states. Each runs in the CPU's
 * fast form, or in its careful form with the DMA cutting in somewhere.
 */
#include "engine/next-glib/next-glib.h"

#include "engine/next/machine.h"

#include <z80ex/z80ex.h>

enum {
    FIRST_PAGE = 32,
    STATES_FOR_EACH_OPCODE = 60,
    FLAGS_XY = 0x28,
    ALL_BUT_Z = 0xBF,
};

typedef struct {
    NextMachine *machine;
    Z80EX_CONTEXT *z80;
    GRand *random;
    guint8 memory[65536];
    guint reads;
    guint8 ula_byte; /* the last written to an even port */
} Oracle;

static const Z80_REG_T pair_names[NEXT_N_PAIRS] = {regBC, regDE,  regHL,  regIX,
                                                   regIY, regBC_, regDE_, regHL_};

static Z80EX_BYTE read_memory(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address,
                              G_GNUC_UNUSED int is_opcode, void *user_data)
{
    Oracle *oracle = user_data;
    oracle->reads++;
    return oracle->memory[address];
}

static void write_memory(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value,
                         void *user_data)
{
    ((Oracle *)user_data)->memory[address] = value;
}

static Z80EX_BYTE read_port(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD port, void *user_data)
{
    NextMachine *m = ((Oracle *)user_data)->machine;
    return next_ports_read(m, port, m->now);
}

static void write_port(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD port, Z80EX_BYTE value,
                       void *user_data)
{
    if (port % 2 == 0)
        ((Oracle *)user_data)->ula_byte = value;
}

static Z80EX_BYTE read_vector(G_GNUC_UNUSED Z80EX_CONTEXT *z80, G_GNUC_UNUSED void *user_data)
{
    return 0xFF;
}

/* Half of the bytes are those at which carries and overflows happen. */
static guint8 random_byte(Oracle *oracle)
{
    static const guint8 edges[] = {0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x99, 0xFF};
    guint32 bits = g_rand_int(oracle->random);
    return bits & 0x100 ? bits : edges[bits % G_N_ELEMENTS(edges)];
}

static void poke(Oracle *oracle, guint16 address, guint8 value)
{
    oracle->memory[address] = value;
    next_machine_write(oracle->machine, FIRST_PAGE, address, &value, 1);
}

static void set_up(Oracle *oracle, G_GNUC_UNUSED gconstpointer unused)
{
    NextMachine *m = oracle->machine = next_machine_new(NULL);
    oracle->random = g_rand_new_with_seed(80);
    oracle->z80 = z80ex_create(read_memory, oracle, write_memory, oracle, read_port, oracle,
                               write_port, oracle, read_vector, oracle);
    next_machine_set_rendering(m, FALSE);
    next_machine_set_nextreg(m, REG_PERIPHERAL5_0A, 0);
    next_machine_set_nextreg(m, REG_INTERRUPT_22, INTERRUPT_FRAME_OFF);
    for (guint i = 0; i < NEXT_N_SLOTS; i++) {
        next_machine_set_nextreg(m, REG_MMU_50 + i, FIRST_PAGE + i);
        next_machine_set_nextreg(m, REG_PORTS_82 + i % 4, 0);
    }
    for (guint address = 0; address < sizeof oracle->memory; address++)
        poke(oracle, address, random_byte(oracle));
}

static void tear_down(Oracle *oracle, G_GNUC_UNUSED gconstpointer unused)
{
    z80ex_destroy(oracle->z80);
    g_rand_free(oracle->random);
    next_machine_free(oracle->machine);
}

/* In libz80ex's order, so that a difference can be named. */
static void list_registers(const NextRegisters *r, guint16 list[regIFF2 + 1])
{
    for (guint pair = 0; pair < NEXT_N_PAIRS; pair++)
        list[pair_names[pair]] = r->halves[0][pair] << 8 | r->halves[1][pair];
    list[regAF] = r->a << 8 | r->f;
    list[regAF_] = r->other_a << 8 | r->other_f;
    list[regPC] = r->pc - r->is_halted; /* libz80ex stays on a HALT */
    list[regSP] = r->sp;
    list[regI] = r->i;
    list[regR] = r->r_count & 0x7F;
    list[regR7] = r->r_top & 0x80;
    list[regIM] = r->interrupt_mode;
    list[regIFF1] = r->iff1;
    list[regIFF2] = r->iff2;
}

static void choose_state(Oracle *oracle)
{
    NextMachine *m = oracle->machine;
    NextRegisters *r = &m->cpu.registers;
    guint16 list[regIFF2 + 1];
    for (gsize i = 0; i < sizeof *r; i++)
        ((guint8 *)r)[i] = random_byte(oracle);
    r->f = g_rand_int(oracle->random);
    r->interrupt_mode %= 3;
    r->iff1 = g_rand_boolean(oracle->random);
    r->iff2 = g_rand_boolean(oracle->random);
    r->is_halted = r->follows_ei = FALSE;
    r->prefix = 0;
    m->selected_reg = REG_USER_7F;
    next_machine_set_keys(m, (guint64)g_rand_int(oracle->random) << 8);
    list_registers(r, list);
    z80ex_reset(oracle->z80);
    for (Z80_REG_T reg = 0; reg <= regIFF2; reg++)
        z80ex_set_reg(oracle->z80, reg, list[reg]);
    oracle->reads = 0;
}

/* Returns the cycles that the CPU took. The DMA copies a byte onto itself. */
static guint run_machine(Oracle *oracle, NextTask task)
{
    NextMachine *m = oracle->machine;
    gint64 start = m->now - m->dma_cycles;
    if (g_rand_boolean(oracle->random)) {
        m->dma.state = NEXT_DMA_REQUESTING;
        m->dma.due = m->now + g_rand_int_range(oracle->random, 0, 20);
        m->dma.source = m->dma.target = m->dma.count = m->dma.length = 0;
    }
    m->cpu.task = task;
    do {
        m->deadline = 0;
        if (m->dma.holds_bus)
            next_dma_run(m);
        else if (task == NEXT_TASK_INSTRUCTION)
            next_cpu_run(m);
        else
            next_cpu_run_carefully(m);
    } while (m->dma.holds_bus || m->dma.released == m->now || m->cpu.registers.prefix);
    m->dma.state = NEXT_DMA_IDLE;
    return m->now - m->dma_cycles - start;
}

static void compare(Oracle *oracle, NextTask task, guint cycles, guint8 ignored_flags, guint name)
{
    guint16 list[regIFF2 + 1];
    guint own_cycles = run_machine(oracle, task);
    list_registers(&oracle->machine->cpu.registers, list);
    for (Z80_REG_T reg = 0; reg <= regIFF2; reg++) {
        guint16 expected = z80ex_get_reg(oracle->z80, reg);
        guint16 ignored = reg == regAF   ? ignored_flags
                          : reg == regR  ? 0xFF80
                          : reg == regR7 ? 0xFF7F
                                         : 0;
        if ((list[reg] ^ expected) & ~ignored)
            g_error("%X leaves register %d as %04X, not %04X", name, reg, list[reg], expected);
    }
    if (own_cycles != cycles)
        g_error("%X takes %u cycles, not %u", name, own_cycles, cycles);
    g_assert_cmphex(oracle->machine->sound.beeper, ==, oracle->ula_byte);
    g_assert_cmpmem(next_machine_page(oracle->machine, FIRST_PAGE), sizeof oracle->memory,
                    oracle->memory, sizeof oracle->memory);
}

static gboolean is_z80n(guint8 opcode)
{
    return (opcode >= 0x23 && opcode <= 0x36) || (opcode >= 0x8A && opcode <= 0x98) ||
           (opcode >= 0xA0 && opcode < 0xC0 && opcode & 4);
}

/* Where the Next's CPU is not Zilog's. `table` is the prefix just before the opcode. */
static guint8 differing_flags(guint8 table, gboolean is_indexed, guint8 opcode)
{
    if (table == 0xCB) /* BIT on memory */
        return opcode >> 6 == 1 && (is_indexed || (opcode & 7) == 6) ? FLAGS_XY : 0;
    if (table != 0xED)
        return 0;
    if ((opcode & 0xE6) == 0xA2) /* block I/O */
        return ALL_BUT_Z;
    /* IN r,(C); LD A,I and LD A,R; block searches */
    return (opcode & 0xC7) == 0x40 || (opcode & 0xF7) == 0x57 || (opcode & 0xE7) == 0xA1 ? FLAGS_XY
                                                                                         : 0;
}

static void try_instruction(Oracle *oracle, const char *prefixes, guint8 opcode)
{
    gsize length = strlen(prefixes);
    guint8 table = length ? prefixes[length - 1] : 0;
    guint name = 0, ticks = 0;
    choose_state(oracle);
    guint16 pc = oracle->machine->cpu.registers.pc;
    for (gsize i = 0; i < length + 4; i++)
        poke(oracle, pc + i, i < length ? prefixes[i] : random_byte(oracle));
    for (gsize i = 0; i < length; i++)
        name = name << 8 | (guint8)prefixes[i];
    poke(oracle, pc + length + (table == 0xCB && length > 1), opcode);
    do
        ticks += z80ex_step(oracle->z80);
    while (z80ex_last_op_type(oracle->z80));
    compare(oracle, NEXT_TASK_INSTRUCTION, ticks + oracle->reads,
            differing_flags(table, length > 1, opcode), name << 8 | opcode);
}

static void test_instructions(Oracle *oracle, G_GNUC_UNUSED gconstpointer unused)
{
    static const char *const prefixes[] = {"",         "\xCB",     "\xED",     "\xDD",    "\xFD",
                                           "\xDD\xCB", "\xFD\xCB", "\xDD\xFD", "\xFD\xED"};
    guint states = STATES_FOR_EACH_OPCODE * (g_test_slow() ? 100 : 1);
    for (guint table = 0; table < G_N_ELEMENTS(prefixes); table++) {
        gboolean is_cb = g_str_has_suffix(prefixes[table], "\xCB");
        gboolean is_ed = g_str_has_suffix(prefixes[table], "\xED");
        for (guint opcode = 0; opcode < 256; opcode++) {
            gboolean is_prefix =
                opcode == 0xCB || opcode == 0xDD || opcode == 0xED || opcode == 0xFD;
            if (is_ed ? is_z80n(opcode) : is_prefix && !is_cb)
                continue;
            for (guint state = 0; state < states; state++)
                try_instruction(oracle, prefixes[table], opcode);
        }
    }
}

static void test_interrupts(Oracle *oracle, G_GNUC_UNUSED gconstpointer unused)
{
    for (guint state = 0; state < 10 * STATES_FOR_EACH_OPCODE; state++) {
        choose_state(oracle);
        gboolean is_nmi = !oracle->machine->cpu.registers.iff1;
        guint ticks = is_nmi ? z80ex_nmi(oracle->z80) + 1 : z80ex_int(oracle->z80);
        /* An NMI starts with an opcode fetch, and so with its wait. */
        compare(oracle, is_nmi ? NEXT_TASK_NMI : NEXT_TASK_INTERRUPT, ticks + oracle->reads, 0,
                is_nmi);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/oracle/instructions", Oracle, NULL, set_up, test_instructions, tear_down);
    g_test_add("/oracle/interrupts", Oracle, NULL, set_up, test_interrupts, tear_down);
    return g_test_run();
}
