/* The rivals in the picture. */
#pragma once

#include "../system.h"

/* Finds where they stand in the view. Uses window 3. */
void rivals_project(uint16_t lag);
/* Draws them in turn with the scenery that is nearer, and needs its windows. */
void rivals_draw(void);
