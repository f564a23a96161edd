/* The PC's keyboard as the Next's. */
#pragma once

#include "engine/next-glib/next-glib.h"

#define KEYBOARD_MAX_HELD 16

/* Starts as all zeros, and zeroing it lets go of everything. */
typedef struct {
    /* By hardware code, since Shift can change a key's symbol between its press and its release. */
    struct {
        guint keycode;
        NextKeys keys;
    } held[KEYBOARD_MAX_HELD];
    NextKeys tapped;
} Keyboard;

/* FALSE if the Next has no such key. */
gboolean keyboard_press(Keyboard *keyboard, guint keycode, guint keyval);
void keyboard_release(Keyboard *keyboard, guint keycode);
/* The keys for the next frame: those held, and those tapped too briefly for a frame to see. */
NextKeys keyboard_take(Keyboard *keyboard);
