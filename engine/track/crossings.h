/* Where the plan runs over itself. */
#pragma once

#include "engine/track/lap.h"

#define LAP_MAX_CROSSINGS 64

typedef struct {
    guint first, second; /* segments */
} Crossing;

/* Returns how many it found, and stops when the array is full. */
guint lap_find_crossings(const Lap *lap, Crossing crossings[LAP_MAX_CROSSINGS]);
