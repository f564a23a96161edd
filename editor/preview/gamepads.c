#include "editor/preview/gamepads.h"

#include "editor/preview/sdl.h"

/* Clear of a worn stick's drift, and of a finger resting on a trigger. */
#define STICK_TRAVEL (SDL_JOYSTICK_AXIS_MAX / 3)
#define TRIGGER_TRAVEL (SDL_JOYSTICK_AXIS_MAX / 4)

struct Gamepads {
    GPtrArray *open; /* of SDL_GameController; NULL if SDL cannot read pads here */
};

static const struct {
    SDL_GameControllerButton button;
    NextPadButtons meaning;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, NEXT_PAD_LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, NEXT_PAD_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, NEXT_PAD_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, NEXT_PAD_DOWN},
    {SDL_CONTROLLER_BUTTON_A, NEXT_PAD_C},
    {SDL_CONTROLLER_BUTTON_X, NEXT_PAD_A},
    {SDL_CONTROLLER_BUTTON_B, NEXT_PAD_B},
    {SDL_CONTROLLER_BUTTON_START, NEXT_PAD_START},
};

/* The stick's other axis is left out: up and down would work the pedals in the middle of a turn. */
static const struct {
    SDL_GameControllerAxis axis;
    int sign, travel;
    NextPadButtons meaning;
} axes[] = {
    {SDL_CONTROLLER_AXIS_LEFTX, -1, STICK_TRAVEL, NEXT_PAD_LEFT},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, STICK_TRAVEL, NEXT_PAD_RIGHT},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, TRIGGER_TRAVEL, NEXT_PAD_C},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, TRIGGER_TRAVEL, NEXT_PAD_A},
};

static void close_pad(gpointer pad)
{
    SDL_GameControllerClose(pad);
}

Gamepads *gamepads_new(void)
{
    Gamepads *pads = g_new0(Gamepads, 1);
    if (!sdl_start(SDL_INIT_GAMECONTROLLER))
        return pads;
    /* Pads are polled, so their events would only pile up. */
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    pads->open = g_ptr_array_new_with_free_func(close_pad);
    return pads;
}

void gamepads_free(Gamepads *pads)
{
    if (pads->open) {
        g_ptr_array_unref(pads->open);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    g_free(pads);
}

static void follow_plugs(Gamepads *pads)
{
    for (guint i = pads->open->len; i--;)
        if (!SDL_GameControllerGetAttached(pads->open->pdata[i]))
            g_ptr_array_remove_index(pads->open, i);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (g_ptr_array_find(pads->open, pad, NULL) || !SDL_IsGameController(i))
            continue;
        pad = SDL_GameControllerOpen(i);
        if (pad)
            g_ptr_array_add(pads->open, pad);
    }
}

static NextPadButtons read_pad(SDL_GameController *pad)
{
    NextPadButtons held = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (SDL_GameControllerGetButton(pad, buttons[i].button))
            held |= buttons[i].meaning;
    for (gsize i = 0; i < G_N_ELEMENTS(axes); i++)
        if (SDL_GameControllerGetAxis(pad, axes[i].axis) * axes[i].sign > axes[i].travel)
            held |= axes[i].meaning;
    return held;
}

NextPadButtons gamepads_read(Gamepads *pads)
{
    if (!pads->open)
        return 0;
    SDL_GameControllerUpdate();
    follow_plugs(pads);
    NextPadButtons held = 0;
    for (guint i = 0; i < pads->open->len; i++)
        held |= read_pad(pads->open->pdata[i]);
    /* No real pad can give both, and the racer would take it for no pad at all. */
    NextPadButtons both_ways = NEXT_PAD_LEFT | NEXT_PAD_RIGHT;
    return (held & both_ways) == both_ways ? held & ~both_ways : held;
}
