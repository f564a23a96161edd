/* What lies round each segment. For the host, C and assembly. */
#pragma once

/* TrackRecord.features. A frame spends nothing on those that its track lacks. */
#define FEATURE_GROUNDS 0x01 /* or a surface other than asphalt, or a tunnel */
#define FEATURE_WALLS 0x02   /* or a tunnel */
#define FEATURE_LIGHT 0x04   /* or weather, or a tunnel */
#define FEATURE_WEATHER 0x08
#define FEATURE_HAZARDS 0x10
#define FEATURE_TRAFFIC 0x20
/* With any of these, the track has a SurroundingsRecord for each segment. */
#define FEATURE_SURROUNDINGS (FEATURE_GROUNDS | FEATURE_WALLS | FEATURE_LIGHT | FEATURE_WEATHER)

/* SurroundingsRecord.sides: what each ground does to a car. A tunnel has walls on both sides. */
#define BESIDE_GRASS 0
#define BESIDE_SAND 1
#define BESIDE_WATER 2
#define BESIDE_PAVEMENT 3
#define BESIDE_WALL 4
#define BESIDE_MASK 0x0F
#define BESIDE_RIGHT_SHIFT 4

/* SurroundingsRecord.road */
#define PAVED_ASPHALT 0x00
#define PAVED_DIRT 0x01
#define PAVED_ICE 0x02
#define PAVED_MASK 0x03
#define FALLING_RAIN 0x04 /* neither falls in a tunnel */
#define FALLING_SNOW 0x08
#define FALLING_MASK 0x0C
#define IN_TUNNEL 0x80

#ifndef __ASSEMBLER__
#include <stdint.h>

/* As large as a SegmentRecord, so that the two lie at the same place in their pages. */
typedef struct {
    uint8_t sides;
    uint8_t road;
    uint8_t left, right; /* the theme's numbers of its grounds */
    uint8_t moods;       /* see moods.h */
    uint8_t look;        /* see grounds.h */
    uint8_t wall_run;    /* see walls/tables.h */
    uint8_t fade;        /* see moods.h */
} SurroundingsRecord;
#endif
