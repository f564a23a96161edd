#include "export/art/png.h"

#include "engine/base/input.h"
#include "engine/solid/key-colour.h"

GdkPixbuf *png_decode(GBytes *file, GError **error)
{
    if (!bitmap_is_png(file)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "not a PNG image");
        return NULL;
    }
    GdkPixbuf *bitmap = bitmap_decode(file, PNG_MAX_SIDE, error);
    if (bitmap)
        key_colour_remove(bitmap);
    return bitmap;
}
