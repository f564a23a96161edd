/* The pages of a track with walls or tunnels. For the host and the assembly. */
#pragma once

#define WALL_HEIGHT 450 /* in units; a tunnel's ceiling is as high */
/* Over the last segments of the view it sinks to nothing, so that a wall rises out of the haze. */
#define WALL_SINKING_SEGMENTS 15
/* Outlines are worked out for each pair of screen rows. */
#define WALL_PAIRS 84
#define WALL_SKY_PAIRS 56 /* that can be sky or ceiling */

/* Two banks: a WallTables, and then two buffers of a Layer 2 row for each of those. */
#define WALL_PAGES 4
#define WALL_FIRST_ROW 16

/* A pixel of a wall is its own column's number. Multiples of 16 are kept for these instead. */
#define WALL_INK_CLEAR 0
#define WALL_INK_LAMP 16
#define WALL_INK_PORTAL 32
#define WALL_INK_HILL 48 /* and the next two */

/* The tilemap has the same pixels, in the rows between the panorama and the panel. */
#define WALL_FIRST_TILE 430
#define WALL_MAP_ROW 16
#define WALL_MAP_ROWS 8

#define WALL_LEVELS 8 /* of distance */
#define WALL_SHADES 3
/* Each material has a colour for each level and shade. */
#define MATERIAL_LINING 0  /* lit, unlit, a rib */
#define MATERIAL_CEILING 1 /* lit, unlit, a lamp */
#define MATERIAL_HILL 2    /* from its foot up */
#define MATERIAL_PORTAL 3  /* nothing, the wings, the frame */
#define MATERIAL_GROUNDS 4 /* the first: light, dark, a rib or an end */
#define WALL_MATERIALS 16
#define WALL_GROUNDS 16
#define WALL_LIGHTS 48

/* SurroundingsRecord.wall_run: the segments from here that are alike, less one, and how rough. */
#define WALL_RUN_MASK 0x3F
#define WALL_ROUGHNESS_SHIFT 6
#define WALL_ROUGHNESSES 4
#define WALL_LONGEST_PIECE 16
/* In a hurry no road is rougher than this, and pieces are four times as long from this distance. */
#define WALL_HURRIED_ROUGHNESS 1
#define WALL_FIRST_HURRIED 10

/* A frame follows the walls until it has spent this: 1 on each piece, 2 on each change of kind. */
#define WALL_EFFORT 48
#define WALL_CUT_REACH 20 /* further off, a sprite that is partly hidden is left out */
#define WALL_MASKS 4      /* sprites that a frame can cut to an outline */

#define HILL_STEPS 64
#define HILL_STEP_UNITS 18
#define HILL_WIDTH_UNITS 32

#ifndef __ASSEMBLER__
#include <stdint.h>

typedef struct {
    uint8_t colours[WALL_LEVELS][WALL_SHADES][2]; /* as for NextReg $44 */
} WallMaterial;

/* As in a SurroundingsRecord. */
typedef struct {
    uint8_t moods, share;
} WallLight;

/* The arrays by pair hold, in their upper halves, what each buffer's rows now show. */
typedef struct {
    uint8_t columns[512]; /* the palette */
    uint8_t numbers[256]; /* a row that is all wall */
    uint8_t left[256];    /* pixels of wall, in from that side */
    uint8_t span_start[256], span_end[256];
    uint8_t right[256];
    uint8_t ink[256];   /* of the span between the walls; 0 for none */
    uint8_t cover[128]; /* a colour in place of the sky's, XOR the transparent one; or 0 */
    uint8_t levels[64]; /* by distance, as offsets into a WallMaterial */
    uint8_t hill_shades[HILL_STEPS];
    uint8_t hill_left[HILL_STEPS], hill_right[HILL_STEPS];
    uint8_t piece_masks[WALL_ROUGHNESSES * 64]; /* by distance: the longest piece, less one */
    uint8_t material_of_ground[WALL_GROUNDS];
    WallMaterial materials[WALL_MATERIALS];
    /* With several moods, one more page has the materials from MATERIAL_HILL on in each of these.
     */
    WallLight lights[WALL_LIGHTS];
    uint16_t light_size;
    uint8_t n_lights;
    uint8_t unused;
} WallTables;
#endif
