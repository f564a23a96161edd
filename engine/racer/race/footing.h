/* What is under and beside the player's car. A track with no features needs only the reset. */
#pragma once

#include "../system.h"

/* Off the road, a car that is faster than this high byte loses so much speed in each tick. */
extern uint8_t footing_top;
extern uint16_t footing_drag;
extern bool footing_in_tunnel;
/* Ticks until the tyres are clean of oil. */
extern uint8_t footing_slip;

void footing_reset(void);
/* At the start of a tick. Gives a bend's pull as it is felt here. Uses window 3. */
int16_t footing_feel(int16_t pull);
/* How much of the engine's or the brakes' work gets to the road. */
int16_t footing_bite(int16_t gain);
/* The move sideways, which lags the wanted one on a loose surface. */
int16_t footing_slide(int16_t wanted);
/* After the car has moved sideways: a wall holds it in, and water ends its run. */
void footing_keep_in(void);
/* Whether it is outside a wall that begins two segments ahead. Uses window 3. */
bool footing_meets_wall(void);
/* Takes back the last `overlap` of the move sideways, with sparks. */
void footing_scrape(int16_t overlap);
/* One of WAKE_. */
uint8_t footing_wake(void);
