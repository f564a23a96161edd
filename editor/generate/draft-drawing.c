#include "editor/generate/draft-drawing.h"

#include "editor/widgets/plan-sketch.h"
#include "editor/widgets/toolkit.h"
#include "engine/track/planting.h"

#define MARKER_RADIUS 5.0
#define OBJECT_RADIUS 1.5
#define OBJECT_SPACING 4  /* pixels along the road, at least */
#define OBJECT_DISTANCE 8 /* pixels from the middle of the road */
#define BAR_HEIGHT 4

static void draw_marker(cairo_t *cr, double x, double y)
{
    cairo_arc(cr, x, y, MARKER_RADIUS, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, 1, 0.82, 0.18);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.14, 0.12, 0.19);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void draw_objects(cairo_t *cr, const Lap *lap, const cairo_matrix_t *to_pixels)
{
    double next[2] = {0}; /* the first segment with room for a dot, on each side */
    for (const LapObject *object = lap->objects; object < lap->objects + lap->n_objects; object++) {
        if (object->on_road || object->segment < next[object->left])
            continue;
        next[object->left] = object->segment + OBJECT_SPACING / to_pixels->xx / LAP_SEGMENT_LENGTH;
        double x = 0, y = 0, distance = OBJECT_DISTANCE / to_pixels->xx + object->offset;
        lap_segment_point(&lap->segments[object->segment], 0, object->left ? -distance : distance,
                          &x, &y);
        cairo_matrix_transform_point(to_pixels, &x, &y);
        if (g_str_equal(object->kind, CHEVRON_KIND))
            cairo_set_source_rgb(cr, 0.93, 0.2, 0.23);
        else
            cairo_set_source_rgb(cr, 0.18, 0.68, 0.4);
        cairo_arc(cr, x, y, OBJECT_RADIUS, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}

void draft_draw_plan(GtkWidget *widget, cairo_t *cr, const Lap *lap, guint segment)
{
    cairo_matrix_t to_pixels = plan_sketch_draw(widget, cr, lap);
    draw_objects(cr, lap, &to_pixels);
    double x = lap->segments[segment].x, y = lap->segments[segment].y;
    cairo_matrix_transform_point(&to_pixels, &x, &y);
    draw_marker(cr, x, y);
}

static void draw_narrowings(cairo_t *cr, const Lap *lap, double step, int height)
{
    for (guint i = 0; i < lap->n_segments; i++)
        if (lap->segments[i].width < (TRACK_MIN_LANES + 0.5) * LAP_LANE_WIDTH)
            cairo_rectangle(cr, i * step, height - BAR_HEIGHT, step, BAR_HEIGHT);
    cairo_fill(cr);
}

void draft_draw_profile(GtkWidget *widget, cairo_t *cr, const Lap *lap, guint segment, double share)
{
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    double lowest = 0, highest = 1;
    for (guint i = 0; i < lap->n_segments; i++) {
        lowest = MIN(lowest, lap->segments[i].height);
        highest = MAX(highest, lap->segments[i].height);
    }
    double step = (double)width / (lap->n_segments - 1);
    double scale = share * (height - 3 * MARKER_RADIUS) / (highest - lowest);
    double level = (height + (lowest + highest) * scale) / 2;

    GdkRGBA colour = toolkit_text_colour(widget);
    gdk_cairo_set_source_rgba(cr, &colour);
    draw_narrowings(cr, lap, step, height);
    for (guint i = 0; i < lap->n_segments; i++)
        cairo_line_to(cr, i * step, level - lap->segments[i].height * scale);
    cairo_stroke_preserve(cr);
    cairo_line_to(cr, width, height);
    cairo_line_to(cr, 0, height);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, 0.18);
    cairo_fill(cr);
    draw_marker(cr, CLAMP(segment * step, MARKER_RADIUS + 1, width - MARKER_RADIUS - 1),
                level - lap->segments[segment].height * scale);
}
