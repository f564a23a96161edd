#include "tests/next/rig.h"

static void test_frames_in_every_timing(void)
{
    static const struct {
        const char *name;
        guint cycles;
        guint line;
    } modes[] = {{"48", 559104, 248},     {"128", 567264, 248},   {"pentagon", 573440, 239},
                 {"hdmi", 539136, 256},   {"48-60", 473088, 224}, {"128-60", 481536, 224},
                 {"hdmi-60", 449592, 235}};
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_autoptr(Rig) rig = rig_new();
        g_assert_true(next_timing_parse(modes[i].name, &rig->config.timing));
        rig_handler(rig, RIG_BYTES(EXTENDED, 0x78, EXTENDED, 0x92, 0x7F)); /* marks the line too */
        RIG_OUT(rig, 0x243B, 0x1F);
        RIG_CODE(rig, 0x04, EI, HALT, JR, -3);
        rig_run(rig, 4);
        g_assert_cmpuint(rig_mark_at(rig, 3).value, ==, modes[i].line & 0xFF);
        g_assert_cmpfloat_with_epsilon(rig_gap(rig, 3) + rig_gap(rig, 4), modes[i].cycles, 5);
        g_assert_cmpfloat_with_epsilon(next_machine_cycles(rig->machine), 4.0 * modes[i].cycles, 5);
        g_assert_cmpuint(next_timing_frame_cycles(rig->config.timing), ==, modes[i].cycles);
        g_assert_cmpuint(next_machine_usage(rig->machine).cpu, <, 1000);
    }
}

static void test_program_chooses_timing(void)
{
    static const guint cases[][4] = {
        {NEXT_TIMING_48, 0xA0, 4, NEXT_TIMING_128_60},
        {NEXT_TIMING_48_60, 0xC0, 4, NEXT_TIMING_PENTAGON},
        {NEXT_TIMING_128, 0x10, 0, NEXT_TIMING_128}, /* bit 7 is needed */
        {NEXT_TIMING_HDMI, 0xB0, 4, NEXT_TIMING_HDMI_60},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new();
        rig->config.timing = cases[i][0];
        RIG_NEXTREG(rig, 0x03, cases[i][1]);
        RIG_NEXTREG(rig, 0x05, cases[i][2]);
        rig_run(rig, 2);
        g_assert_cmpuint(next_machine_timing(rig->machine), ==, cases[i][3]);
    }
}

/* Whether an interrupt asked for by NextReg $20 is still there after some NOPs. */
static gboolean pulse_survives(NextTiming timing, guint nops)
{
    g_autoptr(Rig) rig = rig_new();
    rig->config.timing = timing;
    rig_handler(rig, RIG_BYTES(NOP));
    RIG_NEXTREG(rig, 0x22, 4);
    RIG_NEXTREG(rig, 0x20, 0x80);
    for (guint i = 0; i < nops; i++)
        RIG_CODE(rig, NOP);
    RIG_CODE(rig, EI, NOP);
    rig_run(rig, 1);
    return rig->marks->len == 1;
}

static void test_pulse_length(void)
{
    /* The last NOP ends 17 + 5n cycles after the pulse starts, and samples INT a cycle before. */
    g_assert_true(pulse_survives(NEXT_TIMING_48, 3));
    g_assert_false(pulse_survives(NEXT_TIMING_48, 4));
    g_assert_true(pulse_survives(NEXT_TIMING_PENTAGON, 4));
    g_assert_false(pulse_survives(NEXT_TIMING_PENTAGON, 5));
}

static void test_chain_holds_requests_until_reti(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig_handler(rig, RIG_BYTES(EI, INC_A, INC_A, INC_A));
    RIG_NEXTREG(rig, 0x22, 4);
    RIG_NEXTREG(rig, 0xC0, 1);
    RIG_NEXTREG(rig, 0x20, 0xC0);
    RIG_NEXTREG(rig, 0xC8, 3); /* a request that is waiting still shows */
    rig_read_nextreg(rig, 0xC8);
    RIG_CODE(rig, LD_A, 10, EI, NOP, NOP);
    rig_read_nextreg(rig, 0xC8);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 3, 10, 13, 0);
}

static void test_status_latches_with_interrupts_off(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_NEXTREG(rig, 0x23, 100);
    RIG_NEXTREG(rig, 0xC4, 2);
    rig_wait_for_line(rig, 99);
    rig_read_nextreg(rig, 0xC8);
    rig_wait_for_line(rig, 100);
    rig_read_nextreg(rig, 0xC8);
    RIG_NEXTREG(rig, 0xC8, 2);
    rig_read_nextreg(rig, 0xC8);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0, 2, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/interrupts/frames-in-every-timing", test_frames_in_every_timing);
    g_test_add_func("/interrupts/program-chooses-timing", test_program_chooses_timing);
    g_test_add_func("/interrupts/pulse-length", test_pulse_length);
    g_test_add_func("/interrupts/chain-holds-requests-until-reti",
                    test_chain_holds_requests_until_reti);
    g_test_add_func("/interrupts/status-latches-with-interrupts-off",
                    test_status_latches_with_interrupts_off);
    return g_test_run();
}
