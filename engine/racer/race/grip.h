/* How well tyres hold, by surface and weather. For the host too. */
#pragma once

#include "../surroundings.h"

/* A bend's pull is divided by a grip, and braking is multiplied by it. */
#define FULL_GRIP 128

/* Tables by these bits of SurroundingsRecord.road: asphalt, dirt and ice, in each weather. */
#define GRIP_MASK (PAVED_MASK | FALLING_MASK)
/* clang-format off */
#define GRIP_TABLE(entry) {                  \
    entry(128), entry(100), entry(72), 0,    \
    entry(110), entry(88),  entry(64), 0,    \
    entry(96),  entry(80),  entry(64), 0}
/* clang-format on */
#define GRIP_ITSELF(grip) (grip)
#define GRIPS GRIP_TABLE(GRIP_ITSELF)
