#include "export/art/picture.h"

#include "engine/racer/hardware.h"
#include "engine/solid/bitmap.h"
#include "export/art/colour.h"
#include "export/art/solidity.h"

#include <math.h>

#define HALF_ALPHA 128
/* A drawing with more colours than this is shaded smoothly, and dithering suits it. */
#define MOST_FLAT_COLOURS 1024
/* Within it, a colour is still flat if it has so many pixels, and mostly meets others abruptly. */
#define LEAST_FLAT_AREA 48
#define MOST_GRADUAL_STEP 4
#define LEVEL_STEP (255.0 / 7)
#define DITHER_STRENGTH 0.8
#define CLEAR N_COLOURS9

GdkPixbuf *picture_fit(GdkPixbuf *picture, int width, int height)
{
    int old_width = gdk_pixbuf_get_width(picture), old_height = gdk_pixbuf_get_height(picture);
    double scale = fmin((double)width / old_width, (double)height / old_height);
    if (scale > 1)
        scale = floor(scale);
    int new_width = MAX(1, (int)lround(old_width * scale));
    int new_height = MAX(1, (int)lround(old_height * scale));
    g_autoptr(GdkPixbuf) smaller = bitmap_limit_size(picture, 8 * MAX(new_width, new_height));
    g_autoptr(GdkPixbuf) scaled = gdk_pixbuf_scale_simple(
        smaller, new_width, new_height, scale >= 1 ? GDK_INTERP_NEAREST : GDK_INTERP_TILES);
    GdkPixbuf *fitted = bitmap_new_clear(width, height);
    gdk_pixbuf_copy_area(scaled, 0, 0, new_width, new_height, fitted, (width - new_width) / 2,
                         (height - new_height) / 2);
    return fitted;
}

GdkPixbuf *picture_trim(GdkPixbuf *picture)
{
    int left = G_MAXINT, right = -1, top = -1, bottom = -1;
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    for (int y = 0; y < height; y++) {
        const guint8 *pixel = bitmap_pixel(picture, 0, y);
        for (int x = 0; x < width; x++, pixel += 4) {
            if (pixel[3] < BITMAP_FAINTEST_ALPHA)
                continue;
            left = MIN(left, x);
            right = MAX(right, x);
            top = top < 0 ? y : top;
            bottom = y;
        }
    }
    return top < 0
               ? NULL
               : gdk_pixbuf_new_subpixbuf(picture, left, top, right - left + 1, bottom - top + 1);
}

void picture_strengthen(GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture), most = 1;
    int area = width * height;
    g_autofree Sample *samples = g_new0(Sample, area);
    for (int i = 0; i < area; i++) {
        samples[i].coverage = bitmap_pixel(picture, i % width, i / width)[3];
        most = MAX(most, samples[i].coverage);
    }
    for (int i = 0; i < area && most < HALF_ALPHA; i++)
        samples[i].coverage = samples[i].coverage * 255 / most;
    for (int i = 0; i < area; i++) {
        guint8 *alpha = bitmap_pixel(picture, i % width, i / width) + 3;
        if (*alpha < HALF_ALPHA && sample_is_solid(samples, width, height, i % width, i / width))
            *alpha = 255;
    }
}

void picture_lay(GdkPixbuf *ground, const GdkPixbuf *picture, int top)
{
    gdk_pixbuf_composite(picture, ground, 0, top, gdk_pixbuf_get_width(picture),
                         gdk_pixbuf_get_height(picture), 0, top, 1, 1, GDK_INTERP_NEAREST, 255);
}

Colour9 picture_opaque_colour(Colour9 colour)
{
    return colour >> 1 == TRANSPARENT_COLOUR ? colour ^ 0010 : colour;
}

typedef struct {
    int area, sharpness;
} Patch;

