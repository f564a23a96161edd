#include "tests/next/rig.h"

#include <string.h>

enum {
    SCREEN_BYTES = NEXT_SCREEN_WIDTH * NEXT_SCREEN_HEIGHT * 4,
    FUZZ_PROGRAMS = 60,
};

static void assert_same_state(NextMachine *a, NextMachine *b)
{
    NextUsage usage_a = next_machine_usage(a), usage_b = next_machine_usage(b);
    g_assert_cmpmem(&usage_a, sizeof usage_a, &usage_b, sizeof usage_b);
    for (guint page = 0; page < next_machine_n_pages(a); page++)
        g_assert_cmpmem(next_machine_page(a, page), NEXT_PAGE_SIZE, next_machine_page(b, page),
                        NEXT_PAGE_SIZE);
    for (guint reg = 0; reg < 256; reg++)
        g_assert_cmphex(next_machine_nextreg(a, reg), ==, next_machine_nextreg(b, reg));
}

static void assert_same_screen(const NextMachine *a, const NextMachine *b)
{
    g_assert_cmpmem(next_machine_screen(a), SCREEN_BYTES, next_machine_screen(b), SCREEN_BYTES);
}

/* Runs on from here, and again from a snapshot in another machine with rendering off. */
static void assert_snapshot_repeats(NextMachine *machine)
{
    g_autoptr(NextSnapshot) snapshot = next_machine_snapshot(machine);
    g_autoptr(NextMachine) other = next_machine_new(NULL);
    rig_run_frames(machine, 2);
    next_machine_restore(other, snapshot);
    next_machine_set_rendering(other, FALSE);
    rig_run_frames(other, 1);
    next_machine_set_rendering(other, TRUE);
    rig_run_frames(other, 1);
    assert_same_state(machine, other);
    assert_same_screen(machine, other);
}

static void test_snapshot(void)
{
    g_autoptr(NextMachine) machine = rig_load_probe("busy", NULL);
    rig_run_frames(machine, 4);
    assert_snapshot_repeats(machine);
}

static gpointer run_busy(G_GNUC_UNUSED gpointer unused)
{
    NextMachine *machine = rig_load_probe("busy", NULL);
    rig_run_frames(machine, 20);
    return machine;
}

static void test_two_threads(void)
{
    GThread *thread = g_thread_new("other", run_busy, NULL);
    g_autoptr(NextMachine) here = run_busy(NULL);
    g_autoptr(NextMachine) there = g_thread_join(thread);
    assert_same_state(here, there);
    assert_same_screen(here, there);
}

static void test_junk_follows_the_seed(void)
{
    g_autoptr(Rig) a = rig_new(), b = rig_new(), other = rig_new();
    other->config.seed = 1;
    rig_run(a, 1);
    rig_run(b, 1);
    rig_run(other, 1);
    assert_same_state(a->machine, b->machine);
    assert_same_screen(a->machine, b->machine);
    g_assert_true(
        memcmp(next_machine_page(a->machine, 90), next_machine_page(other->machine, 90), 16) != 0);
    /* The loader leaves sprites on, and does not hide them. */
    g_assert_true(memcmp(next_machine_screen(a->machine), next_machine_screen(other->machine),
                         SCREEN_BYTES) != 0);
}

static void test_host_writes_run_across_pages(void)
{
    g_autoptr(NextMachine) machine = next_machine_new(NULL);
    next_machine_write(machine, 9, NEXT_PAGE_SIZE - 1, RIG_BYTES(1, 2));
    g_assert_cmpuint(next_machine_page(machine, 9)[NEXT_PAGE_SIZE - 1], ==, 1);
    g_assert_cmpuint(next_machine_peek(machine, 0x4000), ==, 2);
}

