/* Where a lap's sections begin, by which a place is found again after an edit. */
#pragma once

#include "engine/track/lap.h"

/* Of guint: the first segment of each section, and then the number of segments. */
GBytes *lap_outline(const Lap *lap);
guint lap_outline_length(GBytes *outline);
/*
 * Positions are in segments. One keeps its share of its section or, where sections have come or
 * gone, of all that changed. One beyond either end of the lap stays as far beyond it.
 */
double lap_outline_map(GBytes *from, GBytes *to, double position);
