#include "tests/next/rig.h"

enum {
    FRAMES = 25,
    LEFT = 0,
    RIGHT = 1,
    QUIET = 200,
};

typedef struct {
    double hertz; /* upward crossings of zero in a second */
    int peak;     /* in the last frame */
} Heard;

static void set_ay(Rig *rig, guint8 reg, guint8 value)
{
    RIG_OUT(rig, 0xFFFD, reg);
    RIG_OUT(rig, 0xBFFD, value);
}

static void play_tone(Rig *rig, guint channel, guint8 period, guint8 volume)
{
    set_ay(rig, 2 * channel, period);
    set_ay(rig, 7, ~(1 << channel));
    set_ay(rig, 8 + channel, volume);
}

static void listen(Rig *rig, Heard heard[2])
{
    gboolean is_high[2] = {FALSE, FALSE};
    gsize total = 0;
    rig_run(rig, 0);
    next_machine_set_audio(rig->machine, TRUE);
    rig_run(rig, 3); /* lets the offset settle */
    heard[LEFT].hertz = heard[RIGHT].hertz = 0;
    for (guint frame = 0; frame < FRAMES; frame++) {
        gsize n_pairs;
        rig_run(rig, 1);
        const gint16 *samples = next_machine_audio(rig->machine, &n_pairs);
        heard[LEFT].peak = heard[RIGHT].peak = 0;
        for (gsize i = 0; i < 2 * n_pairs; i++) {
            heard[i % 2].hertz += samples[i] > 0 && !is_high[i % 2];
            heard[i % 2].peak = MAX(heard[i % 2].peak, samples[i]);
            is_high[i % 2] = samples[i] > 0;
        }
        total += n_pairs;
    }
    double seconds = FRAMES / next_timing_frame_rate(rig->config.timing);
    g_assert_cmpfloat_with_epsilon(total, seconds * NEXT_AUDIO_RATE, 2);
    heard[LEFT].hertz /= seconds;
    heard[RIGHT].hertz /= seconds;
}

static void test_three_chips_and_their_sides(void)
{
    g_autoptr(Rig) rig = rig_new();
    Heard heard[2];
    RIG_OUT(rig, 0xFFFD, 0x9F); /* chip 0 on neither side */
    play_tone(rig, 1, 30, 15);
    RIG_OUT(rig, 0xFFFD, 0xDE); /* chip 1 on the left */
    play_tone(rig, 1, 250, 15);
    RIG_OUT(rig, 0xFFFD, 0xFD); /* channel C of chip 2 is on the right */
    play_tone(rig, 2, 100, 13);
    listen(rig, heard);
    g_assert_cmpfloat_with_epsilon(heard[LEFT].hertz, 109375.0 / 250, 3);
    g_assert_cmpfloat_with_epsilon(heard[RIGHT].hertz, 109375.0 / 100, 3);
    g_assert_cmpfloat_with_epsilon((double)heard[RIGHT].peak / heard[LEFT].peak, 0.52, 0.03);
}

static void test_stereo_settings(void)
{
    /* NextReg and value, then whether channel B is heard on the left and on the right. */
    static const guint8 cases[][4] = {{0x08, 0x42, 1, 1}, {0x08, 0x62, 0, 1}, {0x06, 3, 0, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new();
        Heard heard[2];
        RIG_NEXTREG(rig, cases[i][0], cases[i][1]);
        play_tone(rig, 1, 100, 15);
        listen(rig, heard);
        g_assert_cmpint(heard[LEFT].peak > QUIET, ==, cases[i][2]);
        g_assert_cmpint(heard[RIGHT].peak > QUIET, ==, cases[i][3]);
    }
}

static void test_envelope_shapes_end_high_or_low(void)
{
    static const guint8 cases[][2] = {{0, 0}, {4, 0}, {9, 0}, {11, 1}, {13, 1}, {15, 0}, {10, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new();
        Heard heard[2];
        play_tone(rig, 0, 50, 16);
        set_ay(rig, 11, 40);
        set_ay(rig, 13, cases[i][0]);
        listen(rig, heard);
        g_assert_cmpint(heard[LEFT].peak > QUIET, ==, cases[i][1]);
    }
}

static void test_noise(void)
{
    g_autoptr(Rig) rig = rig_new();
    Heard heard[2];
    RIG_NEXTREG(rig, 0x09, 0x20); /* mono */
    set_ay(rig, 6, 20);
    set_ay(rig, 7, 0xF7);
    set_ay(rig, 8, 15);
    listen(rig, heard);
    /* A random bit rises on a quarter of its steps. */
    g_assert_cmpfloat_with_epsilon(heard[RIGHT].hertz, 109375.0 / 20 / 4, 150);
}

static void test_beeper(void)
{
    g_autoptr(Rig) rig = rig_new();
    Heard heard[2];
    /* xor $10; out ($FE),a; ld b,0; djnz; jr: 3,876 cycles. */
    RIG_CODE(rig, 0xEE, 0x10, 0xD3, 0xFE, 0x06, 0, DJNZ, -2, JR, -10);
    listen(rig, heard);
    g_assert_cmpfloat_with_epsilon(heard[LEFT].hertz, 28e6 / 2 / 3880, 10);
}

static void test_registers_read_back(void)
{
    g_autoptr(Rig) rig = rig_new();
    set_ay(rig, 1, 0xAB);
    rig_in(rig, 0xFFFD);
    RIG_NEXTREG(rig, 0x06, 1); /* an AY drops the unused bits */
    rig_in(rig, 0xFFFD);
    RIG_OUT(rig, 0xFFFD, 0xFE, 1);
    rig_in(rig, 0xFFFD);
    rig_in(rig, 0xBFF5);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0xAB, 0x0B, 0, 0x81);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/three-chips-and-their-sides", test_three_chips_and_their_sides);
    g_test_add_func("/sound/stereo-settings", test_stereo_settings);
    g_test_add_func("/sound/envelope-shapes-end-high-or-low", test_envelope_shapes_end_high_or_low);
    g_test_add_func("/sound/noise", test_noise);
    g_test_add_func("/sound/beeper", test_beeper);
    g_test_add_func("/sound/registers-read-back", test_registers_read_back);
    return g_test_run();
}
