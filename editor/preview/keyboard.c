#include "editor/preview/keyboard.h"

#include <gdk/gdk.h>

static NextKeys keys_for(guint keyval)
{
    gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
    const char *name = enter ? "enter" : gdk_keyval_name(keyval);
    return name ? next_keys_from_name(name) : 0;
}

gboolean keyboard_press(Keyboard *keyboard, guint keycode, guint keyval)
{
    NextKeys keys = keys_for(keyval);
    if (!keys)
        return FALSE;
    keyboard_release(keyboard, keycode); /* a held key repeats its press */
    keyboard->tapped |= keys;
    for (int i = 0; i < KEYBOARD_MAX_HELD; i++) {
        if (!keyboard->held[i].keys) {
            keyboard->held[i].keycode = keycode;
            keyboard->held[i].keys = keys;
            break;
        }
    }
    return TRUE;
}

void keyboard_release(Keyboard *keyboard, guint keycode)
{
    for (int i = 0; i < KEYBOARD_MAX_HELD; i++)
        if (keyboard->held[i].keycode == keycode)
            keyboard->held[i].keys = 0;
}

NextKeys keyboard_take(Keyboard *keyboard)
{
    NextKeys keys = keyboard->tapped;
    keyboard->tapped = 0;
    for (int i = 0; i < KEYBOARD_MAX_HELD; i++)
        keys |= keyboard->held[i].keys;
    return keys;
}
