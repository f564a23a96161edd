#include "export/art/printing.h"

/* Colours that arise only where others blend matter less than those the artist chose. */
#define BLEND_WEIGHT 0.15F
#define N_RECENT_INKS 127

/* The square root keeps small bright details, such as lamps, from being outvoted. */
static void add_counts(Histogram *histogram, const guint counts[N_COLOURS9],
                       const Histogram *lights, float weight)
{
    float total = 0;
    for (guint i = 0; i < lights->n_colours; i++)
        total += lights->weights[i];
    for (guint i = 0; i < N_COLOURS9; i++)
        total += (float)counts[i];
    for (guint i = 0; i < N_COLOURS9; i++)
        if (counts[i] > 0)
            histogram_add(histogram, i, weight * sqrtf((float)counts[i] / total));
    for (guint i = 0; i < lights->n_colours; i++)
        histogram_add_lit(histogram, lights->colours[i], lights->lit[i],
                          weight * sqrtf(lights->weights[i] / total));
}

static Colour9 colour_at(const guint8 *pixel)
{
    return colour9_from_rgb((Rgb){pixel[0], pixel[1], pixel[2]});
}

static Ink raster_ink(const Raster *raster, int pixel)
{
    return (Ink){raster->pixels[pixel].colour, raster->lit ? raster->lit[pixel] : 0};
}

void count_colours(Histogram *histogram, const Drawing *drawing, const Raster *raster)
{
    guint chosen[N_COLOURS9] = {0}, blended[N_COLOURS9] = {0};
    Histogram lights = {0};
    int width = gdk_pixbuf_get_width(drawing->pixels);
    for (int y = 0; y < gdk_pixbuf_get_height(drawing->pixels); y += 2) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(drawing->pixels) + y * gdk_pixbuf_get_rowstride(drawing->pixels);
        const guint8 *glow = drawing->glow ? bitmap_pixel(drawing->glow, 0, y) : NULL;
        for (gsize at = 0; at < (gsize)4 * width; at += 4) {
            if (glow && glow[at + 3])
                histogram_add_lit(&lights, colour_at(pixel + at), colour_at(glow + at), 1);
            else if (pixel[at + 3] > G_MAXINT8)
                chosen[colour_at(pixel + at)]++;
        }
    }
    for (int i = 0, area = raster_area(raster); i < area; i++)
        if (raster->pixels[i].coverage && !raster_ink(raster, i).lit)
            blended[colour9_from_rgb(raster->pixels[i].colour)]++;
    add_counts(histogram, chosen, &lights, 1);
    lights.n_colours = 0;
    add_counts(histogram, blended, &lights, BLEND_WEIGHT);
}

guint16 print_raster(CellStore *store, const Raster *raster, const Palette *inks,
                     const Printing *printing)
{
    int area = raster_area(raster);
    g_autofree guint8 *pixels = g_malloc0(area);
    /* Most pixels have a colour that was met a moment ago. */
    struct {
        guint64 key;
        guint8 pixel;
    } recent[N_RECENT_INKS] = {0};
    for (int i = 0; i < area; i++) {
        if (!raster->pixels[i].coverage)
            continue;
        Ink ink = raster_ink(raster, i);
        guint64 key = (guint64)(ink.lit + 1) << 24 | ink.colour.red << 16 | ink.colour.green << 8 |
                      ink.colour.blue;
        guint slot = key % N_RECENT_INKS;
        if (recent[slot].key != key) {
            recent[slot].key = key;
            recent[slot].pixel = 1 + printing->entries[palette_nearest_ink(inks, ink)];
        }
        pixels[i] = recent[slot].pixel;
    }
    return cell_store_add(store, pixels, raster->columns, raster->rows, printing->palette);
}

Printing clear_printing(const Palette *palettes, guint palette, const Palette *inks)
{
    Printing printing = {.palette = palette};
    for (guint i = 0; i < inks->n_colours; i++)
        printing.entries[i] = palette_nearest_ink(&palettes[palette], palette_ink(inks, i));
    return printing;
}
