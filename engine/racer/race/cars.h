/* What all cars share: the routines of cars.s, which need the segments and the guides mapped. */
#pragma once

#include "../system.h"

extern Car cars[MAX_CARS]; /* Control.cars */
extern Car player;         /* the first of them */

/* The high byte of a car's x, which is its place across the road as a Guide has it. */
#define lane_of(car) (((int8_t *)&(car)->place.x)[1])
#define pace_of(car) (((uint8_t *)&(car)->place.speed)[1])

extern uint8_t n_cars;

typedef struct {
    int8_t gap; /* ahead, in 8ths of a segment */
    int8_t lane;
    uint8_t speed; /* high byte */
    uint8_t number;
} Neighbour;

extern Neighbour neighbours[MAX_CARS];

void gaps_measure_from(const CarPlace *origin);
/* In 64ths of a segment ahead, the shorter way round a circuit. Beyond 127 segments, just far. */
int16_t gap_to(const Car *car);
/* Lists the cars from just behind this one to `reach` ahead, and gives their number.
 * Gaps are then measured from it. */
uint8_t car_look_round(uint8_t reach, const Car *car);
/* One tick at its speed. True on a new segment. Calls race_line_crossed(). */
bool car_advance(Car *car);
/* One tick of every rival, towards its target and the speed that its guide and cap allow. */
void rivals_drive(void);
