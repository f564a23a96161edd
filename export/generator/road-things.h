/* Hazards and pickups, placed where a driver has a fair chance with them. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

/* On a valid track that has its surroundings. A difficulty of 0 places only nitro. */
void road_things_place(Track *track, const Theme *theme, guint32 seed, guint difficulty,
                       gboolean has_cones);
/* A few clocks along a stage. A circuit gets none. */
void road_things_place_clocks(Track *track, const Theme *theme, guint32 seed);
