/* The PC's game pads, which may come and go, as one MD pad on the Next. */
#pragma once

#include "engine/next-glib/next-glib.h"

typedef struct Gamepads Gamepads;

Gamepads *gamepads_new(void);
void gamepads_free(Gamepads *pads);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Gamepads, gamepads_free)

/* What is held now, on any of them. */
NextPadButtons gamepads_read(Gamepads *pads);
