/* Colour arithmetic shared by the bakers. */
#pragma once

#include "export/art/baked.h"

#define N_COLOURS9 512

/* How different two colours look, squared. A change of hue counts for more than one of shade. */
static inline guint colour_distance(Rgb a, Rgb b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue + 2 * (red - green) * (red - green) +
           (green - blue) * (green - blue);
}

/* `amount` runs from 0, all `from`, to 1. */
Rgb colour_mix(Rgb from, Rgb to, double amount);

/* From 0, clear, to nearly 1. */
double fog_amount(double scale);
