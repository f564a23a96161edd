/* The clouds that tyres throw up. */
#pragma once

#include "export/art/ladder.h"
#include "export/art/palette.h"

/* Lighter and darker than `colour`, so that a puff shows against ground of that very colour. */
Palette puff_shades(Rgb colour);
/* Which of them a pixel of the cell has, or -1 for none. */
int puff_shade(int x, int y, guint frame);
/* One cell in those shades: a tight puff in the first frame, and a thinning one in the next. */
void puff_draw(Raster *raster, const Palette *shades, guint frame);
