#include "editor/theme/theme-picture.h"

#include "editor/widgets/pictures.h"
#include "export/art/theme-look.h"

/* Twice the size that it is shown at, for dense screens. */
#define WIDTH 176
#define HEIGHT 120
#define HORIZON 72
#define TREE_SIZE 84
#define N_STRIPES 7

static void set_colour(cairo_t *cr, Rgb colour)
{
    cairo_set_source_rgb(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void paint_shade(cairo_t *cr, guint32 rgb)
{
    set_colour(cr, rgb_from_shade(rgb));
    cairo_paint(cr);
}

void theme_picture_draw_sky(cairo_t *cr, const ThemeColours *colours, double width, double horizon)
{
    for (guint i = 0; i < colours->n_sky; i++) {
        double top = horizon * i / colours->n_sky;
        set_colour(cr, colours->sky[i]);
        cairo_rectangle(cr, 0, top, width, horizon - top);
        cairo_fill(cr);
    }
}

static void draw_sky(cairo_t *cr, const Theme *theme)
{
    theme_picture_draw_sky(cr, theme_colours(theme), WIDTH, HORIZON);
    int top = HORIZON;
    for (gboolean far = FALSE; far <= TRUE; far++) {
        GdkPixbuf *band = theme_band_picture(theme, far);
        int height = MAX(1, gdk_pixbuf_get_height(band) * WIDTH / gdk_pixbuf_get_width(band));
        g_autoptr(GdkPixbuf) scaled =
            gdk_pixbuf_scale_simple(band, WIDTH, height, GDK_INTERP_BILINEAR);
        top -= height;
        gdk_cairo_set_source_pixbuf(cr, scaled, 0, top);
        cairo_paint(cr);
    }
}

static void fill_wedge(cairo_t *cr, Rgb colour, double half_width)
{
    set_colour(cr, colour);
    cairo_move_to(cr, WIDTH / 2.0, HORIZON);
    cairo_line_to(cr, WIDTH / 2.0 + half_width, HEIGHT);
    cairo_line_to(cr, WIDTH / 2.0 - half_width, HEIGHT);
    cairo_fill(cr);
}

static void draw_road(cairo_t *cr, const ThemeColours *colours)
{
    for (int i = 0; i < N_STRIPES; i++) {
        const Rgb *surfaces = i % 2 ? colours->dark : colours->light;
        int below = (HEIGHT - HORIZON) * i * i / (N_STRIPES * N_STRIPES);
        cairo_rectangle(cr, 0, HORIZON + below, WIDTH, HEIGHT);
        cairo_clip(cr);
        set_colour(cr, surfaces[SURFACE_GRASS]);
        cairo_paint(cr);
        fill_wedge(cr, surfaces[SURFACE_GRAVEL], 92);
        fill_wedge(cr, surfaces[SURFACE_KERB], 72);
        fill_wedge(cr, surfaces[SURFACE_ASPHALT], 62);
        fill_wedge(cr, surfaces[SURFACE_LANE_LINE], 2.5);
    }
    cairo_reset_clip(cr);
}

GdkTexture *theme_picture_new(const Theme *theme)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    draw_sky(cr, theme);
    draw_road(cr, theme_colours(theme));
    g_autoptr(GdkPixbuf) tree = theme_kind_picture(theme, 0, TREE_SIZE);
    gdk_cairo_set_source_pixbuf(cr, tree, WIDTH - gdk_pixbuf_get_width(tree) - 4,
                                96 - gdk_pixbuf_get_height(tree));
    cairo_paint(cr);
    cairo_destroy(cr);
    return texture_from_surface(surface);
}
