/* How a rival, or the autopilot, picks its way. */
#pragma once

#include "cars.h"

/* Across the road, in 16s of units. All lanes here are as a Neighbour has them. */
#define TOUCHING 10
#define PASSING 12
/* Gaps, likewise. */
#define ALONGSIDE (GAP_LEVEL + 10)
#define FOLLOWING (GAP_LEVEL + 11)

#define overlap(a, b) ((uint8_t)((uint8_t)((a) - (b)) + TOUCHING) <= 2 * TOUCHING)

/* Sets the car's target and cap. */
void driver_think(Car *car);
