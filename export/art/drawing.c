#include "export/art/drawing.h"

#include "engine/base/input.h"
#include "engine/solid/key-colour.h"

#define MASTER_LONGEST_SIDE 640

static gboolean crop(Drawing *drawing, GdkPixbuf *image, GError **error)
{
    int width = gdk_pixbuf_get_width(image), height = gdk_pixbuf_get_height(image);
    int left = width, right = -1, top = height, bottom = -1;
    for (int y = 0; y < height; y++) {
        const guint8 *row =
            gdk_pixbuf_read_pixels(image) + (gsize)y * gdk_pixbuf_get_rowstride(image);
        int first = 0, last = width - 1;
        while (first < width && row[4 * first + 3] < BITMAP_FAINTEST_ALPHA)
            first++;
        if (first == width)
            continue;
        while (row[4 * last + 3] < BITMAP_FAINTEST_ALPHA)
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
    *drawing = (Drawing){bitmap_limit_size(cropped, MASTER_LONGEST_SIDE), right - left + 1,
                         bottom - top + 1, NULL};
    return TRUE;
}

gboolean drawing_from_image(Drawing *drawing, GdkPixbuf *image, GError **error)
{
    key_colour_remove_screen(image);
    return crop(drawing, image, error);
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
    if (!crop(drawing, image, error))
        return FALSE;
    drawing->width /= picture.pixels_per_unit;
    drawing->height /= picture.pixels_per_unit;
    return TRUE;
}

void drawing_clear(Drawing *drawing)
{
    g_clear_object(&drawing->pixels);
    g_clear_object(&drawing->glow);
}
