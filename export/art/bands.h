/* Fits a theme's two panorama pictures to the screen, as the two bands that the racer scrolls. */
#pragma once

#include "export/art/baked.h"

/* The rows above the horizon on a level road. */
#define BANDS_LEVEL_HEIGHT 72

/*
 * Replaces both pictures with ones of the panorama's width, in which each pixel is opaque or clear.
 * The far one then stands on the near one.
 */
void bands_arrange(GdkPixbuf **far_band, GdkPixbuf **near_band);
