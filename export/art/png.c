#include "export/art/png.h"

#include "engine/base/input.h"

#define SIGNATURE_AND_HEADER "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"
#define SIGNATURE_BYTES 8
#define CHUNK_FRAME_BYTES 12 /* length, type and checksum */

static guint32 read_big_endian(const guint8 *bytes)
{
    return (guint32)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* GdkPixbuf shows as much of a truncated file as there is, and reports nothing. */
static gboolean has_last_chunk(const guint8 *bytes, gsize length)
{
    for (guint64 at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= length;
         at += (guint64)CHUNK_FRAME_BYTES + read_big_endian(bytes + at))
        if (memcmp(bytes + at + 4, "IEND", 4) == 0)
            return TRUE;
    return FALSE;
}

static gboolean check_outline(const guint8 *bytes, gsize length, GError **error)
{
    const gsize header = sizeof SIGNATURE_AND_HEADER - 1;
    if (length < header + 8 || memcmp(bytes, SIGNATURE_AND_HEADER, header) != 0) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "not a PNG image");
        return FALSE;
    }
    guint32 width = read_big_endian(bytes + header), height = read_big_endian(bytes + header + 4);
    if (MAX(width, height) > PNG_MAX_SIDE) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                    "the image is %ux%u; reduce it to at most %d pixels a side", width, height,
                    PNG_MAX_SIDE);
        return FALSE;
    }
    if (!has_last_chunk(bytes, length)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "the image is cut short");
        return FALSE;
    }
    return TRUE;
}

GdkPixbuf *png_decode(GBytes *file, GError **error)
{
    if (!check_outline(g_bytes_get_data(file, NULL), g_bytes_get_size(file), error))
        return NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", error);
    if (!loader || !gdk_pixbuf_loader_write_bytes(loader, file, error) ||
        !gdk_pixbuf_loader_close(loader, error))
        return NULL;
    GdkPixbuf *pixels = gdk_pixbuf_loader_get_pixbuf(loader);
    return gdk_pixbuf_get_has_alpha(pixels) ? g_object_ref(pixels)
                                            : gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0);
}
