/* Laying a ground beside any stretch of road. */
#pragma once

#include "engine/track/planting.h"

/*
 * On SIDE_LEFT or SIDE_RIGHT. It splits the sections where the stretch ends, and joins parts that
 * nothing tells apart any more. The road and its objects stay exactly as they are.
 */
void track_paint_ground(Track *track, Stretch stretch, Side side, const char *ground);
