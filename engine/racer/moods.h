/* A track's colours in each of its lights and weathers. For the host, C and assembly. */
#pragma once

#include "layout.h"

/* SurroundingsRecord.moods has two slots of the LightPages, the stronger in its low half. */
#define MOOD_SLOT_MASK 0x0F
#define MOOD_OTHER_SHIFT 4
/* SurroundingsRecord.fade */
#define FADE_SHARE 0x07 /* the weaker mood's, in eighths: 0 to 4 */
#define FADE_HEADLIGHTS 0x08
#define FADE_STARS_SHIFT 4 /* how many of the STAR_TILES show */
/* Both bytes are the same for this many segments, from a multiple of it. */
#define FADE_STEP_SEGMENTS 8
#define FADE_STEPS 8

#define STAR_TILES 8
#define STAR_FIRST_TILE 404
#define STAR_PALETTE 11
/* Each tile has one star: this byte of it is STAR_INK, or 0 by day. */
#define STAR_BYTE(star) ((star)*32 + (((star)*13 + 5) & 31))
#define STAR_INK(star) (1 + (star) / 2)

/* The cells of LightPages.image, in order. */
#define FALL_SLANTS 4
#define FALL_CELLS (2 * FALL_SLANTS) /* far ones, then near ones */
#define CELLS_OF_RAIN 0
#define CELLS_OF_SNOW FALL_CELLS
#define CELLS_OF_BEAM (2 * FALL_CELLS) /* its left half, row by row */
#define LIGHT_CELLS (CELLS_OF_BEAM + 4)
#define FALL_SPRITES 16
#define BEAM_SPRITES 8

/* Where each palette starts among a mood's colours. */
#define MOOD_ROAD 0
#define MOOD_SPRITES 256
#define MOOD_PANORAMA 512
#define MOOD_SKY 640
#define MOOD_COLOURS 768
/* Blended: pairs for NextReg $44, then the sky in bytes, and one that the blender overruns by. */
#define BLENDED_SIZE (MOOD_SKY + MOOD_COLOURS + 1)
#define MAX_MOODS 10

/* A tunnel lights the sprite palettes of the cars, and the last two, of what stands in the road. */
#define TUNNEL_FIRST_ENTRIES 64
#define TUNNEL_LAST_ENTRIES 32

#ifndef __ASSEMBLER__
/* Spread out, so that a channel of each of two makes an index with little shifting. */
typedef struct {
    uint8_t red_green; /* RRRGGG00 */
    uint8_t blue;      /* BBBBBB00: twice over */
} MoodColour;

/* One page holds five moods. */
typedef struct {
    /* By AAABBBSS: level A with S + 1 eighths of level B, as LLLLLLLL repeating its three bits. */
    uint8_t mixes[256];
    uint8_t in_tunnel[2 * (TUNNEL_FIRST_ENTRIES + TUNNEL_LAST_ENTRIES)]; /* pairs for NextReg $44 */
    uint16_t image;                                                      /* in the directory */
    uint8_t unused[254 - 2 * (TUNNEL_FIRST_ENTRIES + TUNNEL_LAST_ENTRIES)];
    MoodColour moods[MAX_MOODS * MOOD_COLOURS];
} LightPages;
#endif
