#include "editor/preview/gamepads.h"
#include "editor/preview/keyboard.h"
#include "editor/preview/pacer.h"
#include "tests/editor/support/virtual-pad.h"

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

static void test_game_keys(void)
{
    static const struct {
        guint keyval;
        NextKey key;
    } cases[] = {
        {GDK_KEY_space, NEXT_KEY_SPACE},
        {GDK_KEY_Return, NEXT_KEY_ENTER},
        {GDK_KEY_KP_Enter, NEXT_KEY_ENTER},
        {GDK_KEY_h, NEXT_KEY_H},
        {GDK_KEY_R, NEXT_KEY_R},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Keyboard keyboard = {0};
        g_assert_true(keyboard_press(&keyboard, 1, cases[i].keyval));
        g_assert_cmphex(keyboard_take(&keyboard), ==, NEXT_KEY_BIT(cases[i].key));
    }
}

static void test_pad_buttons(void)
{
    static const NextPadButtons meanings[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = NEXT_PAD_C,
        [SDL_CONTROLLER_BUTTON_B] = NEXT_PAD_B,
        [SDL_CONTROLLER_BUTTON_X] = NEXT_PAD_A,
        [SDL_CONTROLLER_BUTTON_START] = NEXT_PAD_START,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = NEXT_PAD_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = NEXT_PAD_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = NEXT_PAD_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = NEXT_PAD_RIGHT,
    };
    g_autoptr(Gamepads) pads = gamepads_new();
    SDL_Joystick *pad = virtual_pad_plug();
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
        g_assert_cmphex(gamepads_read(pads), ==, meanings[button]);
        SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    }
    virtual_pad_unplug(pad);
}

static void test_pad_axes(void)
{
    static const struct {
        SDL_GameControllerAxis axis;
        gint16 value;
        NextPadButtons held;
    } moves[] = {
        {SDL_CONTROLLER_AXIS_LEFTX, -20000, NEXT_PAD_LEFT},
        {SDL_CONTROLLER_AXIS_LEFTX, 20000, NEXT_PAD_RIGHT},
        {SDL_CONTROLLER_AXIS_LEFTX, 6000, 0},
        {SDL_CONTROLLER_AXIS_LEFTY, 32000, 0},
        {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -28000, 0},
        {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 10000, NEXT_PAD_C},
        {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 10000, NEXT_PAD_C | NEXT_PAD_A},
    };
    g_autoptr(Gamepads) pads = gamepads_new();
    SDL_Joystick *pad = virtual_pad_plug();
    g_assert_cmphex(gamepads_read(pads), ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        SDL_JoystickSetVirtualAxis(pad, moves[i].axis, moves[i].value);
        g_assert_cmphex(gamepads_read(pads), ==, moves[i].held);
    }
    virtual_pad_unplug(pad);
}

static void test_pads_come_and_go(void)
{
    g_autoptr(Gamepads) pads = gamepads_new();
    Gamepads *other_window = gamepads_new();
    g_assert_cmphex(gamepads_read(pads), ==, 0);
    SDL_Joystick *first = virtual_pad_plug(), *second = virtual_pad_plug();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    g_assert_cmphex(gamepads_read(other_window), ==, NEXT_PAD_LEFT);
    g_assert_cmphex(gamepads_read(pads), ==, NEXT_PAD_LEFT);
    gamepads_free(other_window);

    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_PRESSED);
    g_assert_cmphex(gamepads_read(pads), ==, 0);
    virtual_pad_unplug(first);
    g_assert_cmphex(gamepads_read(pads), ==, NEXT_PAD_RIGHT);
    virtual_pad_unplug(second);
    g_assert_cmphex(gamepads_read(pads), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pacer/any-display-rate", test_any_display_rate);
    g_test_add_func("/pacer/stall-is-forgiven", test_stall_is_forgiven);
    g_test_add_func("/keyboard/arrows-share-caps", test_arrows_share_caps);
    g_test_add_func("/keyboard/taps-and-repeats", test_taps_and_repeats);
    g_test_add_func("/keyboard/game-keys", test_game_keys);
    g_test_add_func("/gamepads/buttons", test_pad_buttons);
    g_test_add_func("/gamepads/axes", test_pad_axes);
    g_test_add_func("/gamepads/come-and-go", test_pads_come_and_go);
    return g_test_run();
}
