/* The traffic near the player's car. All of these use window 3. */
#pragma once

#include "../traffic.h"
#include "cars.h"

extern TrafficRecord traffic;
extern Vehicle vehicles[MAX_VEHICLES];

#define lane_of_vehicle(vehicle) (((const int8_t *)&(vehicle)->x)[1])
#define target_of_place(place) ((place)*LANE_STEP - LANE_CENTRE * LANE_STEP)
#define for_each_vehicle(each) for (each = vehicles; each != vehicles + MAX_VEHICLES; each++)

/* Takes up the track's TrafficRecord. */
void traffic_load(void);
/* For a new race. A grid has an empty road ahead of it. */
void traffic_start(bool on_grid);
/* After all the cars have moved. Uses the other windows too. */
void traffic_tick(void);

/* These need FEATURE_WAYS. */
const Way *road_way(int16_t segment);
/* A nibble of Way.lanes. */
uint8_t place_of_lane(uint8_t lane, int16_t segment);
/* Shifts a target in one of the grid's two files to the cars' own side, clear of what is there. */
void traffic_move_into_way(Car *car);
/* In place of driver_think(). */
void traffic_think(Car *car);

/* For traffic.c. The first is false, and does nothing, if the tick holds anything of note. */
bool vehicle_cruise(uint8_t moved, Vehicle *vehicle);
void rivals_meet_things(void);
void rivals_forget_things(void);
