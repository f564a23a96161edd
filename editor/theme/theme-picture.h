#pragma once

#include "export/art/theme.h"

#include <gtk/gtk.h>

/* A postcard of the theme: its sky, horizon, road and tree. Any thread may draw one. */
GdkTexture *theme_picture_new(const Theme *theme);
void theme_picture_draw_sky(cairo_t *cr, const ThemeColours *colours, double width, double horizon);
/* Fills the clip with 0xRRGGBB. */
void paint_shade(cairo_t *cr, guint32 rgb);
