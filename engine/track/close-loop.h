/* Making the plan meet itself. */
#pragma once

#include "engine/track/lap.h"

#define LAP_CLOSED_DISTANCE (LAP_SEGMENT_LENGTH / 4)

/* From the lap's end to its start. */
typedef struct {
    double distance; /* units */
    double angle;    /* degrees, -180 to 180 */
} LoopGap;

LoopGap lap_gap(const Lap *lap);
/* Within a quarter of a segment and a tenth of a degree. */
gboolean gap_is_closed(LoopGap gap);
gboolean lap_is_closed(const Lap *lap);

/*
 * Changes only curves, by the least sum of squares along the road that it can find. Straights
 * stay straight unless bending them at least halves the change. A failure says why, and leaves the
 * track as it was.
 */
gboolean track_close_loop(Track *track, GError **error);
