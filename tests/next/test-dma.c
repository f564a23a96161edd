#include "tests/next/rig.h"

#include <string.h>

enum {
    DMA = 0x6B,
    ZILOG_DMA = 0x0B,
    CONTINUOUS = 0xAD,
    BURST = 0xCD,
    ENABLE = 0x87,
};

/* Sets up a copy with 2-cycle timings. */
static void prepare_copy(Rig *rig, guint16 port, guint16 from, guint16 to, guint16 length)
{
    RIG_OUT(rig, port, 0xC3, 0x7D, RIG_WORD(from), RIG_WORD(length), 0x54, 2, 0x50, 2, CONTINUOUS,
            RIG_WORD(to), 0x82, 0xCF);
}

/* Sends the bytes from $C000 to NextReg $7F, where each leaves a mark. */
static void start_marks(Rig *rig, guint16 length, guint8 mode, guint8 prescaler, guint8 ending)
{
    for (guint i = 0; i < length; i++)
        rig->banks[0][i] = i + 1;
    RIG_OUT(rig, 0x243B, 0x7F);
    RIG_OUT(rig, DMA, 0x7D, RIG_WORD(0xC000), RIG_WORD(length), 0x54, 2, 0x68, 0x22, prescaler,
            mode, RIG_WORD(0x253B), ending, 0xCF, ENABLE);
}

static void test_lengths(void)
{
    static const guint cases[][3] = {
        {DMA, 0, 1}, {DMA, 1, 1}, {DMA, 9000, 9000}, {ZILOG_DMA, 9, 10}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new();
        guint moved = cases[i][2];
        memset(rig->banks[0], 0xAA, NEX_BANK_SIZE);
        prepare_copy(rig, cases[i][0], 0xC000, 0x4000, cases[i][1]);
        RIG_OUT(rig, cases[i][0], ENABLE);
        rig_run(rig, 1);
        g_assert_cmpuint(next_machine_peek(rig->machine, 0x4000 + moved - 1), ==, 0xAA);
        g_assert_cmpuint(next_machine_peek(rig->machine, 0x4000 + moved), ==, 0);
        g_assert_cmpuint(next_machine_usage(rig->machine).dma, ==, 5 + 5 * moved);
    }
}

static void test_overlapping_copy_fills(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->banks[0][0] = 0x5A;
    prepare_copy(rig, DMA, 0xC000, 0xC001, NEX_BANK_SIZE - 1);
    RIG_OUT(rig, DMA, ENABLE);
    rig_run(rig, 1);
    for (guint address = 0xC000; address <= 0xFFFF; address++)
        g_assert_cmpuint(next_machine_peek(rig->machine, address), ==, 0x5A);
}

/* The copy outlasts the frame, and replaces the whole of the instruction that it cuts into. */
static void test_takes_the_bus_inside_an_instruction(void)
{
    enum {
        CODE = 0x9000,
    };
    g_autoptr(Rig) rig = rig_new();
    memcpy(rig->banks[0], (const guint8[]){NOP, 77}, 2);
    RIG_OUT(rig, DMA, 0xC3, 0x7D, RIG_WORD(0xC000), RIG_WORD(2), 0x54, 2, 0x50, 0x22, 255,
            CONTINUOUS, RIG_WORD(CODE), 0x82, 0xCF);
    rig_wait_for_line(rig, 220);
    RIG_CODE(rig, LD_A, ENABLE, 0xC3, RIG_WORD(CODE - 2));
    rig->pc = CODE - 2;
    RIG_CODE(rig, 0xD3, DMA, LD_A, 11);
    rig_mark(rig);
    rig_run(rig, 1);
    g_assert_cmpuint(rig->marks->len, ==, 0);

    g_autoptr(NextSnapshot) halfway = next_machine_snapshot(rig->machine);
    rig_run(rig, 1);
    next_machine_restore(rig->machine, halfway);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 77, 77); /* the old opcode, with the new operand */
}

