/* Turns rasters in full colour into images of one palette. */
#pragma once

#include "export/art/cell-store.h"
#include "export/art/ladder.h"
#include "export/art/palette.h"

/* The entry of a palette that each ink prints as. */
typedef struct {
    guint palette;
    guint entries[PALETTE_SIZE];
} Printing;

/* Adds the colours that a raster calls for, with those of the drawing that it was made from. */
void count_colours(Histogram *histogram, const Drawing *drawing, const Raster *raster);

/* Each ink as the nearest entry of `palettes[palette]`. */
Printing clear_printing(const Palette *palettes, guint palette, const Palette *inks);
/* Each pixel takes the nearest ink. Returns the image. */
guint16 print_raster(CellStore *store, const Raster *raster, const Palette *inks,
                     const Printing *printing);
