/* What outlasts a race, and the file that keeps it. For the host, C and assembly. */
#pragma once

#define PAGE_SAVES 9
#define SAVE_MARK "Chicane save 1\n"

#define N_CONTROLS 8
#define N_INITIALS 3

#define DIFFICULTY_NORMAL 0
#define DIFFICULTY_HARD 1
#define DIFFICULTY_EASY 2
#define N_DIFFICULTIES 3

#define GEARBOX_EITHER 0 /* automatic until the player changes gear */
#define GEARBOX_AUTOMATIC 1
#define GEARBOX_MANUAL 2
#define N_GEARBOXES 3

#define RECORDS_OF_RACES 0
#define RECORDS_OF_TRIALS 1
#define RECORD_PLACES 5

/* Both are more than a game has tracks, so those of a road that is taken out last a while. */
#define SAVED_ROADS 30
#define SAVED_GHOSTS 23

#define GHOST_SAMPLES 848
#define SECTOR_SIZE 512
#define SYSTEM_STACK_BYTES 512

#ifndef __ASSEMBLER__
#include "layout.h"

typedef struct {
    char mark[sizeof SAVE_MARK];
    char file_name[32];
} SaveHeader;

typedef struct {
    uint8_t keys[N_CONTROLS]; /* by the bit of INPUT_; five times the half-row, plus the bit */
    uint8_t difficulty;
    uint8_t gearbox;
    uint8_t music_off, effects_off;
    uint8_t race_tune;
    char initials[N_INITIALS]; /* the last that were given */
} Options;

typedef struct {
    uint16_t ticks; /* 0 for none */
    char initials[N_INITIALS];
    uint8_t unused;
} BestTime;

typedef struct {
    uint32_t road; /* 0 for none */
    BestTime tables[2][RECORD_PLACES];
} RoadRecords;

/* The file has this twice, and then the ghosts. No two parts share a sector. */
typedef struct {
    SaveHeader header;
    Options options;
    RoadRecords roads[SAVED_ROADS];
    uint8_t unused[62];
    uint16_t crc;
} Save;

/* A lap, sampled at a pace that depends only on the road's length. */
typedef struct {
    uint32_t road;
    uint16_t ticks;
    int16_t segment; /* where it starts, as in a CarPlace */
    uint16_t fraction;
    int16_t x;
    uint16_t n_samples;
    uint16_t advances[GHOST_SAMPLES]; /* units since the sample before */
    int8_t places[GHOST_SAMPLES];     /* across the road, in 8s of units */
    uint16_t crc;
} Ghost;

/* Export sets `header` and `roads`, and leaves zeros in the rest. */
typedef struct {
    Save save;
    Ghost one_ghost, other_ghost; /* they take turns to be the best lap and the present one */
    SaveHeader header;
    uint32_t roads[MAX_TRACKS]; /* a number for each track that changes with its road */
    SaveHeader found;           /* on the card */
    uint32_t found_road;
    uint8_t ghost_colours[16];
    uint8_t system_stack[SYSTEM_STACK_BYTES];
} SavesPage;

_Static_assert(sizeof(Save) % SECTOR_SIZE == 0 && sizeof(Ghost) % SECTOR_SIZE == 0, "see Save");
_Static_assert(2L * sizeof(Save) + 1L * SAVED_GHOSTS * sizeof(Ghost) < 0x10000L,
               "offsets are words");
#endif
