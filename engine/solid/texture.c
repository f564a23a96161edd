#include "engine/solid/texture.h"

#include <math.h>

/* In pixels. A spot on the line between two pixels keeps to one side of it, despite rounding. */
#define NUDGE 1e-3
/* A face is sampled twice a pixel. One that needs more steps than these gets only a rough mean. */
#define MOST_SURVEY_STEPS 72
#define ROUGH_SURVEY_STEPS 16

typedef struct {
    guint64 sums[3], count;
    const guint8 *first;
    gboolean is_plain;
} TexelSurvey;

Texture *texture_new(GdkPixbuf *bitmap, gboolean clamps)
{
    Texture *texture = g_new(Texture, 1);
    *texture = (Texture){g_object_ref(bitmap),           clamps,
                         gdk_pixbuf_read_pixels(bitmap), gdk_pixbuf_get_width(bitmap),
                         gdk_pixbuf_get_height(bitmap),  gdk_pixbuf_get_rowstride(bitmap)};
    return texture;
}

void texture_free(Texture *texture)
{
    g_object_unref(texture->bitmap);
    g_free(texture);
}

static int pixel_along(double fraction, int size, gboolean clamps)
{
    double place = fraction + NUDGE / size;
    return (int)fmin(fmax((clamps ? place : place - floor(place)) * size, 0), size - 1);
}

const guint8 *texture_at(const Texture *texture, double u, double v)
{
    int x = pixel_along(u, texture->width, texture->clamps);
    int y = texture->height - 1 - pixel_along(v, texture->height, texture->clamps);
    return texture->pixels + y * texture->stride + 4 * x;
}

static double pixels_between(const Texture *texture, TextureSpot a, TextureSpot b)
{
    return fmax(fabs((double)a.u - b.u) * texture->width,
                fabs((double)a.v - b.v) * texture->height);
}

/* Samples keep clear of the edges, which often lie on the border of the next patch of colour. */
static void survey_triangle(TexelSurvey *survey, const Texture *texture, TextureSpot a,
                            TextureSpot b, TextureSpot c)
{
    double needed = 1 + floor(fmax(pixels_between(texture, a, b), pixels_between(texture, a, c)));
    gboolean is_rough = 2 * needed > MOST_SURVEY_STEPS;
    int steps = is_rough ? ROUGH_SURVEY_STEPS : 2 * (int)needed;
    survey->is_plain &= !is_rough;
    for (int i = 0; i < steps; i++) {
        for (int k = 0; i + k < steps; k++) {
            double to_b = (i + 1.0 / 3) / steps, to_c = (k + 1.0 / 3) / steps;
            const guint8 *pixel = texture_at(texture, a.u + (b.u - a.u) * to_b + (c.u - a.u) * to_c,
                                             a.v + (b.v - a.v) * to_b + (c.v - a.v) * to_c);
            if (pixel[3] < BITMAP_FAINTEST_ALPHA) {
                survey->is_plain = FALSE;
                continue;
            }
            if (!survey->first)
                survey->first = pixel;
            survey->is_plain &= memcmp(pixel, survey->first, 3) == 0;
            for (int channel = 0; channel < 3; channel++)
                survey->sums[channel] += pixel[channel];
            survey->count++;
        }
    }
}

gboolean texture_survey(const Texture *texture, const TextureSpot *corners, guint n_corners,
                        guint32 *mean)
{
    TexelSurvey survey = {.is_plain = TRUE};
    for (guint i = 2; i < n_corners; i++)
        survey_triangle(&survey, texture, corners[0], corners[i - 1], corners[i]);
    *mean = 0;
    for (int channel = 0; channel < 3; channel++)
        *mean = *mean << 8 | (guint32)(survey.sums[channel] / MAX(survey.count, 1));
    return survey.is_plain;
}
