/* What the player's car runs into. */
#pragma once

#include "../system.h"

/* Sideways, from the last bump; it dies away. */
extern int16_t collide_push;

/* Forgets all that was taken, spilt or in the air. */
void collide_reset(void);
void collide_with_cars(void);
/* On reaching a new segment off the road, on a track with no features. Uses all four windows. */
void collide_with_scenery(void);
/* On any other track, in place of car_advance(), which it calls unless the way is barred. */
void collide_on_the_way(void);
