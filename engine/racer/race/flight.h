/* Cars in the air. */
#pragma once

#include "cars.h"

/* In ticks. Both are 0 on the ground, and a quarter of their product is the height in units. */
typedef struct {
    uint8_t flown, left;
} Flight;

extern Flight flights[MAX_CARS]; /* by number */
extern bool anyone_flies;

void flight_from_ramp(const Car *car);
/* On a new segment, with FEATURE_CRESTS. Uses window 2. */
void flight_try_crest(const Car *car);
/* One tick of them all. */
void flights_advance(void);
void flights_reset(void);
