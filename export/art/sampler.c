#include "export/art/sampler.h"

#include <math.h>

/* Red, green and blue weighted by alpha, then alpha. */
typedef gint32 Sums __attribute__((vector_size(4 * sizeof(gint32)), aligned(sizeof(gint32))));
typedef double Pair __attribute__((vector_size(2 * sizeof(double)), aligned(sizeof(double))));
typedef struct {
    Pair red_green, blue_alpha;
} Total;

/* A summed-area table: each entry totals the pixels above it and to its left. */
struct Sampler {
    int width, height;
    Sums *sums;
    Sampler *glow;
};

/* A boundary between samples, as a place in the table. */
typedef struct {
    int whole;
    double fraction;
} PixelEdge;

Sampler *sampler_new(const GdkPixbuf *picture)
{
    Sampler *sampler = g_new0(Sampler, 1);
    int width = sampler->width = gdk_pixbuf_get_width(picture);
    sampler->height = gdk_pixbuf_get_height(picture);
    gsize stride = width + 1;
    sampler->sums = g_new(Sums, stride * (sampler->height + 1));
    memset(sampler->sums, 0, stride * sizeof(Sums));
    for (int y = 0; y < sampler->height; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
        Sums *above = sampler->sums + y * stride, *row = above + stride, along_row = {0};
        row[0] = along_row;
        for (int x = 1; x <= width; x++, pixel += 4) {
            if (pixel[3] == 255)
                along_row += (Sums){pixel[0], pixel[1], pixel[2], 255};
            else if (pixel[3] > 0)
                along_row += ((Sums){pixel[0], pixel[1], pixel[2], 255} * pixel[3] + 127) / 255;
            row[x] = above[x] + along_row;
        }
    }
    return sampler;
}

Sampler *drawing_sampler(const Drawing *drawing)
{
    Sampler *sampler = sampler_new(drawing->pixels);
    sampler->glow = drawing->glow ? sampler_new(drawing->glow) : NULL;
    return sampler;
}

const Sampler *sampler_glow(const Sampler *sampler)
{
    return sampler->glow;
}

void sampler_free(Sampler *sampler)
{
    if (sampler->glow)
        g_free(sampler->glow->sums);
    g_free(sampler->glow);
    g_free(sampler->sums);
    g_free(sampler);
}

static PixelEdge boundary_at(int index, double start, double extent, int n_pixels)
{
    double place = CLAMP((index - start) / extent, 0, 1) * n_pixels;
    int whole = MIN((int)place, n_pixels - 1);
    return (PixelEdge){whole, place - whole};
}

/* Two channels, from `channel` on, at a point between four entries of the table. */
static inline Pair blend(const Sums *above, const Sums *below, int channel, double right,
                         double down)
{
    const Pair corners[] = {{above[0][channel], above[0][channel + 1]},
                            {above[1][channel], above[1][channel + 1]},
                            {below[0][channel], below[0][channel + 1]},
                            {below[1][channel], below[1][channel + 1]}};
    Pair upper = corners[0] * (1 - right) + corners[1] * right;
    Pair lower = corners[2] * (1 - right) + corners[3] * right;
    return upper + (lower - upper) * down;
}

static void total_row(const Sampler *sampler, PixelEdge row, const PixelEdge *columns,
                      int n_columns, Total *totals)
{
    const Sums *sums = sampler->sums + (gsize)row.whole * (sampler->width + 1);
    for (int x = 0; x < n_columns; x++) {
        const Sums *above = sums + columns[x].whole, *below = above + sampler->width + 1;
        /* The totals only grow, so there is nothing yet if the last has no alpha. */
        totals[x] = below[1][3] == 0
                        ? (Total){0}
                        : (Total){blend(above, below, 0, columns[x].fraction, row.fraction),
                                  blend(above, below, 2, columns[x].fraction, row.fraction)};
    }
}

static inline guint8 to_byte(double value)
{
    return (guint8)CLAMP(value + 0.5, 0, 255);
}

Sample *sampler_scale(const Sampler *sampler, SampleFrame frame, int width, int height)
{
    /* A distant object fills little of its cell. */
    int left = (int)CLAMP(floor(frame.left), 0, width),
        top = (int)CLAMP(floor(frame.top), 0, height);
    int n_edges = (int)CLAMP(ceil(frame.left + frame.width), left, width) - left + 1;
    g_autofree PixelEdge *columns = g_new(PixelEdge, n_edges);
    for (int x = 0; x < n_edges; x++)
        columns[x] = boundary_at(left + x, frame.left, frame.width, sampler->width);
    double per_pixel = frame.width / sampler->width * frame.height / sampler->height;

    Sample *samples = g_new0(Sample, (gsize)width * height);
    g_autofree Total *totals = g_new0(Total, 2 * n_edges);
    for (int y = top; y <= height; y++) {
        Total *lower = totals + (y % 2) * n_edges, *upper = totals + (1 - y % 2) * n_edges;
        total_row(sampler, boundary_at(y, frame.top, frame.height, sampler->height), columns,
                  n_edges, lower);
        for (int x = 0; y > top && x + 1 < n_edges; x++) {
            Pair blue_alpha = lower[x + 1].blue_alpha - lower[x].blue_alpha -
                              upper[x + 1].blue_alpha + upper[x].blue_alpha;
            if (blue_alpha[1] * per_pixel < 1e-3)
                continue;
            double unweight = 255 / blue_alpha[1];
            Pair red_green = (lower[x + 1].red_green - lower[x].red_green - upper[x + 1].red_green +
                              upper[x].red_green) *
                             unweight;
            guint8 coverage = to_byte(blue_alpha[1] * per_pixel);
            samples[(y - 1) * width + left + x] = (Sample){
                {to_byte(red_green[0]), to_byte(red_green[1]), to_byte(blue_alpha[0] * unweight)},
                MAX(1, coverage)};
        }
    }
    return samples;
}
