#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PNG_MAX_SIDE 8192
#define PNG_MAX_FILE_BYTES (64 << 20)

/* Any kind of PNG as 8-bit RGBA. Errors give the cause; the caller adds the file. */
GdkPixbuf *png_decode(GBytes *file, GError **error);
