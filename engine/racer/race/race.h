/* The rules of a race: grid, countdown, laps, places and the clock. */
#pragma once

#include "../menus/menus.h"
#include "cars.h"

#define NO_BANNER 0xFF

extern uint8_t race_banner;
extern Results race_results;

/* These need the segments and the guides mapped. */
void race_start_on_grid(void);
/* With the player's car wherever Control has it, and the rivals just ahead. */
void race_start_here(void);
void race_tick(uint8_t input);
/* To a stage's clock. */
void race_add_seconds(uint8_t seconds);
/* Long enough after the finish for the results to be shown. */
bool race_is_over(void);

/* For cars.s. */
void race_line_crossed(Car *car);
