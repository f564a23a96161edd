/* The precomputed road rows. */
#pragma once

#include "engine/next/next.h"
#include "engine/racer/layout.h"
#include "export/art/baked.h"

#define ROAD_ROW_BYTES 1024
/* From the centre to the grass, as a share of the half-width. */
#define ROAD_VERGE 1.25

/* A pixel is its fog level times ROAD_LEVEL_COLOURS plus a Surface, or this, the grass's fringe. */
#define SURFACE_FRINGE N_SURFACES

guint road_fog_level(guint half_width);
/* In the middle of a fog level. */
double road_level_half_width(double level);

/* The row as the road article has it: centred on column 512, with grass to its ends. */
void road_draw_row(guint half_width, guint lanes, guint8 row[ROAD_ROW_BYTES]);

/* The left half of every row, in both lane sets. No track or theme changes them. */
typedef struct {
    guint8 pixels[ROAD_PAGES * NEXT_PAGE_SIZE];
    guint starts[ROAD_SETS][ROAD_ROWS]; /* offsets into `pixels` */
} RoadRows;

const RoadRows *road_rows(void);

/* The racer's index of rows that are stored from `first_page` on. */
void road_rows_write_tables(const RoadRows *rows, guint first_page, guint8 *tables);
