/* The Next draws a pixel or leaves it out, so each that is partly covered must go one way. */
#pragma once

#include "export/art/sampler.h"

/* Whether it is half covered, or lies on a thin line. There are `width` by `height` samples. */
gboolean sample_is_solid(const Sample *samples, int width, int height, int x, int y);
