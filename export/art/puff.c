#include "export/art/puff.h"

#define N_BILLOWS 4

enum {
    SHADE_LIGHT,
    SHADE_MIDDLE,
    SHADE_DARK,
    N_SHADES
};

typedef struct {
    double x, y, radius;
} Billow;

/* From back to front. */
static const Billow billows[BAKED_DUST_FRAMES][N_BILLOWS] = {
    {{8.5, 7.5, 4.2}, {4, 11.5, 3.6}, {12.3, 11.5, 3.4}, {8, 12.6, 3.4}},
    {{5.5, 4.6, 4.4}, {11.8, 6.5, 4.1}, {3.8, 11, 3.7}, {10, 12.2, 3.8}},
};
/* How far out, in radii, a billow is unbroken. Beyond that it has every other pixel. */
static const double solid_reach[BAKED_DUST_FRAMES] = {1, 0.72};

static Rgb shade_towards(Rgb colour, guint8 level, double amount)
{
    return rgb_from_colour9(
        colour9_from_rgb(colour_mix(colour, (Rgb){level, level, level}, amount)));
}

Palette puff_shades(Rgb colour)
{
    return (Palette){.n_colours = N_SHADES,
                     .colours = {[SHADE_LIGHT] = shade_towards(colour, 255, 0.65),
                                 [SHADE_MIDDLE] = shade_towards(colour, 255, 0.1),
                                 [SHADE_DARK] = shade_towards(colour, 0, 0.25)}};
}

int puff_shade(int x, int y, guint frame)
{
    int shade = -1;
    for (const Billow *billow = billows[frame]; billow < billows[frame] + N_BILLOWS; billow++) {
        double right = (x + 0.5 - billow->x) / billow->radius;
        double down = (y + 0.5 - billow->y) / billow->radius;
        if (hypot(right, down) > ((x + y) % 2 ? solid_reach[frame] : 1))
            continue;
        /* Lit from the upper left, as the models are. */
        double from_light = hypot(right + 0.3, down + 0.45);
        shade = (from_light > 0.7) + (from_light > 1.15);
    }
    return shade;
}

void puff_draw(Raster *raster, const Palette *shades, guint frame)
{
    *raster = (Raster){1, 1, 1, g_new0(Sample, BAKED_CELL_SIZE * BAKED_CELL_SIZE), NULL};
    for (int i = 0; i < raster_area(raster); i++) {
        int shade = puff_shade(i % BAKED_CELL_SIZE, i / BAKED_CELL_SIZE, frame);
        if (shade >= 0)
            raster->pixels[i] = (Sample){shades->colours[shade], G_MAXUINT8};
    }
}
