/* Closing a loop that someone has drawn, with as little harm to it as can be. */
#pragma once

#include "engine/track/track.h"

#define JOIN_SLIGHT_TURN 3.0 /* degrees, by which a bend may change unnoticed */

typedef struct {
    guint n_added; /* sections of joining road, at the end */
    int added_length;
    guint n_turned; /* sections whose turn has changed by half a degree or more */
    double largest_turn;
    gboolean reshapes; /* the road that was there changes enough to be noticed */
} Joining;

/*
 * A small gap is shared out along the road after the last pin. A larger one gets new road, unless
 * that would be a detour and changing the bends will do. The track must be valid. A failure says
 * why, and leaves it as it was.
 */
gboolean track_join_ends(Track *track, Joining *joining, GError **error);
