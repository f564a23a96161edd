/* A part of a theme, drawn to be judged. */
#pragma once

#include "editor/theme/art.h"

#include <gtk/gtk.h>

/* Beside the player's car and to the same scale, or for a horizon across the whole width. */
void art_picture_draw(cairo_t *cr, const Theme *theme, Art art, int width, int height);
/* The Next's colour nearest to that of the art at a point of such a picture; FALSE if it is clear.
 */
gboolean art_picture_pick(const Theme *theme, Art art, int width, int height, int x, int y,
                          guint32 *rgb);
/* The art alone, or NULL if the theme lacks it. */
GdkTexture *art_thumbnail_new(const Theme *theme, Art art);
