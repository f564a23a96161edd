/* Repaints a car by its palette alone, so that one set of cells serves for several cars. */
#pragma once

#include "export/art/ladder.h"
#include "export/art/palette.h"

/* The colours that make up a car's bodywork. */
typedef struct {
    gboolean has_hue; /* FALSE for a white, grey or black car */
    double hue;       /* degrees */
    double value;     /* mean brightness, 0 to 1 */
    gboolean entries[PALETTE_SIZE];
} Paint;

/* The hue that covers most of the car, or failing that its light or its dark greys. */
Paint paint_find(const Palette *palette, const Raster *car);

/* Copies of `palette` whose paints are unlike each other and `avoided`. The first keeps the car's
 * own paint if it can. */
void liveries_mix(const Palette *palette, const Paint *paint, const Paint *avoided,
                  Palette liveries[BAKED_LIVERIES]);
