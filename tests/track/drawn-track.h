/* Tracks such as people draw, unlike those of random-track.h, which live at the limits. */
#pragma once

#include "engine/track/lap.h"

/* Bends, most with a straight between them. Some are split, some slope, and all have objects. */
Track *drawn_road(GRand *rand, int n_segments);
/* The same, closed and level. */
Track *drawn_loop(GRand *rand, int n_segments);
