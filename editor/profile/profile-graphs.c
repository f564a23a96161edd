/* Height, curve, lanes and objects along the lap. */
#include "editor/profile/profile-drawing.h"

#include <math.h>

#define POINT_SPACING 2.5 /* pixels; closer points would cost time and show nothing */
#define LANE_PIXELS 3.0
#define OBJECT_MARK 3

static const GdkRGBA land = {0.20F, 0.68F, 0.42F, 1};
static const GdkRGBA bend = {0.93F, 0.52F, 0.13F, 1};

typedef double (*Graph)(const ProfileLayout *layout, guint segment);

static const LapSegment *segment_or_last(const ProfileLayout *layout, guint segment)
{
    return &layout->lap->segments[MIN(segment, layout->lap->n_segments - 1)];
}

static double height_graph(const ProfileLayout *layout, guint segment)
{
    return profile_height_y(layout, profile_height_at(layout->lap, segment));
}

/* Segments from one point of a graph to the next. */
static guint graph_step(const ProfileLayout *layout)
{
    return (guint)ceil(POINT_SPACING / profile_scale(layout));
}

static double curve_graph(const ProfileLayout *layout, guint segment)
{
    /* A short bend must not fall between two points. */
    guint reach = graph_step(layout) / 2;
    double sharpest = 0;
    for (guint i = segment - MIN(reach, segment); i < segment + reach; i++)
        if (fabs(segment_or_last(layout, i)->curve) > fabs(sharpest))
            sharpest = segment_or_last(layout, i)->curve;
    if (reach > 1)
        return profile_curve_y(layout, sharpest);
    /* A segment's curve is that of its middle. */
    double before = segment_or_last(layout, segment ? segment - 1 : 0)->curve;
    return profile_curve_y(layout, (before + segment_or_last(layout, segment)->curve) / 2);
}

static double half_road(const ProfileLayout *layout, guint segment)
{
    /* Exaggerated, so that a lane less is plain to see. */
    return (segment_or_last(layout, segment)->width / LAP_LANE_WIDTH - 2) * LANE_PIXELS;
}

static double left_verge(const ProfileLayout *layout, guint segment)
{
    return profile_band_middle(layout, BAND_LANES) - half_road(layout, segment);
}

static double right_verge(const ProfileLayout *layout, guint segment)
{
    return profile_band_middle(layout, BAND_LANES) + half_road(layout, segment);
}

static guint first_in_view(const ProfileLayout *layout)
{
    return profile_segment(layout, PROFILE_GUTTER);
}

static guint end_of_view(const ProfileLayout *layout)
{
    return profile_segment(layout, layout->width) + 1;
}

static void trace(const ProfilePen *pen, Graph graph, gboolean backwards)
{
    const ProfileLayout *layout = pen->layout;
    guint step = graph_step(layout);
    guint first = first_in_view(layout) / step * step, end = end_of_view(layout);
    guint n_steps = (end - first + step - 1) / step;
    for (guint i = 0; i <= n_steps; i++) {
        guint segment = MIN(end, first + (backwards ? n_steps - i : i) * step);
        cairo_line_to(pen->cr, profile_x(layout, segment), graph(layout, segment));
    }
}

static void draw_area(const ProfilePen *pen, Graph graph, double base, GdkRGBA colour)
{
    const ProfileLayout *layout = pen->layout;
    trace(pen, graph, FALSE);
    cairo_line_to(pen->cr, profile_x(layout, end_of_view(layout)), base);
    cairo_line_to(pen->cr, 0, base);
    profile_pen_colour(pen, colour, 0.28);
    cairo_fill(pen->cr);
    trace(pen, graph, FALSE);
    profile_pen_colour(pen, colour, 1);
    cairo_set_line_width(pen->cr, 1.5);
    cairo_stroke(pen->cr);
}

static void draw_objects(const ProfilePen *pen)
{
    const ProfileLayout *layout = pen->layout;
    const Selection *selection = &layout->selection;
    int top = layout->top[BAND_LANES] + 2, foot = layout->top[BAND_SPEED] - 1;
    double half = CLAMP(profile_scale(layout) / 3, 0.5, 2);
    for (int chosen = FALSE; chosen <= TRUE; chosen++) {
        double last[3] = {0}; /* the pixel last marked on the right, on the left and on the road */
        for (guint i = 0; i < layout->lap->n_objects; i++) {
            const LapObject *object = &layout->lap->objects[i];
            if (chosen != selection_has_object(selection, layout->lap, i))
                continue;
            double x = profile_x(layout, object->segment + 0.5);
            int size = OBJECT_MARK + 2 * chosen, y = object->left ? top : foot - size;
            int line = object->on_road ? 2 : object->left;
            if (object->on_road)
                y = (int)lround((top + foot - size) / 2.0 +
                                object->x / LAP_LANE_WIDTH * LANE_PIXELS);
            if (x >= PROFILE_GUTTER && x < layout->width && round(x - half) != last[line]) {
                profile_pen_colour(pen,
                                   chosen            ? pen->colours.accent
                                   : object->on_road ? bend
                                                     : land,
                                   1);
                profile_pen_box(pen, x - half - chosen, y, x + half, y + size);
            }
            last[line] = round(x - half);
        }
    }
}

void profile_draw_graphs(const ProfilePen *pen)
{
    const ProfileLayout *layout = pen->layout;
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_BEVEL);
    draw_area(pen, height_graph, layout->top[BAND_CURVE], land);
    draw_area(pen, curve_graph, profile_band_middle(layout, BAND_CURVE), bend);
    trace(pen, left_verge, FALSE);
    trace(pen, right_verge, TRUE);
    profile_pen_colour(pen, pen->colours.ink, 0.32);
    cairo_fill(pen->cr);
    cairo_restore(pen->cr);
    draw_objects(pen);

    profile_pen_colour(pen, pen->colours.ink, 0.6);
    profile_pen_text(pen, "R", layout->width - 2, layout->top[BAND_CURVE] + 8, 1);
    profile_pen_text(pen, "L", layout->width - 3, layout->top[BAND_LANES] - 7, 1);
}
