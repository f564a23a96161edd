#pragma once

#include "engine/solid/bitmap.h"

#define PNG_MAX_SIDE BITMAP_MAX_SIDE
#define PNG_MAX_FILE_BYTES BITMAP_MAX_FILE_BYTES

/*
 * Any kind of PNG as 8-bit RGBA, without its key-coloured background. Errors give the cause; the
 * caller adds the file.
 */
GdkPixbuf *png_decode(GBytes *file, GError **error);
