/* The player's car. Its routines need the segments and the guides mapped. */
#pragma once

#include "cars.h"

#define FULL_LOCK 64
#define CRASH_TICKS 56
#define CRASH_HOP_END 32   /* of those left */
#define LEAST_WAKE_SPEED 4 /* a high byte */

/* One unsigned comparison in place of two signed ones. */
#define is_beyond(value, limit) ((uint16_t)((value) + (limit)) > (uint16_t)(2 * (limit)))

/* From -FULL_LOCK, left, to FULL_LOCK. */
extern int8_t player_steering;
extern bool player_braking, player_skidding, player_off_road, player_shifts;
/* Thrown by a ramp, and so clear of everything. A hop over a crest leaves it in control. */
extern bool player_flying;
/* Ticks until it has recovered from a crash. */
extern uint8_t player_crashed;
extern uint8_t player_road_width; /* as a SegmentRecord has it */
extern uint8_t player_wake;       /* one of WAKE_ */
/* How it moved in the last tick. */
extern uint16_t player_step;
extern int16_t player_sidestep;

/* For a new race. */
void player_reset(void);
void player_change_gear(void);
/* It spins to a halt, and is slid towards the road meanwhile. */
void player_crash(uint8_t ticks);
/* After player_crash(): it is slid only once it has landed, and to this x or well onto the road. */
void player_return_to(int16_t x);
void player_return_to_road(void);
/* One tick under these controls. */
void player_drive(uint8_t input);
/* One tick towards its target, which driver_think() sets. */
void player_drive_itself(void);
void player_sound(bool revving);
