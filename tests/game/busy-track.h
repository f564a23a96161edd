/* Tracks with things in the way, for property tests. */
#pragma once

#include "engine/track/track.h"

/* Hazards that leave a way through, and traffic. The same seed gives the same track. */
Track *busy_track(guint32 seed);
