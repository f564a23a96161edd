/* How the player's car pulls and holds the road: the routines of handling.s. For C and assembly. */
#pragma once

#define DRAG 45

#ifndef __ASSEMBLER__
#include "cars.h"

/* What the engine adds to the speed in a tick, in the present gear. */
int16_t engine_gain(void);
/* Up to 255, at the red line. */
uint8_t engine_revs(void);
/* Sideways, in a tick at the present speed on dry asphalt. */
int16_t bend_pull(int16_t curve);
#endif
