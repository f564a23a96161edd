/* Traffic, and the way past it and the hazards. For the host, C and assembly. */
#pragma once

#include "surroundings.h"

/* With either of these, the track has a Way for each segment, and a TrafficRecord. */
#define FEATURE_WAYS (FEATURE_HAZARDS | FEATURE_TRAFFIC)
#define WAYS_PER_PAGE 2048
#define SCENE_TRAFFIC 0x1FA0 /* the TrafficRecord's offset in the first scene page */
#define ADDRESS_VEHICLES 0xDE40

#define MAX_VEHICLES 6 /* on the road at once */
#define MAX_VEHICLE_LOOKS 8
#define TRAFFIC_SPEED 48 /* units a tick */

/* The lanes are numbered from the left. Oncoming traffic has the first two. */
#define TRAFFIC_LANES 4
#define ONCOMING_LANES 2
/* Where a lane runs is a nibble, in steps of LANE_STEP 16s of units from LANE_CENTRE. */
#define LANE_CLOSED 0
#define LANE_CENTRE 8
#define LANE_STEP 3

/* Way.width. The flag is of the next segment, which a car's nose has then reached. */
#define WAY_WIDTH_MASK 0x3F
#define WAY_THINGS 0x80

/* VehicleLook.turns */
#define TURNS_NONE 0
#define TURNS_MIRRORED 1
#define TURNS_OWN_LEFT 2

/* Vehicle.state */
#define VEHICLE_NONE 0
#define VEHICLE_DRIVING 1
#define VEHICLE_HALTING 2 /* for good, at a closed lane or behind one that has */

#ifndef __ASSEMBLER__
#include <stdint.h>

typedef struct {
    int8_t left;      /* for a racing car's centre, as a Guide's line is */
    uint8_t width;    /* from there to its right limit */
    uint8_t lanes[2]; /* a nibble for each of the traffic's, the low one first */
} Way;

/* Tables like a kind's, in the directory. */
typedef struct {
    uint16_t tail; /* straight; then turned right, and left, as `turns` says */
    uint16_t nose; /* 0 if it never comes the other way */
    uint8_t turns;
    uint8_t reach; /* a car this near across the road touches it, in 16s of units */
} VehicleLook;

typedef struct {
    uint8_t ways_page;
    uint8_t spacing;    /* mean segments between those that go one way */
    uint8_t absence;    /* the chance in 256 that one of them is left out */
    uint8_t n_vehicles; /* at once; 0 without traffic */
    uint8_t oncoming;
    uint8_t n_looks;
    VehicleLook looks[MAX_VEHICLE_LOOKS];
} TrafficRecord;

typedef struct {
    int16_t ahead; /* units from the tail of the player's car to its own near end */
    int16_t x;     /* as a CarPlace has it */
    int16_t segment;
    uint16_t steps; /* from its look, as are the next two */
    uint8_t turns;
    uint8_t reach;
    uint8_t fraction; /* of the segment, in units */
    int8_t speed;     /* units along the road in the last tick; negative if oncoming */
    int8_t target;    /* across it, as a Car's */
    uint8_t lane;
    uint8_t state;
    uint8_t is_oncoming;
} Vehicle;
#endif
