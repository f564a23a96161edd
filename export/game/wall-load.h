/* What walls and tunnels take from a view, and what they do to its scenery. */
#pragma once

#include "export/art/theme.h"
#include "export/game/scenery.h"

#define WALL_LOAD_CYCLES 1000 /* the unit of a WallLoad's */

/* All zeros if no wall is in view. */
typedef struct {
    guint16 cycles;
    /* One more than the distance of the nearest wall on each side, or 0. */
    guint8 left, right;
} WallLoad;

/* For a camera on each segment; NULL if the lap has no walls. It also sets each item's
 * `is_screened`, and takes the reach from those that could never be seen. */
WallLoad *wall_loads(const Lap *lap, const Theme *theme, SceneryItem *items);
/* The cycles left for scenery, given what there would be without walls and what the road takes. */
float wall_load_leaves(const WallLoad *load, float cycles, float road_cycles);
/* What an object costs more, for having to be tried against the walls or cut to them. */
float wall_load_hiding(const WallLoad *load, const SceneryItem *item, guint distance);
