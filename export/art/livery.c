#include "export/art/livery.h"

#define ONE_PAINT_HUES 30 /* degrees to either side that shading may shift a paint's hue */
#define UNLIKE_HUES 40
#define LEAST_PAINT_SHARE 0.2
#define LEAST_SATURATION 0.3
#define DARK_VALUE 0.2
#define LIVERY_VALUE 0.8
#define LIVERY_SATURATION 0.9

/* Blue, yellow, green, purple, red, teal. A paint is like two at most, so enough always remain. */
static const double livery_hues[] = {215, 52, 120, 290, 0, 168};

typedef struct {
    double hue, saturation, value;
} Hsv;

static Hsv hsv_from_rgb(Rgb colour)
{
    int red = colour.red, green = colour.green, blue = colour.blue;
    int most = MAX(MAX(red, green), blue), least = MIN(MIN(red, green), blue);
    if (most == least)
        return (Hsv){.value = most / 255.0};
    double range = most - least, sextant = 4 + (red - green) / range;
    if (most == red)
        sextant = (green - blue) / range;
    else if (most == green)
        sextant = 2 + (blue - red) / range;
    return (Hsv){fmod(60 * sextant + 360, 360), range / most, most / 255.0};
}

static guint8 hsv_channel(Hsv colour, int first_sextant)
{
    double sextant = fmod(first_sextant + colour.hue / 60, 6);
    double drop = fmax(0, fmin(1, fmin(sextant, 4 - sextant)));
    return (guint8)lround(255 * colour.value * (1 - colour.saturation * drop));
}

static double hue_distance(double a, double b)
{
    return fabs(remainder(a - b, 360));
}

static gboolean has_hue(Hsv colour)
{
    return colour.saturation >= LEAST_SATURATION && colour.value >= DARK_VALUE;
}

static gboolean is_shade_of(Hsv colour, Hsv paint)
{
    if (has_hue(paint))
        return has_hue(colour) && hue_distance(colour.hue, paint.hue) <= ONE_PAINT_HUES;
    return !has_hue(colour) && (colour.value < DARK_VALUE) == (paint.value < DARK_VALUE);
}

/* The paint of which `entry` is one shade. Returns how much of the car it covers. */
static double gather_shades(Paint *paint, const Palette *palette, const double *shares, guint entry)
{
    Hsv seed = hsv_from_rgb(palette->colours[entry]);
    double share = 0, value = 0, hue_shift = 0;
    *paint = (Paint){.has_hue = has_hue(seed)};
    for (guint i = 0; i < palette->n_colours; i++) {
        Hsv colour = hsv_from_rgb(palette->colours[i]);
        paint->entries[i] = !palette->lit[i] && is_shade_of(colour, seed);
        if (paint->entries[i]) {
            share += shares[i];
            value += shares[i] * colour.value;
            hue_shift += shares[i] * remainder(colour.hue - seed.hue, 360);
        }
    }
    if (share > 0) {
        paint->hue = seed.hue + hue_shift / share;
        paint->value = value / share;
    }
    return share;
}

Paint paint_find(const Palette *palette, const Raster *car)
{
    double shares[PALETTE_SIZE] = {0}, total = 0;
    for (int i = 0; i < raster_area(car); i++) {
        if (car->pixels[i].coverage) {
            shares[palette_nearest(palette, car->pixels[i].colour)]++;
            total++;
        }
    }
    Paint best = {0};
    double best_score = -1;
    for (guint entry = 0; entry < palette->n_colours; entry++) {
        Paint paint;
        double share = gather_shades(&paint, palette, shares, entry) / total;
        /* Tyres and shadow often cover more than the paint does, so a hue outranks any grey. */
        double score = share + (paint.has_hue && share >= LEAST_PAINT_SHARE);
        if (score > best_score) {
            best_score = score;
            best = paint;
        }
    }
    return best;
}

static gboolean paints_alike(const Paint *a, const Paint *b)
{
    return a->has_hue == b->has_hue && (!a->has_hue || hue_distance(a->hue, b->hue) < UNLIKE_HUES);
}

static Palette repaint(const Palette *palette, const Paint *paint, double hue)
{
    Palette repainted = *palette;
    for (guint i = 0; i < palette->n_colours; i++) {
        if (!paint->entries[i])
            continue;
        Hsv old = hsv_from_rgb(palette->colours[i]);
        Hsv shade = {hue, paint->has_hue ? old.saturation : LIVERY_SATURATION,
                     fmax(DARK_VALUE, fmin(1, old.value - paint->value + LIVERY_VALUE))};
        Rgb exact = {hsv_channel(shade, 5), hsv_channel(shade, 3), hsv_channel(shade, 1)};
        repainted.colours[i] = rgb_from_colour9(colour9_from_rgb(exact));
    }
    return repainted;
}

void liveries_mix(const Palette *palette, const Paint *paint, const Paint *avoided,
                  Palette liveries[BAKED_LIVERIES])
{
    guint n_mixed = 0;
    gboolean keeps_own = !paints_alike(paint, avoided);
    if (keeps_own)
        liveries[n_mixed++] = *palette;
    for (guint i = 0; i < G_N_ELEMENTS(livery_hues) && n_mixed < BAKED_LIVERIES; i++) {
        Paint tried = {.has_hue = TRUE, .hue = livery_hues[i]};
        if (!paints_alike(&tried, avoided) && !(keeps_own && paints_alike(&tried, paint)))
            liveries[n_mixed++] = repaint(palette, paint, tried.hue);
    }
}
