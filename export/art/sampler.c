#include "export/art/sampler.h"

#include <math.h>

/* Red, green and blue weighted by alpha, then alpha. */
#define N_CHANNELS 4

/* A summed-area table: each entry totals the pixels above it and to its left. */
struct Sampler {
    int width, height;
    guint32 (*sums)[N_CHANNELS];
    Sampler *glow;
};

/* A boundary between samples, as a place in the table. */
typedef struct {
    int whole;
    double fraction;
} PixelEdge;

typedef struct {
    double channels[N_CHANNELS];
} Total;

Sampler *sampler_new(const GdkPixbuf *picture)
{
    Sampler *sampler = g_new0(Sampler, 1);
    sampler->width = gdk_pixbuf_get_width(picture);
    sampler->height = gdk_pixbuf_get_height(picture);
    gsize stride = sampler->width + 1;
    sampler->sums = g_malloc0_n(stride * (sampler->height + 1), sizeof *sampler->sums);
    for (int y = 0; y < sampler->height; y++) {
        const guint8 *pixel =
            gdk_pixbuf_read_pixels(picture) + y * gdk_pixbuf_get_rowstride(picture);
        guint32 along_row[N_CHANNELS] = {0};
        for (int x = 1; x <= sampler->width; x++, pixel += 4) {
            for (int c = 0; c < 3; c++)
                along_row[c] += (pixel[c] * pixel[3] + 127U) / 255;
            along_row[3] += pixel[3];
            for (int c = 0; c < N_CHANNELS; c++)
                sampler->sums[(y + 1) * stride + x][c] =
                    sampler->sums[y * stride + x][c] + along_row[c];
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

static void total_row(const Sampler *sampler, PixelEdge row, const PixelEdge *columns,
                      int n_columns, Total *totals)
{
    gsize stride = sampler->width + 1;
    for (int x = 0; x < n_columns; x++) {
        gsize above = row.whole * stride + columns[x].whole, below = above + stride;
        double right = columns[x].fraction, left = 1 - right;
        for (int c = 0; c < N_CHANNELS; c++) {
            double upper = sampler->sums[above][c] * left + sampler->sums[above + 1][c] * right;
            double lower = sampler->sums[below][c] * left + sampler->sums[below + 1][c] * right;
            totals[x].channels[c] = upper + (lower - upper) * row.fraction;
        }
    }
}

static guint8 to_byte(double value)
{
    return (guint8)CLAMP(value + 0.5, 0, 255);
}

Sample *sampler_scale(const Sampler *sampler, SampleFrame frame, int width, int height)
{
    g_autofree PixelEdge *columns = g_new(PixelEdge, width + 1);
    for (int x = 0; x <= width; x++)
        columns[x] = boundary_at(x, frame.left, frame.width, sampler->width);
    double per_pixel = frame.width / sampler->width * frame.height / sampler->height;

    Sample *samples = g_new0(Sample, (gsize)width * height);
    g_autofree Total *totals = g_new0(Total, 2 * (width + 1));
    for (int y = 0; y <= height; y++) {
        Total *lower = totals + (y % 2) * (width + 1), *upper = totals + (1 - y % 2) * (width + 1);
        total_row(sampler, boundary_at(y, frame.top, frame.height, sampler->height), columns,
                  width + 1, lower);
        for (int x = 0; y > 0 && x < width; x++) {
            double sum[N_CHANNELS];
            for (int c = 0; c < N_CHANNELS; c++)
                sum[c] = lower[x + 1].channels[c] - lower[x].channels[c] -
                         upper[x + 1].channels[c] + upper[x].channels[c];
            if (sum[3] * per_pixel < 1e-3)
                continue;
            double unweight = 255 / sum[3];
            samples[(y - 1) * width + x] =
                (Sample){{to_byte(sum[0] * unweight), to_byte(sum[1] * unweight),
                          to_byte(sum[2] * unweight)},
                         MAX(1, to_byte(sum[3] * per_pixel))};
        }
    }
    return samples;
}
