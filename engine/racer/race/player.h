/* The player's car. Its routines need the segments and the guides mapped. */
#pragma once

#include "cars.h"

#define FULL_LOCK 64

/* From -FULL_LOCK, left, to FULL_LOCK. */
extern int8_t player_steering;
extern bool player_braking, player_skidding, player_on_grass, player_shifts;
/* Ticks until it has recovered from a crash. */
extern uint8_t player_crashed;
/* How it moved in the last tick. */
extern uint16_t player_step;
extern int16_t player_sidestep;

/* For a new race. */
void player_reset(void);
void player_change_gear(void);
/* One tick under these controls. */
void player_drive(uint8_t input);
/* One tick towards its target, which driver_think() sets. */
void player_drive_itself(void);
void player_sound(bool revving);
