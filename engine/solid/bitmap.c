#include "engine/solid/bitmap.h"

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

gboolean bitmap_is_png(GBytes *file)
{
    const gsize header = sizeof SIGNATURE_AND_HEADER - 1;
    return g_bytes_get_size(file) >= header + 8 &&
           memcmp(g_bytes_get_data(file, NULL), SIGNATURE_AND_HEADER, header) == 0;
}

typedef struct {
    int max_side;
    guint32 width, height;
} Size;

static gboolean check_size(const Size *size, GError **error)
{
    if (MAX(size->width, size->height) <= (guint32)size->max_side)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                "the image is %ux%u; reduce it to at most %d pixels a side", size->width,
                size->height, size->max_side);
    return FALSE;
}

static gboolean check_png(GBytes *file, int max_side, GError **error)
{
    const guint8 *bytes = g_bytes_get_data(file, NULL);
    const guint8 *sides = bytes + sizeof SIGNATURE_AND_HEADER - 1;
    if (!check_size(&(Size){max_side, read_big_endian(sides), read_big_endian(sides + 4)}, error))
        return FALSE;
    if (has_last_chunk(bytes, g_bytes_get_size(file)))
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_SYNTAX, "the image is cut short");
    return FALSE;
}

/* A size of nothing stops the loader before it sets memory aside. */
static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Size *size)
{
    *size = (Size){size->max_side, width, height};
    if (!check_size(size, NULL))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

GdkPixbuf *bitmap_decode(GBytes *file, int max_side, GError **error)
{
    gboolean is_png = bitmap_is_png(file);
    if (is_png && !check_png(file, max_side, error))
        return NULL;
    g_autoptr(GdkPixbufLoader) loader =
        is_png ? gdk_pixbuf_loader_new_with_type("png", error) : gdk_pixbuf_loader_new();
    if (!loader)
        return NULL;
    Size size = {.max_side = max_side};
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), &size);
    g_autoptr(GError) cause = NULL;
    gboolean is_read =
        (g_bytes_get_size(file) == 0 || gdk_pixbuf_loader_write_bytes(loader, file, &cause)) &&
        gdk_pixbuf_loader_close(loader, &cause);
    GdkPixbuf *pixels = is_read ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    if (!check_size(&size, error))
        return NULL;
    if (!pixels) {
        g_set_error_literal(error, INPUT_ERROR, INPUT_ERROR_SYNTAX,
                            cause ? cause->message : "the image is damaged");
        return NULL;
    }
    return gdk_pixbuf_get_has_alpha(pixels) ? g_object_ref(pixels)
                                            : gdk_pixbuf_add_alpha(pixels, FALSE, 0, 0, 0);
}

GdkPixbuf *bitmap_new_clear(int width, int height)
{
    GdkPixbuf *bitmap = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    gdk_pixbuf_fill(bitmap, 0);
    return bitmap;
}

guint8 *bitmap_pixel(const GdkPixbuf *bitmap, int x, int y)
{
    return gdk_pixbuf_get_pixels(bitmap) + (gsize)y * gdk_pixbuf_get_rowstride(bitmap) + 4 * x;
}

static int count_alpha_from(const GdkPixbuf *bitmap, int y, guint8 least)
{
    const guint8 *row = bitmap_pixel(bitmap, 0, y);
    int count = 0;
    for (int x = gdk_pixbuf_get_width(bitmap) - 1; x >= 0; x--)
        count += row[4 * x + 3] >= least;
    return count;
}

int bitmap_count_solid(const GdkPixbuf *bitmap, int y)
{
    return count_alpha_from(bitmap, y, BITMAP_FAINTEST_ALPHA);
}

gboolean bitmap_is_opaque(const GdkPixbuf *bitmap)
{
    for (int y = 0; y < gdk_pixbuf_get_height(bitmap); y++)
        if (count_alpha_from(bitmap, y, G_MAXUINT8) < gdk_pixbuf_get_width(bitmap))
            return FALSE;
    return TRUE;
}

/* GdkPixbuf's filters take seconds over a large reduction, so whole blocks are averaged here. */
static void average_block(const guint8 *corner, gsize stride, int width, int height, guint8 *mean)
{
    guint64 sums[4] = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const guint8 *pixel = corner + y * stride + 4 * x;
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += pixel[channel] * pixel[3];
            sums[3] += pixel[3];
        }
    }
    for (int channel = 0; channel < 3; channel++)
        mean[channel] = sums[channel] / MAX(sums[3], 1);
    mean[3] = sums[3] / MAX(width * height, 1);
}

GdkPixbuf *bitmap_limit_size(GdkPixbuf *bitmap, int longest)
{
    int width = gdk_pixbuf_get_width(bitmap), height = gdk_pixbuf_get_height(bitmap);
    int factor = (MAX(width, height) + longest - 1) / longest;
    if (factor == 1)
        return g_object_ref(bitmap);
    int columns = MAX(1, width / factor), rows = MAX(1, height / factor);
    GdkPixbuf *reduced = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, columns, rows);
    const guint8 *source = gdk_pixbuf_read_pixels(bitmap);
    gsize stride = gdk_pixbuf_get_rowstride(bitmap);
    for (int y = 0; y < rows; y++) {
        guint8 *row = gdk_pixbuf_get_pixels(reduced) + y * gdk_pixbuf_get_rowstride(reduced);
        int top = y * height / rows, bottom = (y + 1) * height / rows;
        for (int x = 0; x < columns; x++) {
            int left = x * width / columns, right = (x + 1) * width / columns;
            average_block(source + top * stride + 4 * left, stride, right - left, bottom - top,
                          row + 4 * x);
        }
    }
    return reduced;
}

guint32 bitmap_mean(const GdkPixbuf *bitmap)
{
    guint8 mean[4];
    average_block(gdk_pixbuf_read_pixels(bitmap), gdk_pixbuf_get_rowstride(bitmap),
                  gdk_pixbuf_get_width(bitmap), gdk_pixbuf_get_height(bitmap), mean);
    return mean[0] << 16 | mean[1] << 8 | mean[2];
}
