/* The time and checkpoints of an imported stage. */
#pragma once

#include "engine/track/track.h"

/* Makes a valid track a stage that a steady driver finishes with some seconds in hand. */
void track_set_clock(Track *track);
