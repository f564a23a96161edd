/* What the player's car runs into. */
#pragma once

#include "../system.h"

/* Sideways, from the last bump; it dies away. */
extern int16_t collide_push;

void collide_with_cars(void);
/* On reaching a new segment. Uses windows 0 and 1. */
void collide_with_scenery(void);
