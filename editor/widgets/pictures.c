#include "editor/widgets/pictures.h"

#include "editor/widgets/painting.h"

#include <math.h>

/* Twice the size that they are shown at, for dense screens. */
#define KIND_SIZE 96
#define TURN_SIZE 52

#define TURN_STEP 15 /* degrees */
#define MAX_TURN_STEPS 14
#define ARROW_POINTS 24

GdkTexture *texture_from_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, pixels, stride);
}

/* Not a texture, which the software renderer converts for each frame even if it is out of sight. */
static GdkPaintable *paintable_from_surface(cairo_surface_t *surface)
{
    g_autoptr(GskRenderNode) node = image_node_new(surface);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gtk_snapshot_append_node(snapshot, node);
    return gtk_snapshot_free_to_paintable(snapshot, NULL);
}

/* A crossed-out box. */
static void draw_missing(cairo_t *cr)
{
    cairo_scale(cr, KIND_SIZE, KIND_SIZE);
    cairo_rectangle(cr, 0.15, 0.15, 0.7, 0.7);
    cairo_line_to(cr, 0.85, 0.85);
    cairo_move_to(cr, 0.85, 0.15);
    cairo_line_to(cr, 0.15, 0.85);
    cairo_set_source_rgb(cr, 0.90, 0.45, 0.10);
    cairo_set_line_width(cr, 0.07);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

cairo_surface_t *kind_surface_new(const Theme *theme, const char *name)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, KIND_SIZE, KIND_SIZE);
    guint kind = 0;
    cairo_t *cr = cairo_create(surface);
    if (theme_find_kind(theme, name, &kind, NULL)) {
        g_autoptr(GdkPixbuf) pixbuf = theme_kind_picture(theme, kind, KIND_SIZE);
        gdk_cairo_set_source_pixbuf(cr, pixbuf, (KIND_SIZE - gdk_pixbuf_get_width(pixbuf)) >> 1,
                                    (KIND_SIZE - gdk_pixbuf_get_height(pixbuf)) >> 1);
        cairo_paint(cr);
    } else {
        draw_missing(cr);
    }
    cairo_destroy(cr);
    return surface;
}

GdkPaintable *kind_picture(Theme *theme, const char *kind)
{
    static Theme *cached_theme;
    static GHashTable *cache;
    theme = theme_plain(theme);
    if (theme != cached_theme) {
        g_clear_pointer(&cached_theme, theme_unref);
        g_clear_pointer(&cache, g_hash_table_unref);
        cached_theme = theme_ref(theme);
        cache = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    if (!g_hash_table_contains(cache, kind))
        g_hash_table_insert(cache, g_strdup(kind),
                            paintable_from_surface(kind_surface_new(theme, kind)));
    return g_hash_table_lookup(cache, kind);
}

/* An arrow of about unit length that starts at the origin, heading up. */
static void trace_arrow(cairo_t *cr, double turn)
{
    double length = 0.75 + fabs(turn) / 6, heading = 0;
    cairo_move_to(cr, 0, 0);
    for (int i = 0; i < ARROW_POINTS; i++) {
        heading = turn * CLAMP(1.8 * i / ARROW_POINTS - 0.35, 0, 1);
        cairo_rel_line_to(cr, sin(heading) * length / ARROW_POINTS,
                          -cos(heading) * length / ARROW_POINTS);
    }
    for (int side = -1; side <= 1; side += 2) {
        double barb = heading + side * 2.4;
        cairo_rel_line_to(cr, 0.26 * sin(barb), -0.26 * cos(barb));
        cairo_rel_move_to(cr, -0.26 * sin(barb), 0.26 * cos(barb));
    }
}

static GdkPaintable *draw_turn(double turn)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, TURN_SIZE, TURN_SIZE);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, TURN_SIZE / 1.3, TURN_SIZE / 1.3);
    cairo_translate(cr, 0.65, 0.65);
    cairo_arc(cr, 0, 0, 0.63, 0, 2 * G_PI);
    if (turn == 0)
        cairo_set_source_rgb(cr, 0.40, 0.43, 0.48);
    else
        cairo_set_source_rgb(cr, 0.13, 0.42, 0.80);
    cairo_fill(cr);

    double left, top, right, bottom;
    cairo_scale(cr, 0.88, 0.88);
    trace_arrow(cr, turn);
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_new_path(cr);
    cairo_translate(cr, -(left + right) / 2, -(top + bottom) / 2);
    trace_arrow(cr, turn);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 0.13);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_destroy(cr);
    return paintable_from_surface(surface);
}

GdkPaintable *turn_picture(double degrees)
{
    static GdkPaintable *cache[2 * MAX_TURN_STEPS + 1];
    int steps = (int)copysign(MIN(ceil(fabs(degrees) / TURN_STEP - 0.01), MAX_TURN_STEPS), degrees);
    GdkPaintable **picture = &cache[steps + MAX_TURN_STEPS];
    if (!*picture)
        *picture = draw_turn(steps * TURN_STEP * G_PI / 180);
    return *picture;
}
