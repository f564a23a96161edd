/* A drawing at every size that the game shows, still in full colour. */
#pragma once

#include "export/art/baked.h"
#include "export/art/drawing.h"
#include "export/art/sampler.h"

/* Steps past the last one are drawn only to be magnified. */
#define LADDER_N_STEPS (BAKED_N_STEPS + (BAKED_MAX_MAGNIFY + 1) * BAKED_STEPS_PER_OCTAVE)
/* In units: the longest side that is sure to fit one cell, with an octave of steps to spare. */
#define LADDER_SMALLEST_DRAWING 8
#define LADDER_LARGEST_DRAWING 8000

/* A drawing on a grid of cells. Each pixel's coverage is all or nothing. */
typedef struct {
    int columns, rows;
    guint n_cells; /* that are not empty */
    Sample *pixels;
    Colour9 *lit; /* each pixel's colour at night, or 0; NULL if the drawing has no glow */
} Raster;

typedef struct {
    int largest_step;
    Raster rasters[LADDER_N_STEPS]; /* those that some step shows */
} Ladder;

/* Returns FALSE if it needs more than `max_cells`, or a larger grid than an image may have. */
gboolean raster_draw(Raster *raster, const Sampler *sampler, double width, double height,
                     guint max_cells);
/* In pixels. */
int raster_area(const Raster *raster);
void raster_clear(Raster *raster);

void ladder_build(Ladder *ladder, const Drawing *drawing, guint max_cells);
/*
 * Adds a few larger rasters, of up to `max_cells`. Each serves three steps, magnified twice where
 * they would be magnified four times.
 */
void ladder_add_close_ups(Ladder *ladder, const Drawing *drawing, guint max_cells);
/* The index of the close-up that shows `step`, or -1. */
int ladder_close_up_for(const Ladder *ladder, int step);
void ladder_clear(Ladder *ladder);
/* The index of the raster that shows `step`, and how far the hardware must magnify it. */
int ladder_raster_for(const Ladder *ladder, int step, guint8 *magnify);
