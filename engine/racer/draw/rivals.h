/* The routines of rivals.s. */
#pragma once

#include "../system.h"

/* Those of the race, and any ghost. */
extern uint8_t n_cars_shown;

/* From the track's art. */
extern uint16_t rival_steps;
extern uint8_t rivals_turn_left;
extern uint8_t rival_liveries[MAX_CARS];

/* Finds and sorts those in view. `lag` is how far the picture is behind the last tick. */
void rivals_project(uint8_t lag);
/* Near to far, with the scenery that stands between them. */
void rivals_draw(void);
