#include "editor/keyboard.h"
#include "editor/pacer.h"

#include <gdk/gdk.h>

static void test_any_display_rate(void)
{
    static const int display_rates[] = {24, 30, 50, 60, 75, 144, 240};
    for (gsize i = 0; i < G_N_ELEMENTS(display_rates); i++) {
        Pacer pacer = {0};
        guint frames = 0;
        for (gint64 refresh = 0; refresh <= 100 * display_rates[i]; refresh++)
            frames += pacer_advance(&pacer, 7 + refresh * G_USEC_PER_SEC / display_rates[i], 50);
        g_assert_cmpfloat_with_epsilon(frames, 5000, 1.5);
    }
}

static void test_stall_is_forgiven(void)
{
    Pacer pacer = {0};
    g_assert_cmpuint(pacer_advance(&pacer, 1000000, 50), ==, 0);
    g_assert_cmpuint(pacer_advance(&pacer, 9000000, 50), ==, PACER_MAX_FRAMES);
    g_assert_cmpuint(pacer_advance(&pacer, 9020000, 50), ==, 1);
}

static void test_arrows_share_caps(void)
{
    Keyboard keyboard = {0};
    NextKeys caps = NEXT_KEY_BIT(NEXT_KEY_CAPS), seven = NEXT_KEY_BIT(NEXT_KEY_7);
    g_assert_true(keyboard_press(&keyboard, 111, GDK_KEY_Up));
    g_assert_true(keyboard_press(&keyboard, 113, GDK_KEY_Left));
    g_assert_cmphex(keyboard_take(&keyboard), ==, caps | seven | NEXT_KEY_BIT(NEXT_KEY_5));
    keyboard_release(&keyboard, 113);
    g_assert_cmphex(keyboard_take(&keyboard), ==, caps | seven);
}

static void test_taps_and_repeats(void)
{
    Keyboard keyboard = {0};
    g_assert_false(keyboard_press(&keyboard, 23, GDK_KEY_Tab));
    for (int i = 0; i < 100; i++)
        keyboard_press(&keyboard, 24, i % 2 ? GDK_KEY_q : GDK_KEY_Q);
    keyboard_press(&keyboard, 65, GDK_KEY_space);
    keyboard_release(&keyboard, 24);
    NextKeys space = NEXT_KEY_BIT(NEXT_KEY_SPACE);
    g_assert_cmphex(keyboard_take(&keyboard), ==, space | NEXT_KEY_BIT(NEXT_KEY_Q));
    g_assert_cmphex(keyboard_take(&keyboard), ==, space);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pacer/any-display-rate", test_any_display_rate);
    g_test_add_func("/pacer/stall-is-forgiven", test_stall_is_forgiven);
    g_test_add_func("/keyboard/arrows-share-caps", test_arrows_share_caps);
    g_test_add_func("/keyboard/taps-and-repeats", test_taps_and_repeats);
    return g_test_run();
}
