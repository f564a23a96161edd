/* The car that the player has chosen, which is Control.car. These clobber every window. */
#pragma once

#include "../system.h"

uint8_t garage_count(void);
/* Takes up its handling, and lays its art and guides over the track's. True if that took time. */
bool own_car_bring(void);
/* Draws its name and picture in buffer A, over the copy of the backdrop in buffer B. */
void own_car_draw(void);
/* Makes that copy. */
void own_car_keep_backdrop(void);