static void test_warnings_come_once(void)
{
    static const char *const subjects[] = {"calls the ROM at $0DAF", "reads the ROM at $3D00",
                                           "320x256", "LoRes", "CTC"};
    g_autoptr(Rig) rig = rig_new();
    for (guint time = 0; time < 2; time++) {
        RIG_CODE(rig, CALL, RIG_WORD(0x0DAF), LD_A_MEM, RIG_WORD(0x3D00));
        RIG_NEXTREG(rig, 0x70, 0x10);
        RIG_NEXTREG(rig, 0x15, 0x80);
        RIG_OUT(rig, 0x183B, 3);
    }
    rig_run(rig, 1);
    g_assert_cmpuint(next_machine_n_warnings(rig->machine), ==, G_N_ELEMENTS(subjects));
    for (guint i = 0; i < G_N_ELEMENTS(subjects); i++)
        g_assert_nonnull(strstr(next_machine_warning(rig->machine, i), subjects[i]));
}

static void test_endless_prefixes_do_not_hang(void)
{
    static const guint8 opcodes[] = {0xDD, EI, EXTENDED};
    for (guint i = 0; i < G_N_ELEMENTS(opcodes); i++) {
        g_autoptr(Rig) rig = rig_new();
        memset(rig->banks[0], opcodes[i], NEX_BANK_SIZE);
        for (guint slot = 0; slot < 8; slot++)
            RIG_NEXTREG(rig, 0x50 + (slot + 5) % 8, 0);
        rig_run(rig, 1);
        assert_snapshot_repeats(rig->machine);
    }
}

/* Random bytes seldom reach a chip, so most of these programs are random writes to the chips. */
static void add_random_access(Rig *rig, GRand *random)
{
    static const guint16 ports[] = {0x6B,   0x6B,   0x6B,   0x0B,   0x57,   0x5B, 0x303B, 0x123B,
                                    0x243B, 0x253B, 0xFFFD, 0xBFFD, 0x7FFD, 0xFE, 0xFF};
    guint16 port = ports[g_rand_int_range(random, 0, G_N_ELEMENTS(ports))];
    guint8 reg = g_rand_int(random), value = g_rand_int(random);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        RIG_OUT(rig, port, value);
        break;
    case 1:
        rig_in(rig, port);
        RIG_CODE(rig, LD_MEM_A, reg, 0xC0 | value);
        break;
    case 2:
        rig_store(rig, 0x4000 | (reg & 0x3F) << 8 | value, value);
        break;
    default:
        if (reg != 0x54 && reg != 0x55) /* these would page the program out */
            RIG_NEXTREG(rig, reg,
                        reg == 0x02 && value < 0xE0 ? value & ~3 : value); /* few resets */
        break;
    }
}

static void test_random_programs(void)
{
    for (guint seed = 0; seed < FUZZ_PROGRAMS * (g_test_slow() ? 50 : 1); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(Rig) rig = rig_new();
        rig->config = (NextConfig){
            .timing = seed % NEXT_N_TIMINGS, .ram = seed % 2, .seed = seed, .vga = seed % 5};
        for (guint i = 0; i < RIG_BANKS * NEX_BANK_SIZE; i++)
            rig->banks[i / NEX_BANK_SIZE][i % NEX_BANK_SIZE] = g_rand_int(random);
        if (seed % 4) {
            while (rig->pc < RIG_ORIGIN + 4000)
                add_random_access(rig, random);
            RIG_CODE(rig, 0xC3, RIG_WORD(RIG_ORIGIN));
        } else {
            rig->pc += 0x3000;
        }
        rig_run(rig, 0);
        next_machine_set_audio(rig->machine, seed % 3 == 0);
        rig_run(rig, 1);
        assert_snapshot_repeats(rig->machine);
        NextUsage usage = next_machine_usage(rig->machine);
        g_assert_cmpuint(usage.dma + usage.idle, <=, next_machine_cycles(rig->machine));
        g_assert_cmpuint(next_machine_cycles(rig->machine), <, 3 * 630000);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/machine/snapshot", test_snapshot);
    g_test_add_func("/machine/two-threads", test_two_threads);
    g_test_add_func("/machine/junk-follows-the-seed", test_junk_follows_the_seed);
    g_test_add_func("/machine/host-writes-run-across-pages", test_host_writes_run_across_pages);
    g_test_add_func("/machine/warnings-come-once", test_warnings_come_once);
    g_test_add_func("/machine/endless-prefixes-do-not-hang", test_endless_prefixes_do_not_hang);
    g_test_add_func("/machine/random-programs", test_random_programs);
    return g_test_run();
}
