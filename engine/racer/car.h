/* The player's car. Its routines need the segments mapped. */
#pragma once

#include "system.h"

extern CarPlace car; /* Control.car */

/* -64 for full left lock to 64 for full right. */
extern int8_t car_steering;

void car_stand(uint16_t segment);
/* Moves it on by one video frame. */
void car_drive(uint8_t input);
/* The controls that keep it on the road as fast as the bends allow. */
uint8_t car_autopilot(void);
