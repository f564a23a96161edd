/* One clean lap of a recording that has others, or the way to and from the circuit. */
#pragma once

#include "engine/track/route/route.h"

#define OVERRUN 0.02 /* of the diagonal, by which a lap may pass its start */

typedef struct {
    double before, after; /* metres trimmed */
    double n_laps;        /* that the line made */
} LapTrim;

/* Cuts `points`, in metres and with no repeats, down to a closed lap if they hold one. */
LapTrim keep_one_lap(GArray *points, double diagonal);
