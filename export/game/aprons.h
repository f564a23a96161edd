/* A stage's run-up and run-off: level, bare straights as wide as the ends that they join. */
#pragma once

#include "export/game/guide.h"

/* A circuit has no use for them, and is left alone. */
void aprons_write(const GuidedRoad *road, const Guide *guides, Aprons *aprons);

/* The lap's segment at a place counted on from the start line, or -1 on an apron. */
int segment_driven(const Lap *lap, int place);
