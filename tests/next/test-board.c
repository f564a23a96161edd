/* What an owner does to a board: its buttons, its settings, and how a program starts and ends. */
#include "tests/next/rig.h"

#include <string.h>

enum {
    LD_SP = 0x31,
    TABLE = 0xC100, /* SP points here, as when a program reads a table through it */
};

static void test_nmi_keeps_off_the_stack_if_asked(void)
{
    for (guint stackless = 0; stackless <= 8; stackless += 8) {
        g_autoptr(Rig) rig = rig_new();
        RIG_NEXTREG(rig, 0xC0, stackless);
        RIG_CODE(rig, DI, LD_SP, RIG_WORD(TABLE), HALT);
        guint16 after_halt = rig->pc;
        rig_mark(rig);
        RIG_CODE(rig, LD_HL, RIG_WORD(0), 0x39, 0x7D); /* add hl,sp; ld a,l */
        rig_mark(rig);
        rig_run(rig, 1);
        guint64 pressed = next_machine_cycles(rig->machine) + 12345;
        next_machine_press(rig->machine, NEXT_BUTTON_NMI, 12345);
        rig_run(rig, 1);
        g_assert_cmpuint(rig_mark_at(rig, 0).cycle - pressed, <, 60);
        g_assert_cmphex(rig_mark_at(rig, 1).value, ==, TABLE & 0xFF);
        g_assert_cmphex(next_machine_nextreg(rig->machine, 0xC2), ==, after_halt & 0xFF);
        g_assert_cmphex(next_machine_nextreg(rig->machine, 0xC3), ==, after_halt >> 8);
        g_assert_cmphex(next_machine_peek(rig->machine, TABLE - 1), ==,
                        stackless ? 0 : after_halt >> 8);
        g_assert_cmpuint(next_machine_n_warnings(rig->machine), ==, 0);
    }
}

static void test_program_handles_its_own_nmi(void)
{
    static const guint8 handler[] = {EXTENDED, 0x92, 0x7F,     EXTENDED, 0x91,
                                     0xC2,     0x40, EXTENDED, 0x45};
    g_autoptr(Rig) rig = rig_new();
    memcpy(rig->banks[1] + 0x66, handler, sizeof handler); /* marks, and returns to $8040 */
    RIG_NEXTREG(rig, 0x50, 2);
    RIG_NEXTREG(rig, 0x83, 0xFD); /* no Multiface */
    RIG_NEXTREG(rig, 0x22, 4);
    RIG_CODE(rig, EI, LD_A, 7);
    RIG_NEXTREG(rig, 0x02, 8);
    RIG_CODE(rig, HALT);
    rig->pc = RIG_ORIGIN + 0x40;
    RIG_CODE(rig, EXTENDED, 0x57, 0xF5, 0xC1, 0x79, 0xE6, 4); /* A = IFF2, by way of the flags */
    rig_mark(rig);
    rig_read_nextreg(rig, 0x02);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 7, 4, 9);
}

static void test_buttons_obey_their_enables(void)
{
    static const guint8 enables[] = {0x00, 0x08, 0x20, 0x80};
    for (guint i = 0; i < G_N_ELEMENTS(enables); i++) {
        g_autoptr(Rig) rig = rig_new();
        RIG_NEXTREG(rig, 0x06, enables[i]);
        rig_run(rig, 1);
        for (NextButton button = 0; button < NEXT_N_BUTTONS; button++)
            next_machine_press(rig->machine, button, 1000 * button);
        rig_run(rig, 2);
        g_assert_cmphex(next_machine_nextreg(rig->machine, 0xC3), ==,
                        enables[i] == 0x08 ? 0x80 : 0);
        g_assert_cmpuint(next_machine_timing(rig->machine), ==,
                         enables[i] == 0x20 ? NEXT_TIMING_48_60 : NEXT_TIMING_48);
        g_assert_cmphex(next_machine_nextreg(rig->machine, 0x07), ==,
                        enables[i] == 0x80 ? 0 : 0x33);
    }
}

static void test_vga_speeds_up_real_time(void)
{
    static const double megahertz[] = {28, 28.571, 29.464, 30, 31, 32, 33};
    for (guint vga = 0; vga <= NEXT_MAX_VGA; vga++) {
        g_autoptr(Rig) rig = rig_new();
        rig->config.vga = vga;
        RIG_OUT(rig, 0xFFFD, 0);
        RIG_OUT(rig, 0xBFFD, 20);
        RIG_OUT(rig, 0xFFFD, 7);
        RIG_OUT(rig, 0xBFFD, 0x3E);
        RIG_OUT(rig, 0xFFFD, 8);
        RIG_OUT(rig, 0xBFFD, 15);
        rig_run(rig, 0);
        next_machine_set_audio(rig->machine, TRUE);
        rig_run(rig, 4);
        double seconds = 559104 / megahertz[vga] / 1e6;
        g_assert_cmpuint(next_machine_nextreg(rig->machine, 0x11), ==, vga);
        g_assert_cmpfloat_with_epsilon(next_machine_seconds(rig->machine), 4 * seconds, 1e-5);
        g_assert_cmpfloat_with_epsilon(next_machine_frame_rate(rig->machine), 1 / seconds, 0.01);

        /* As many waves in each frame, in fewer samples. */
        gsize n_pairs;
        const gint16 *pairs = next_machine_audio(rig->machine, &n_pairs);
        guint waves = 0;
        for (gsize i = 1; i < n_pairs; i++)
            waves += pairs[2 * i - 2] < 0 && pairs[2 * i] >= 0;
        g_assert_cmpfloat_with_epsilon(n_pairs, seconds * NEXT_AUDIO_RATE, 1.1);
        g_assert_cmpfloat_with_epsilon(waves, 559104 / (256.0 * 20), 1);
    }
}

