/* The cars that a game offers. For the host, C and assembly. */
#pragma once

#include "layout.h"

#define TABLES_GARAGE 0x0F80 /* the GarageRecord's offset in PAGE_TABLES */
#define GARAGE_CARS 4
#define CAR_NAME_LENGTH 16
/* A car's picture fills these pages of a buffer, and has its colours at the start of the first. */
#define PORTRAIT_FIRST_PAGE 1
#define PORTRAIT_PAGES 4

#ifndef __ASSEMBLER__
/*
 * Speeds in a byte are high bytes, of 2.16 km/h each. None may reach 256, a segment a tick, or the
 * car would miss what stands in its way. Gains are of speed, in a tick.
 */
typedef struct {
    uint16_t limit;     /* at which the engine stops pulling */
    uint16_t top_speed; /* a little more, which a tow leaves the car with */
    uint16_t launch;    /* low gear's gain at rest */
    uint8_t lug;        /* high gear's at rest */
    uint8_t pull;       /* high gear's from change_down on, plus the speed */
    uint8_t change_down;
    uint8_t near_limit; /* from here it creeps up to the limit */
    uint8_t change_up, low_gear_top;
    uint8_t top;
    uint8_t fastest; /* downhill */
    uint8_t nitro_top;
    uint8_t looseness; /* CAR_PULL, in 8ths */
    uint8_t revs;      /* for each step of speed in high gear, in 32nds */
    /* A rival has no gears, but gains more below a speed. */
    uint8_t rival_pull, rival_launch_speed, rival_launch;
} HandlingRecord;

typedef struct {
    HandlingRecord handlings[GARAGE_CARS];
    uint8_t n_cars; /* at least one */
    uint8_t page;   /* of the GarageIndex; 0 with only one */
} GarageRecord;

/* Part of a track's pages, as one car needs it. */
typedef struct {
    CupPiece target;
    PackedPiece packed;
} CarChange;

/* Its pieces follow it, and count their pages from its own. */
typedef struct {
    PackedPiece changes[MAX_TRACKS][GARAGE_CARS]; /* each is `version` CarChanges, not packed */
    PackedPiece portraits[GARAGE_CARS][PORTRAIT_PAGES];
    char names[GARAGE_CARS][CAR_NAME_LENGTH + 1];
} GarageIndex;
#endif
