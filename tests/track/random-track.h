/* Valid tracks that reach the format's limits, for property tests. */
#pragma once

#include "engine/track/track.h"

#define RANDOM_TRACK_LONGEST 1024 /* segments; tests drive whole laps */

/* Uses only the kinds that every stock theme has. The same seed gives the same track. */
Track *random_track(guint32 seed);
