/* The objects that any car meets. These routines use all four windows. */
#pragma once

#include "../hazards.h"
#include "cars.h"

#define MET(thing) (1 << (thing))
#define MET_ANYTHING_NEAR 0x40 /* there is more than scenery on that segment, touched or not */
#define MET_SCENERY 0x80       /* something solid beside the road */

/* Puts back whatever has been taken. */
void things_reset(void);
/*
 * What the car's width touches at the start of the segment `ahead` of its own; its nose reaches
 * the next one's as it enters its own. Takes away a cone or a pickup, and launches it off a ramp.
 */
uint8_t things_meet(const Car *car, uint8_t ahead);
/*
 * For the player's car, which is about to hit a solid thing two segments ahead: the nearest place
 * within `room` of the centre from which it can go on. If there is none, the thing is knocked down.
 */
int16_t things_make_way(int16_t room);
/* For scenery.s, in place of sprite_draw(), when `things_object` may have been taken. */
void things_draw_marked(uint8_t boundaries_before, uint16_t image);
extern const ObjectRecord *things_object;
