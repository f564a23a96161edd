/* How the player's car was going at one moment. */
#pragma once

#include <glib.h>

#include "engine/racer/layout.h"

typedef struct {
    guint32 ticks; /* since the race began, or the lap */
    guint16 speed; /* as a CarPlace has it */
    guint16 clock; /* the ticks that a stage has left; 0 once they have had to be lent */
    gboolean brakes;
} Pace;

/* `before` is from a frame or so earlier in the same race. */
Pace pace_now(const Control *control, const Pace *before);
