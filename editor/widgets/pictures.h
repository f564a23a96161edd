/* Small pictures for lists, the palette and the plan. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme.h"

#include <gtk/gtk.h>

/* Takes an ARGB32 image surface that will not be drawn on again. */
GdkTexture *texture_from_surface(cairo_surface_t *surface);

/* A kind of the theme centred in a square, or a sign that it is missing. Any thread may ask. */
cairo_surface_t *kind_surface_new(const Theme *theme, const char *name);
/* The same from a cache, which owns it until another theme is asked for. */
GdkPaintable *kind_picture(Theme *theme, const char *kind);

/* An arrow that turns by `degrees`, right positive, in the colours of a road sign. */
GdkPaintable *turn_picture(double degrees);
