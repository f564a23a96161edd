/* Scenery for a whole track at once. */
#pragma once

#include "engine/track/track.h"

#define DRESS_MAX_DENSITY 100
#define DRESS_DEFAULT_DENSITY 80

/*
 * Replaces the objects of a valid track. A density of 0 leaves only the start gantry, a stage's
 * arches and the chevrons. A track whose theme is not a stock one is left as it is.
 */
void track_dress(Track *track, guint32 seed, int density);