static void test_registers_read_back(void)
{
    g_autoptr(Rig) rig = rig_new();
    prepare_copy(rig, DMA, 0xC010, 0xD020, 0x103);
    rig_in(rig, DMA);
    RIG_OUT(rig, DMA, ENABLE, 0xA7);
    for (guint i = 0; i < 7; i++)
        rig_in(rig, DMA);
    RIG_OUT(rig, DMA, 0xBB, 0x28); /* only the low bytes of the addresses */
    for (guint i = 0; i < 3; i++)
        rig_in(rig, DMA);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0x3A, 0x1A, 0x03, 0x01, 0x13, 0xC1, 0x23, 0xD1, 0x13, 0x23, 0x13);
}

static void test_prescaler_holds_the_cpu_unless_in_bursts(void)
{
    g_autoptr(Rig) held = rig_new();
    start_marks(held, 3, CONTINUOUS, 10, 0x82);
    RIG_CODE(held, LD_A, 99);
    rig_mark(held);
    rig_run(held, 1);
    RIG_ASSERT_VALUES(held, 1, 2, 3, 99);
    g_assert_cmpuint(rig_gap(held, 1), ==, 10 * 32 + 3);

    g_autoptr(Rig) shared = rig_new();
    start_marks(shared, 3, BURST, 10, 0x82);
    RIG_CODE(shared, LD_A, 99);
    rig_mark(shared);
    rig_run(shared, 1);
    RIG_ASSERT_VALUES(shared, 1, 99, 2, 3);
    g_assert_cmpuint(rig_gap(shared, 3), >=, 10 * 32 + 6);
    g_assert_cmpuint(rig_gap(shared, 3), <=, 10 * 32 + 11);
}

static void test_restart_never_gives_the_bus_back(void)
{
    g_autoptr(Rig) rig = rig_new();
    start_marks(rig, 2, CONTINUOUS, 0, 0xA2);
    rig_store(rig, 0xD000, 1);
    rig_run(rig, 2);
    g_assert_cmpuint(rig_mark_at(rig, 1001).value, ==, 2);
    g_assert_cmpuint(rig_gap(rig, 1001), ==, 5);
    g_assert_cmpuint(rig_gap(rig, 1002), ==, 7);
    g_assert_cmpuint(next_machine_peek(rig->machine, 0xD000), ==, 0);
}

static void test_interrupt_breaks_in_when_allowed(void)
{
    for (guint allowed = 0; allowed <= 2; allowed += 2) {
        g_autoptr(Rig) rig = rig_new();
        rig_handler(rig, RIG_BYTES(NOP));
        RIG_NEXTREG(rig, 0xC0, 1);
        RIG_NEXTREG(rig, 0xCC, allowed);
        RIG_NEXTREG(rig, 0x23, 105);
        RIG_NEXTREG(rig, 0x22, 6);
        prepare_copy(rig, DMA, 0xC000, 0xE000, 8000);
        rig_wait_for_line(rig, 100);
        rig_mark(rig);
        RIG_CODE(rig, EI);
        RIG_OUT(rig, DMA, ENABLE);
        RIG_CODE(rig, NOP);
        rig_mark(rig);
        rig_run(rig, 1);
        g_assert_cmpuint(rig_gap(rig, 1) / 1792, ==, allowed ? 4 : 22);
        g_assert_cmpuint(rig_gap(rig, 1) + rig_gap(rig, 2), >, 40000);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dma/lengths", test_lengths);
    g_test_add_func("/dma/overlapping-copy-fills", test_overlapping_copy_fills);
    g_test_add_func("/dma/takes-the-bus-inside-an-instruction",
                    test_takes_the_bus_inside_an_instruction);
    g_test_add_func("/dma/registers-read-back", test_registers_read_back);
    g_test_add_func("/dma/prescaler-holds-the-cpu-unless-in-bursts",
                    test_prescaler_holds_the_cpu_unless_in_bursts);
    g_test_add_func("/dma/restart-never-gives-the-bus-back", test_restart_never_gives_the_bus_back);
    g_test_add_func("/dma/interrupt-breaks-in-when-allowed", test_interrupt_breaks_in_when_allowed);
    return g_test_run();
}
