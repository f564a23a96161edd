/* Picture files as 8-bit RGBA, for textures and for a theme's drawings. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define BITMAP_MAX_SIDE 8192
#define BITMAP_MAX_FILE_BYTES (64 << 20)
/* Fainter pixels, such as a soft shadow or an eraser's leavings, are not part of the outline. */
#define BITMAP_FAINTEST_ALPHA 64

gboolean bitmap_is_png(GBytes *file);
/* Any format that GdkPixbuf reads. Errors give the cause; the caller adds the file. */
GdkPixbuf *bitmap_decode(GBytes *file, int max_side, GError **error);

GdkPixbuf *bitmap_new_clear(int width, int height);
guint8 *bitmap_pixel(const GdkPixbuf *bitmap, int x, int y);
/* Of the pixels that are not too faint to show. */
int bitmap_count_solid(const GdkPixbuf *bitmap, int y);
gboolean bitmap_is_opaque(const GdkPixbuf *bitmap);
/* The bitmap, or a copy of it averaged down until neither side is longer than `longest`. */
GdkPixbuf *bitmap_limit_size(GdkPixbuf *bitmap, int longest);
/* As 0xRRGGBB, weighted by alpha. */
guint32 bitmap_mean(const GdkPixbuf *bitmap);
