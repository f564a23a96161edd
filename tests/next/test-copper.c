#include "tests/next/rig.h"

enum {
    SCRATCH = 0x32, /* LoRes scroll, which shows nowhere */
};

static void record_write(const NextCopperWrite *write, gpointer user_data)
{
    Rig *rig = user_data;
    RigMark mark = {write->value, (guint64)write->line << 32 | write->pixel << 16 | write->index};
    g_array_append_val(rig->marks, mark);
}

static Rig *watched_rig(NextTiming timing)
{
    Rig *rig = rig_new();
    rig->config.timing = timing;
    rig->observer.copper_write = record_write;
    return rig;
}

static void assert_write(const Rig *rig, guint number, guint64 line, guint pixel, guint index)
{
    g_assert_cmphex(rig_mark_at(rig, number).cycle, ==, line << 32 | pixel << 16 | index);
}

static void test_writes_are_reported_where_they_land(void)
{
    g_autoptr(Rig) rig = watched_rig(NEXT_TIMING_48);
    RIG_COPPER(rig, WAIT(10, 5), MOVE(SCRATCH, 1), 0, 0, MOVE(SCRATCH, 2), WAIT(20, 63),
               MOVE(SCRATCH, 3));
    rig_run(rig, 2);
    RIG_ASSERT_VALUES(rig, 1, 2, 3, 1, 2, 3);
    assert_write(rig, 0, 10, 41, 1);
    assert_write(rig, 1, 10, 42, 4);
    assert_write(rig, 2, 19, 441, 6);
}

static void test_last_wait_of_a_line_depends_on_timing(void)
{
    static const guint last[NEXT_N_TIMINGS] = {54, 55, 54, 52, 54, 55, 52};
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(Rig) rig = watched_rig(timing);
        RIG_COPPER(rig, WAIT(5, last[timing]), MOVE(SCRATCH, 1), WAIT(6, last[timing] + 1),
                   MOVE(SCRATCH, 2));
        rig_run(rig, 1);
        RIG_ASSERT_VALUES(rig, 1);
    }
}

static void test_missed_line_waits_a_frame(void)
{
    g_autoptr(Rig) rig = watched_rig(NEXT_TIMING_48);
    RIG_COPPER(rig, WAIT(50, 0), MOVE(SCRATCH, 1), WAIT(40, 0), MOVE(SCRATCH, 2));
    RIG_NEXTREG(rig, 0x62, 0x40); /* no restart on each frame */
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 1);
    rig_run(rig, 2);
    RIG_ASSERT_VALUES(rig, 1, 2);
}

static void test_stops_and_resumes(void)
{
    g_autoptr(Rig) rig = watched_rig(NEXT_TIMING_48);
    RIG_COPPER(rig, WAIT(70, 0), MOVE(0x62, 0), 0, 0, 0, MOVE(SCRATCH, 7));
    rig_wait_for_line(rig, 90);
    RIG_NEXTREG(rig, 0x62, 0x80);
    rig_run(rig, 2);
    RIG_ASSERT_VALUES(rig, 0, 7);
    g_assert_cmpuint(rig_mark_at(rig, 1).cycle >> 32, ==, 90);
}

static void test_line_offset(void)
{
    g_autoptr(Rig) rig = watched_rig(NEXT_TIMING_128);
    RIG_NEXTREG(rig, 0x64, 32);
    RIG_COPPER(rig, MOVE(SCRATCH, 1), WAIT(40, 0), MOVE(SCRATCH, 2));
    rig_run(rig, 2);
    assert_write(rig, rig->marks->len - 2, 311 - 33, 445, 0);
    assert_write(rig, rig->marks->len - 1, 8, 1, 2);
}

static void test_patched_wait_takes_effect_at_once(void)
{
    g_autoptr(Rig) rig = watched_rig(NEXT_TIMING_48);
    RIG_COPPER(rig, WAIT(150, 20), MOVE(SCRATCH, 1));
    RIG_NEXTREG(rig, 0x61, 1);
    rig_wait_for_line(rig, 80);
    RIG_NEXTREG(rig, 0x60, 80);
    rig_run(rig, 1);
    assert_write(rig, 0, 80, 161, 1);
}

static void test_pages_memory_under_the_cpu(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->banks[3][0] = 1;
    RIG_COPPER(rig, WAIT(77, 0), MOVE(0x56, 6));
    RIG_CODE(rig, LD_A_MEM, RIG_WORD(0xC000), 0xB7, 0x28, -6); /* or a; jr z */
    rig_read_nextreg(rig, 0x1F);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 77);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/copper/writes-are-reported-where-they-land",
                    test_writes_are_reported_where_they_land);
    g_test_add_func("/copper/last-wait-of-a-line-depends-on-timing",
                    test_last_wait_of_a_line_depends_on_timing);
    g_test_add_func("/copper/missed-line-waits-a-frame", test_missed_line_waits_a_frame);
    g_test_add_func("/copper/stops-and-resumes", test_stops_and_resumes);
    g_test_add_func("/copper/line-offset", test_line_offset);
    g_test_add_func("/copper/patched-wait-takes-effect-at-once",
                    test_patched_wait_takes_effect_at_once);
    g_test_add_func("/copper/pages-memory-under-the-cpu", test_pages_memory_under_the_cpu);
    return g_test_run();
}
