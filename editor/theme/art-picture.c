#include "editor/theme/art-picture.h"

#include "editor/theme/theme-picture.h"
#include "export/art/theme-look.h"

#include <math.h>

/* In pixels */
#define GROUND_HEIGHT 14
#define MARGIN 8
#define GAP 24
#define THUMBNAIL 96

#define LARGEST_SCALE 0.7 /* pixels a unit */

/* A picture with its foot on `foot`. */
static void place(cairo_t *cr, GdkPixbuf *picture, double left, double foot, double width,
                  double height, cairo_filter_t filter)
{
    cairo_save(cr);
    cairo_translate(cr, left, foot - height);
    cairo_scale(cr, width / gdk_pixbuf_get_width(picture), height / gdk_pixbuf_get_height(picture));
    gdk_cairo_set_source_pixbuf(cr, picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             width > gdk_pixbuf_get_width(picture) ? CAIRO_FILTER_NEAREST : filter);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void draw_horizon(cairo_t *cr, const Theme *theme, int width, double foot,
                         cairo_filter_t filter)
{
    for (gboolean far = FALSE; far <= TRUE; far++) {
        GdkPixbuf *band = theme_band_picture(theme, far);
        double height = (double)gdk_pixbuf_get_height(band) * width / gdk_pixbuf_get_width(band);
        place(cr, band, 0, foot, width, height, filter);
        foot -= height;
    }
}

static void draw_art(cairo_t *cr, const Theme *theme, Art art, int width, int height,
                     gboolean to_pick)
{
    cairo_filter_t filter = to_pick ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD;
    double foot = height - GROUND_HEIGHT;
    if (art.part == ART_HORIZON) {
        draw_horizon(cr, theme, width, foot, filter);
        return;
    }
    g_auto(Drawing) drawing = art_drawing(theme, art);
    g_auto(Drawing) car =
        art_drawing(theme, (Art){.part = art.part == ART_PLAYER ? ART_RIVAL : ART_PLAYER});
    if (!drawing.pixels)
        return;
    /* The title's car is on no scale. */
    gboolean is_alone = art.part == ART_TITLE;
    double car_width = is_alone ? 0 : car.width, gap = is_alone ? 0 : GAP;
    foot += GROUND_HEIGHT / 2.0;
    double scale = fmin((width - 2 * MARGIN - gap) / (car_width + drawing.width),
                        (foot - MARGIN) / fmax(is_alone ? 0 : car.height, drawing.height));
    scale = is_alone ? scale : fmin(scale, LARGEST_SCALE);
    double left = (width - gap - (car_width + drawing.width) * scale) / 2;
    if (!is_alone && !to_pick)
        place(cr, car.pixels, left, foot, car.width * scale, car.height * scale, filter);
    place(cr, drawing.pixels, left + car_width * scale + gap, foot, drawing.width * scale,
          drawing.height * scale, filter);
}

void art_picture_draw(cairo_t *cr, const Theme *theme, Art art, int width, int height)
{
    const ThemeColours *colours = theme_colours(theme);
    theme_picture_draw_sky(cr, colours, width, height - GROUND_HEIGHT);
    cairo_save(cr);
    cairo_rectangle(cr, 0, height - GROUND_HEIGHT, width, GROUND_HEIGHT);
    cairo_clip(cr);
    paint_shade(cr, shade_from_rgb(
                        colours->light[art.part == ART_HORIZON ? SURFACE_GRASS : SURFACE_ASPHALT]));
    cairo_restore(cr);
    draw_art(cr, theme, art, width, height, FALSE);
}

gboolean art_picture_pick(const Theme *theme, Art art, int width, int height, int x, int y,
                          guint32 *rgb)
{
    guint32 pixel = 0;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guint8 *)&pixel, CAIRO_FORMAT_ARGB32, 1, 1, sizeof pixel);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -x, -y);
    draw_art(cr, theme, art, width, height, TRUE);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    *rgb = shade_from_rgb(rgb_from_colour9(colour9_from_rgb(rgb_from_shade(pixel))));
    return pixel >> 24 == 0xFF;
}

GdkTexture *art_thumbnail_new(const Theme *theme, Art art)
{
    g_auto(Drawing) drawing = art_drawing(theme, art);
    if (!drawing.pixels)
        return NULL;
    double scale = THUMBNAIL / fmax(drawing.width, drawing.height);
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(drawing.pixels, MAX(1, (int)(drawing.width * scale)),
                                MAX(1, (int)(drawing.height * scale)), GDK_INTERP_BILINEAR);
    return gdk_texture_new_for_pixbuf(small);
}
