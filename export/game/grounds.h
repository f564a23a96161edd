/* How a lap's grounds and surfaces are drawn: its Layer 2 palette, and the racer's page of them. */
#pragma once

#include "export/game/ground-inks.h"
#include "export/game/surroundings.h"

typedef struct {
    RoadInk inks[256];
    GroundsPage page; /* only with FEATURE_GROUNDS */
} Grounds;

/* Sets the look of each record. Fails if the lap has too many grounds. */
Grounds *grounds_new(const Lap *lap, const Theme *theme, SurroundingsRecord *records,
                     GError **error);
/* Sets SEGMENT_SAME_LOOK. */
void grounds_mark_runs(const SurroundingsRecord *records, guint n_segments,
                       SegmentRecord *segments);
