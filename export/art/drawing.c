#include "export/art/drawing.h"

#include "engine/base/input.h"

#define MASTER_LONGEST_SIDE 640
/* Fainter pixels, such as a soft shadow or an eraser's leavings, are not part of the outline. */
#define FAINTEST_ALPHA 64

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

GdkPixbuf *image_limit_size(GdkPixbuf *image, int longest)
{
    int width = gdk_pixbuf_get_width(image), height = gdk_pixbuf_get_height(image);
    int factor = (MAX(width, height) + longest - 1) / longest;
    if (factor == 1)
        return g_object_ref(image);
    int columns = MAX(1, width / factor), rows = MAX(1, height / factor);
    GdkPixbuf *reduced = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, columns, rows);
    const guint8 *source = gdk_pixbuf_read_pixels(image);
    gsize stride = gdk_pixbuf_get_rowstride(image);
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

gboolean drawing_from_image(Drawing *drawing, GdkPixbuf *image, GError **error)
{
    int width = gdk_pixbuf_get_width(image), height = gdk_pixbuf_get_height(image);
    int left = width, right = -1, top = height, bottom = -1;
    for (int y = 0; y < height; y++) {
        const guint8 *row =
            gdk_pixbuf_read_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image);
        int first = 0, last = width - 1;
        while (first < width && row[4 * first + 3] < FAINTEST_ALPHA)
            first++;
        if (first == width)
            continue;
        while (row[4 * last + 3] < FAINTEST_ALPHA)
            last--;
        left = MIN(left, first);
        right = MAX(right, last);
        top = MIN(top, y);
        bottom = y;
    }
    if (right < 0) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID, "the picture is wholly transparent");
        return FALSE;
    }
    g_autoptr(GdkPixbuf) cropped =
        gdk_pixbuf_new_subpixbuf(image, left, top, right - left + 1, bottom - top + 1);
    drawing_clear(drawing);
    *drawing = (Drawing){image_limit_size(cropped, MASTER_LONGEST_SIDE), right - left + 1,
                         bottom - top + 1};
    return TRUE;
}

gboolean drawing_from_model(Drawing *drawing, const SolidModel *model, const SolidView *view,
                            GError **error)
{
    SolidPicture picture;
    if (!solid_render(model, view, &picture)) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "no face looks towards the viewer; flip the faces, or turn the model");
        return FALSE;
    }
    g_autoptr(GBytes) bytes =
        g_bytes_new_take(picture.pixels, (gsize)4 * picture.width * picture.height);
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_bytes(
        bytes, GDK_COLORSPACE_RGB, TRUE, 8, picture.width, picture.height, 4 * picture.width);
    if (!drawing_from_image(drawing, image, error))
        return FALSE;
    drawing->width /= picture.pixels_per_unit;
    drawing->height /= picture.pixels_per_unit;
    return TRUE;
}

void drawing_clear(Drawing *drawing)
{
    g_clear_object(&drawing->pixels);
}
