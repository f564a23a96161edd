/* Scales a picture by exact area averages, at a cost that does not depend on the picture's size. */
#pragma once

#include "export/art/drawing.h"
#include "export/art/theme.h"

typedef struct {
    Rgb colour;
    guint8 coverage;
} Sample;

/* Where the whole picture falls on the grid of samples, in fractions of a sample. */
typedef struct {
    double left, top, width, height;
} SampleFrame;

typedef struct Sampler Sampler;

/* `picture` is RGBA, of at most 8 million pixels. */
Sampler *sampler_new(const GdkPixbuf *picture);
Sampler *drawing_sampler(const Drawing *drawing);
/* That of the drawing's glow, or NULL. */
const Sampler *sampler_glow(const Sampler *sampler);
void sampler_free(Sampler *sampler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sampler, sampler_free)

/* `width` by `height` samples, row by row. The caller frees them. */
Sample *sampler_scale(const Sampler *sampler, SampleFrame frame, int width, int height);
