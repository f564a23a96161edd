/* The precomputed road rows and their palette. */
#pragma once

#include "engine/racer/layout.h"
#include "export/art/baked.h"

#define ROAD_ROW_BYTES 1024
/* From the centre to the grass, as a share of the half-width. */
#define ROAD_VERGE 1.25

/* A pixel is its fog level times ROAD_LEVEL_COLOURS plus a Surface, or this, the grass's fringe. */
#define SURFACE_FRINGE N_SURFACES

void road_palette(const ThemeColours *colours, Colour9 palette[256]);
/* For each fog level, the first whose grass looks the same in all of these themes. */
void road_find_same_grass(const ThemeColours *const *themes, guint n_themes,
                          guint8 first[ROAD_FOG_LEVELS]);

/* The row as the road article has it: centred on column 512, with grass to its ends. */
void road_draw_row(guint half_width, guint lanes, guint8 row[ROAD_ROW_BYTES]);

/* Both sets, with neighbours sharing the grass between them. */
typedef struct {
    GByteArray *pixels;
    guint centres[ROAD_SETS][256]; /* offsets into `pixels`, by key */
    guint8 grass[ROAD_SETS][256];
    guint8 extents[256];
} RoadRows;

void road_rows_init(RoadRows *rows, const ThemeColours *const *themes, guint n_themes);
void road_rows_clear(RoadRows *rows);

/* The racer's index of rows that are stored from `first_page` on. */
void road_rows_write_tables(const RoadRows *rows, guint first_page, guint8 *tables);
