#include "editor/widgets/plan-sketch.h"

#include "editor/widgets/toolkit.h"

#define WIDTH 200
#define HEIGHT 140
#define MARGIN 14
#define ROAD_WIDTH 7.0
#define LEAST_HEIGHT 90.0 /* below this, all of it shrinks */

static void trace(cairo_t *cr, const Lap *lap)
{
    for (guint i = 0; i < lap->n_segments; i++)
        cairo_line_to(cr, lap->segments[i].x, lap->segments[i].y);
    double x = 0, y = 0;
    lap_segment_point(&lap->segments[lap->n_segments - 1], 1, 0, &x, &y);
    cairo_line_to(cr, x, y);
}

/* Leaves the road as the current path, and gives the way from the plan to pixels. */
static cairo_matrix_t trace_to_fit(cairo_t *cr, const Lap *lap, int width, int height)
{
    double left = 0, top = 0, right = 0, bottom = 0;
    trace(cr, lap);
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_new_path(cr);
    double scale = MIN((width - 2 * MARGIN) / MAX(right - left, 1),
                       (height - 2 * MARGIN) / MAX(bottom - top, 1));
    cairo_matrix_t to_pixels = {.xx = scale,
                                .yy = -scale,
                                .x0 = (width - (left + right) * scale) / 2,
                                .y0 = (height + (top + bottom) * scale) / 2};
    cairo_save(cr);
    cairo_transform(cr, &to_pixels);
    trace(cr, lap);
    cairo_restore(cr);
    return to_pixels;
}

static cairo_matrix_t draw_within(GtkWidget *widget, cairo_t *cr, const Lap *lap, int width,
                                  int height)
{
    cairo_matrix_t to_pixels = trace_to_fit(cr, lap, width, height);
    cairo_save(cr);
    GdkRGBA colour = toolkit_text_colour(widget);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, ROAD_WIDTH);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_set_dash(cr, (const double[]){4}, 1, 0);
    cairo_stroke(cr);
    cairo_set_source_rgb(cr, 0.93, 0.2, 0.23);
    cairo_rectangle(cr, to_pixels.x0 - ROAD_WIDTH, to_pixels.y0 - 2, 2 * ROAD_WIDTH, 4);
    cairo_fill(cr);
    cairo_restore(cr);
    return to_pixels;
}

cairo_matrix_t plan_sketch_draw(GtkWidget *widget, cairo_t *cr, const Lap *lap)
{
    return draw_within(widget, cr, lap, gtk_widget_get_width(widget),
                       gtk_widget_get_height(widget));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer lap)
{
    double scale = MIN(height / LEAST_HEIGHT, 1);
    cairo_scale(cr, scale, scale);
    draw_within(GTK_WIDGET(area), cr, lap, (int)(width / scale), (int)(height / scale));
}

GtkWidget *plan_sketch_new(const Track *track)
{
    GtkDrawingArea *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(area), "accent");
    gtk_drawing_area_set_draw_func(area, draw, lap_compile(track, NULL), (GDestroyNotify)lap_free);
    return GTK_WIDGET(area);
}
