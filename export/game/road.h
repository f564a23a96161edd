/* The precomputed road rows and their palette. */
#pragma once

#include "engine/racer/layout.h"
#include "export/art/baked.h"

#define ROAD_ROW_BYTES 1024
/* From the centre to the grass, as a share of the half-width. */
#define ROAD_VERGE 1.25

/* A pixel is its fog level times ROAD_LEVEL_COLOURS plus a Surface, or this, the grass's fringe. */
#define SURFACE_FRINGE N_SURFACES

typedef struct {
    Colour9 colours[256];
    guint8 grass[ROAD_FOG_LEVELS]; /* the first level whose grass has the same colours */
} RoadPalette;

void road_palette_init(RoadPalette *palette, const ThemeColours *colours);

/* The row as the road article has it: centred on column 512, with grass to its ends. */
void road_draw_row(guint half_width, guint lanes, guint8 row[ROAD_ROW_BYTES]);

/* Both sets, with neighbours sharing the grass between them. */
typedef struct {
    GByteArray *pixels;
    guint centres[ROAD_SETS][256]; /* offsets into `pixels`, by key */
    guint8 grass[ROAD_SETS][256];
    guint8 extents[256];
} RoadRows;

void road_rows_init(RoadRows *rows, const RoadPalette *palette);
void road_rows_clear(RoadRows *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RoadRows, road_rows_clear)

/* The racer's index of rows that are stored from `first_page` on. */
void road_rows_write_tables(const RoadRows *rows, guint first_page, guint8 *tables);