static gpointer key_at(const GdkPixbuf *picture, int x, int y)
{
    const guint8 *pixel = bitmap_pixel(picture, x, y);
    return GUINT_TO_POINTER(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static int sharpness_between(const guint8 *a, const guint8 *b)
{
    int step = MAX(ABS(a[0] - b[0]), MAX(ABS(a[1] - b[1]), ABS(a[2] - b[2])));
    return step > MOST_GRADUAL_STEP ? 1 : -(step > 0);
}

/* Each colour's. */
static GHashTable *find_patches(const GdkPixbuf *picture)
{
    GHashTable *patches = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        Patch *patch = g_hash_table_lookup(patches, key_at(picture, x, y));
        if (!patch) {
            patch = g_new0(Patch, 1);
            g_hash_table_insert(patches, key_at(picture, x, y), patch);
        }
        patch->area++;
        const int around[][2] = {{MAX(x - 1, 0), y},
                                 {MIN(x + 1, width - 1), y},
                                 {x, MAX(y - 1, 0)},
                                 {x, MIN(y + 1, height - 1)}};
        for (gsize j = 0; j < G_N_ELEMENTS(around); j++)
            patch->sharpness += sharpness_between(
                bitmap_pixel(picture, x, y), bitmap_pixel(picture, around[j][0], around[j][1]));
    }
    return patches;
}

static gboolean is_smooth_at(const GdkPixbuf *picture, GHashTable *patches, int x, int y)
{
    const Patch *patch = g_hash_table_lookup(patches, key_at(picture, x, y));
    return g_hash_table_size(patches) > MOST_FLAT_COLOURS &&
           (patch->area < LEAST_FLAT_AREA || patch->sharpness <= 0);
}

/* An ordered dither, which packs far better than diffusion. */
static guint16 colour_at(const GdkPixbuf *picture, int x, int y, gboolean dithers)
{
    static const guint8 order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const guint8 *pixel = bitmap_pixel(picture, x, y);
    if (pixel[3] < HALF_ALPHA)
        return CLEAR;
    double nudge = dithers ? (order[y % 4][x % 4] - 7.5) / 16 * LEVEL_STEP * DITHER_STRENGTH : 0;
    guint8 nudged[3];
    for (int i = 0; i < 3; i++)
        nudged[i] = (guint8)CLAMP(lround(pixel[i] + nudge), 0, 255);
    return picture_opaque_colour(colour9_from_rgb((Rgb){nudged[0], nudged[1], nudged[2]}));
}

/* Of the others that are in use. */
static Colour9 nearest_used(Colour9 colour, const guint counts[N_COLOURS9], guint *least)
{
    Colour9 nearest = colour;
    *least = G_MAXUINT;
    for (Colour9 other = 0; other < N_COLOURS9; other++) {
        if (!counts[other] || other == colour)
            continue;
        guint distance = colour_distance(rgb_from_colour9(colour), rgb_from_colour9(other));
        if (distance < *least) {
            *least = distance;
            nearest = other;
        }
    }
    return nearest;
}

/* Gives up the colour that will be missed least, until few enough are left. */
static void merge_colours(guint counts[N_COLOURS9], guint most)
{
    Colour9 nearest[N_COLOURS9] = {0};
    guint distances[N_COLOURS9] = {0}, n_used = 0;
    for (guint colour = 0; colour < N_COLOURS9; colour++)
        n_used += counts[colour] > 0;
    for (; n_used > most; n_used--) {
        Colour9 cheapest = 0;
        guint64 least = G_MAXUINT64;
        for (Colour9 colour = 0; colour < N_COLOURS9; colour++) {
            if (!counts[colour])
                continue;
            if (!distances[colour] || !counts[nearest[colour]])
                nearest[colour] = nearest_used(colour, counts, &distances[colour]);
            guint64 loss = (guint64)counts[colour] * distances[colour];
            if (loss < least) {
                least = loss;
                cheapest = colour;
            }
        }
        counts[nearest[cheapest]] += counts[cheapest];
        counts[cheapest] = 0;
    }
}

void picture_reduce(const GdkPixbuf *picture, const guint8 *inks, guint n_inks, guint8 *pixels,
                    Colour9 palette[256])
{
    int width = gdk_pixbuf_get_width(picture), area = width * gdk_pixbuf_get_height(picture);
    g_autoptr(GHashTable) patches = find_patches(picture);
    g_autofree guint16 *colours = g_new(guint16, area);
    guint counts[N_COLOURS9 + 1] = {0};
    for (int i = 0; i < area; i++) {
        gboolean dithers = n_inks >= 128 && is_smooth_at(picture, patches, i % width, i / width);
        counts[colours[i] = colour_at(picture, i % width, i / width, dithers)]++;
    }
    merge_colours(counts, n_inks);

    guint8 ink_of[N_COLOURS9 + 1] = {0};
    for (Colour9 colour = 0; colour < N_COLOURS9; colour++) {
        if (counts[colour])
            palette[ink_of[colour] = *inks++] = colour;
    }
    for (Colour9 colour = 0; colour < N_COLOURS9; colour++) {
        guint distance = 0;
        if (!counts[colour])
            ink_of[colour] = ink_of[nearest_used(colour, counts, &distance)];
    }
    for (int i = 0; i < area; i++)
        pixels[i] = ink_of[colours[i]];
}
