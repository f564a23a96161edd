/* The page of a track with FEATURE_GROUNDS. For the host, C and assembly. */
#pragma once

/* SegmentRecord.flags: from 1 to 15 segments, this one first, that have its look. */
#define SEGMENT_SAME_LOOK 0x3C
#define SEGMENT_SAME_LOOK_SHIFT 2

/* Its two sides are one plain ground, so its uncut windows can be shared. No other's can. */
#define LOOK_SHARED 0

#define FLOOR_TUNNEL 3 /* after the PAVED_ surfaces */
#define FLOORS 4
#define TRACK_GROUNDS 8 /* and one more, for the floor of a tunnel */
#define GROUND_BANDS 3
#define WAVE_PHASES 8
#define WAVE_TICKS 8 /* a phase */
#define WAVE_COPIES 31

#ifndef __ASSEMBLER__
#include <stdint.h>

/* A strip along the verge, such as surf or a kerbstone. */
typedef struct {
    uint8_t end; /* in 256ths of the half-width beyond the verge; no less than the one before */
    uint8_t index;
} GroundBand;

/* Indices are of the palette, on a light stripe. A row's pixel is that less its offset. */
typedef struct {
    uint8_t indices[249]; /* by half-width */
    uint8_t banded_from;  /* a half-width */
    GroundBand bands[GROUND_BANDS];
} GroundRecord;

typedef struct {
    uint8_t from, to; /* palette entries */
} WaveCopy;

typedef struct {
    uint8_t count;
    uint8_t unused;
    WaveCopy copies[WAVE_COPIES];
} WavePhase;

typedef struct {
    uint8_t offsets[2 * FLOORS][256]; /* for NextReg $70: light then dark, by half-width */
    GroundRecord grounds[TRACK_GROUNDS + 1];
    uint8_t floors[256], lefts[256], rights[256]; /* by look */
    WavePhase waves[WAVE_PHASES];
    uint8_t row_looks[2][256]; /* the racer's own: what each buffer's rows hold */
} GroundsPage;
#endif
