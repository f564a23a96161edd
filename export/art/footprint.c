#include "export/art/footprint.h"

#include <math.h>

#define CAR_HEIGHT 85

static gboolean blocks_car(const Drawing *drawing, int column)
{
    int height = gdk_pixbuf_get_height(drawing->pixels);
    int top = height - (int)ceil(height * fmin(1, CAR_HEIGHT / drawing->height));
    const guint8 *pixels = gdk_pixbuf_read_pixels(drawing->pixels);
    for (int y = top; y < height; y++)
        if (pixels[y * gdk_pixbuf_get_rowstride(drawing->pixels) + 4 * column + 3] > G_MAXINT8)
            return TRUE;
    return FALSE;
}

void footprint_measure(BakedKind *kind, const Drawing *drawing)
{
    int columns = gdk_pixbuf_get_width(drawing->pixels);
    int left = 0, right = columns;
    if (kind->spans_road) {
        left = right = columns / 2;
        while (left > 0 && !blocks_car(drawing, left - 1))
            left--;
        while (right < columns && !blocks_car(drawing, right))
            right++;
    } else {
        while (left < right && !blocks_car(drawing, left))
            left++;
        while (left < right && !blocks_car(drawing, right - 1))
            right--;
    }
    kind->width = (guint)ceil(drawing->width);
    kind->height = (guint)ceil(drawing->height);
    kind->solid_left = (int)lround(((double)left / columns - 0.5) * drawing->width);
    kind->solid_right = (int)lround(((double)right / columns - 0.5) * drawing->width);
}
