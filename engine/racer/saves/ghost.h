/* A time trial, and the ghost of the best lap. It is drawn as the first rival, but is in no race.
 */
#pragma once

#include "../system.h"

extern bool is_time_trial;
/* In ticks, through any restarts. Whoever begins a trial sets it to 0. */
extern uint16_t trial_best;

/* These two clobber window 3. On the grid, and after the player has moved. */
void ghost_start(void);
void ghost_tick(void);
/* After the sprites' palette has been loaded. Clobbers window 3. */
void ghost_paint(void);
