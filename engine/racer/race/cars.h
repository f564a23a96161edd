/* What all cars share: the routines of cars.s and gaps.s. For C and assembly. */
#pragma once

/* A Neighbour's gap and lane are never negative, since SDCC compares those twice as fast. */
#define GAP_LEVEL 12               /* in 8ths of a segment: the gap of a car exactly alongside */
#define GAP_CLOSE (GAP_LEVEL + 17) /* beyond this, only a car that is being caught matters */
#define NO_NEIGHBOUR 0xFF
#define LANE_MIDDLE 0x80

#ifndef __ASSEMBLER__
#include "../garage.h"
#include "../system.h"

/* The chosen car's, for every car in the race. */
extern HandlingRecord handling;

extern Car cars[MAX_CARS]; /* Control.cars */
extern Car player;         /* the first of them */

/* The high byte of a car's x, which is its place across the road as a Guide has it. */
#define lane_of(car) (((int8_t *)&(car)->place.x)[1])
#define pace_of(car) (((uint8_t *)&(car)->place.speed)[1])

extern uint8_t n_cars;

typedef struct {
    uint8_t gap; /* or NO_NEIGHBOUR, after the last */
    uint8_t lane;
    uint8_t speed; /* high byte */
    uint8_t number;
} Neighbour;

extern Neighbour neighbours[];

void gaps_measure_from(const CarPlace *origin);
/* In 64ths of a segment ahead, the shorter way round a circuit. Beyond 127 segments, just far. */
int16_t gap_to(const Car *car);
/* By laps, and then by place. Both are cars' numbers. */
bool car_is_ahead(uint8_t car, uint8_t other);
/*
 * Lists the cars with a gap below `reach`, at most 240, that are close or that this one would reach
 * in about the time that a swerve takes.
 */
void car_look_round(uint8_t reach, const Car *car);
/* One tick at its speed. True on a new segment. Calls race_line_crossed(). */
bool car_advance(Car *car);
/*
 * One tick of every rival, towards its target and the speed that its guide and cap allow. Uses
 * windows 2 and 3.
 */
void rivals_drive(void);
/* After `handling` has changed. */
void rivals_take_handling(void);
#endif