static void test_reset_keeps_the_owners_settings(void)
{
    /* A register, what is written to it, and what a soft and a hard reset leave. */
    static const guint8 cases[][4] = {
        {0x06, 0x09, 0xA9, 0xA0}, {0x07, 0x03, 0x00, 0x00}, {0x08, 0x62, 0xA2, 0x90},
        {0x09, 0xF0, 0xE0, 0x00}, {0x0B, 0x80, 0x01, 0x01}, {0x15, 0x41, 0x00, 0x00},
        {0x50, 0x20, 0xFF, 0xFF}, {0x62, 0x40, 0x00, 0x00}, {0x82, 0x00, 0xFF, 0xFF},
        {0xC0, 0x09, 0x00, 0x00},
    };
    for (NextReset kind = NEXT_RESET_SOFT; kind <= NEXT_RESET_HARD; kind++) {
        g_autoptr(Rig) rig = rig_new();
        rig_copper(rig, NULL, 0);
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
            RIG_NEXTREG(rig, cases[i][0], cases[i][1]);
        RIG_NEXTREG(rig, 0x02, kind == NEXT_RESET_SOFT ? 1 : 2);
        rig_mark(rig);
        rig_run(rig, 0);
        g_assert_cmpint(next_machine_last_reset(rig->machine), ==, NEXT_RESET_NONE);
        rig_run(rig, 1);
        next_machine_press(rig->machine, NEXT_BUTTON_NMI, 0);
        rig_run(rig, 1);
        g_assert_cmpint(next_machine_last_reset(rig->machine), ==, kind);
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
            g_assert_cmphex(next_machine_nextreg(rig->machine, cases[i][0]), ==,
                            cases[i][1 + kind]);
        g_assert_cmpuint(rig->marks->len, ==, 0);
        g_assert_cmpuint(next_machine_n_warnings(rig->machine), ==, 0);
    }
}

static void test_direct_loader(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->config.loader = NEXT_LOADER_DIRECT;
    RIG_NEXTREG(rig, 0x50, 0);
    rig_store(rig, 0x0100, 0x42); /* goes through to the RAM */
    rig_load(rig, 0x0100);
    rig_in(rig, 0x123B);
    RIG_NEXTREG(rig, 0x03, 0);
    RIG_NEXTREG(rig, 0x83, 0x80);
    rig_load(rig, 0x0100);
    rig_in(rig, 0x123B);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0xFF, 0xFF, 0x42, 0x00);
    g_assert_nonnull(strstr(next_machine_warning(rig->machine, 0), "boot ROM"));
}

static void test_io_mode_takes_buttons_away(void)
{
    g_autoptr(Rig) rig = rig_new();
    RIG_NEXTREG(rig, 0x05, 0x78); /* an MD pad, and a Sinclair stick */
    for (guint pass = 0; pass < 2; pass++) {
        rig_in(rig, 0x1F);
        rig_in(rig, 0xEFFE);
        RIG_NEXTREG(rig, 0x0B, 0x01);
    }
    rig_run(rig, 0);
    next_machine_set_nextreg(rig->machine, 0x0B, 0x81);
    next_machine_set_pad(rig->machine, 0, NEXT_PAD_START | NEXT_PAD_UP);
    next_machine_set_pad(rig->machine, 1, NEXT_PAD_B);
    rig_run(rig, 1);
    RIG_ASSERT_VALUES(rig, 0x08, 0xBF, 0x88, 0xBE);
}

static void test_fresh_board_shows_no_junk(void)
{
    g_autoptr(Rig) rig = rig_new();
    rig->config.is_fresh = TRUE;
    memset(rig->banks[5] + 0x1800, 5 << 3, 768);
    RIG_OUT(rig, 0xFE, 5);
    RIG_NEXTREG(rig, 0x43, 0x0E); /* the second palettes */
    rig_run(rig, 2);
    const guint32 *screen = next_machine_screen(rig->machine);
    for (guint i = 0; i < NEXT_SCREEN_WIDTH * NEXT_SCREEN_HEIGHT; i++)
        g_assert_cmphex(screen[i], ==, 0xFF00B6B6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/nmi-keeps-off-the-stack-if-asked",
                    test_nmi_keeps_off_the_stack_if_asked);
    g_test_add_func("/board/program-handles-its-own-nmi", test_program_handles_its_own_nmi);
    g_test_add_func("/board/buttons-obey-their-enables", test_buttons_obey_their_enables);
    g_test_add_func("/board/vga-speeds-up-real-time", test_vga_speeds_up_real_time);
    g_test_add_func("/board/reset-keeps-the-owners-settings", test_reset_keeps_the_owners_settings);
    g_test_add_func("/board/direct-loader", test_direct_loader);
    g_test_add_func("/board/io-mode-takes-buttons-away", test_io_mode_takes_buttons_away);
    g_test_add_func("/board/fresh-board-shows-no-junk", test_fresh_board_shows_no_junk);
    return g_test_run();
}
