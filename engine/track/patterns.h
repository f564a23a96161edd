/* Ready-made arrangements of things on the road. */
#pragma once

#include "engine/track/planting.h"

#define CONE_KIND "cone"
#define BARRIER_KIND "barrier"
#define BUOY_KIND "buoy"
#define PATTERN_SHORTEST 24 /* segments */

/*
 * Each replaces what stands on a stretch of road, which is at least PATTERN_SHORTEST long, and
 * leaves a lane or more open all along it. `side` is SIDE_LEFT or SIDE_RIGHT.
 */
typedef void (*RoadPattern)(Track *track, Stretch stretch, Side side);

/* Lines of cones that close one half of the road and then the other, starting with `side`. */
void pattern_slalom(Track *track, Stretch stretch, Side side);
/* Cones that lead traffic out of that side's outer lane, and barriers in it. */
void pattern_roadworks(Track *track, Stretch stretch, Side side);
