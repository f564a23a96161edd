#include "editor/generate/draft-drawing.h"

#include "editor/widgets/plan-sketch.h"
#include "editor/widgets/surroundings-look.h"
#include "editor/widgets/toolkit.h"
#include "engine/track/planting.h"
#include "export/art/colour.h"

#define MARKER_RADIUS 5.0
#define OBJECT_RADIUS 1.5
#define OBJECT_SPACING 4  /* pixels along the road, at least */
#define OBJECT_DISTANCE 8 /* pixels from the middle of the road */
#define THING_RADIUS 2.5
#define BAR_HEIGHT 4
#define SKY_HEIGHT 7
#define WEATHER_PITCH 5
#define TUNNEL_WIDTH 13

/* In pixels from the middle of the road, with the broadest last. */
static const struct {
    GroundType type;
    double reach;
} bands[] = {{GROUND_WALL, 7}, {GROUND_PAVEMENT, 10}, {GROUND_SAND, 12}, {GROUND_WATER, 14}};

static void set_colour(cairo_t *cr, Rgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, alpha);
}

static void draw_dot(cairo_t *cr, const LapSegment *segment, const cairo_matrix_t *to_pixels,
                     double right, double radius)
{
    double x = 0, y = 0;
    lap_segment_point(segment, 0, right / to_pixels->xx, &x, &y);
    cairo_matrix_transform_point(to_pixels, &x, &y);
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

/* A line `right` pixels beside the road, along the section that starts at a segment. It overlaps
 * the one before, to leave no seam. */
static void trace_section(cairo_t *cr, const Lap *lap, guint start, const cairo_matrix_t *to_pixels,
                          double right)
{
    cairo_new_sub_path(cr);
    for (guint i = MAX(start, 1) - 1; i <= lap->n_segments; i++) {
        const LapSegment *segment = &lap->segments[i % lap->n_segments];
        double x = 0, y = 0;
        lap_segment_point(segment, 0, right / to_pixels->xx, &x, &y);
        cairo_matrix_transform_point(to_pixels, &x, &y);
        cairo_line_to(cr, x, y);
        if (i > start && segment->section != lap->segments[start].section)
            break;
    }
}

static gboolean starts_section(const Lap *lap, guint segment)
{
    return segment == 0 || lap->segments[segment].section != lap->segments[segment - 1].section;
}

/* Under all that is drawn already. */
static void draw_grounds(cairo_t *cr, const Lap *lap, const Theme *theme,
                         const cairo_matrix_t *to_pixels)
{
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (gsize band = 0; band < G_N_ELEMENTS(bands); band++) {
        cairo_set_line_width(cr, bands[band].reach);
        for (guint i = 0; i < lap->n_segments; i++) {
            const Surroundings *place = &lap->segments[i].surroundings;
            for (int side = -1; side <= 1 && starts_section(lap, i); side += 2) {
                ThemeGround ground = ground_named(theme, side < 0 ? place->left : place->right);
                if (ground.type != bands[band].type)
                    continue;
                trace_section(cr, lap, i, to_pixels, side * bands[band].reach / 2);
                /* Pale, so that a blue road shows against it. */
                double paleness = ground.type == GROUND_WATER ? 0.6 : 0;
                set_colour(cr, colour_mix(ground.light, (Rgb){255, 255, 255}, paleness), 1);
                cairo_stroke(cr);
            }
        }
    }
    cairo_restore(cr);
}

static void draw_tunnels_and_surfaces(cairo_t *cr, const Lap *lap, const cairo_matrix_t *to_pixels)
{
    for (guint i = 0; i < lap->n_segments; i++) {
        const Surroundings *place = &lap->segments[i].surroundings;
        if (!starts_section(lap, i) || (!place->tunnel && place->paving == PAVING_ASPHALT))
            continue;
        trace_section(cr, lap, i, to_pixels, 0);
        set_colour(cr, place->tunnel ? overhead_colour(place) : paving_colour(place->paving), 1);
        cairo_set_line_width(cr, place->tunnel ? TUNNEL_WIDTH : TUNNEL_WIDTH / 2.0);
        cairo_stroke(cr);
    }
}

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
        double distance = OBJECT_DISTANCE + object->offset * to_pixels->xx;
        if (g_str_equal(object->kind, CHEVRON_KIND))
            cairo_set_source_rgb(cr, 0.93, 0.2, 0.23);
        else
            cairo_set_source_rgb(cr, 0.18, 0.68, 0.4);
        draw_dot(cr, &lap->segments[object->segment], to_pixels,
                 object->left ? -distance : distance, OBJECT_RADIUS);
        cairo_fill(cr);
    }
}

static void draw_road_things(cairo_t *cr, const Lap *lap, const cairo_matrix_t *to_pixels)
{
    for (const LapObject *object = lap->objects; object < lap->objects + lap->n_objects; object++)
        if (object->on_road)
            draw_dot(cr, &lap->segments[object->segment], to_pixels, 0, THING_RADIUS);
    cairo_set_source_rgb(cr, 1, 0.5, 0);
    cairo_fill(cr);
}

void draft_draw_plan(GtkWidget *widget, cairo_t *cr, const Lap *lap, const Theme *theme,
                     guint segment)
{
    cairo_matrix_t to_pixels = plan_sketch_draw(widget, cr, lap);
    draw_grounds(cr, lap, theme, &to_pixels);
    draw_tunnels_and_surfaces(cr, lap, &to_pixels);
    draw_objects(cr, lap, &to_pixels);
    draw_road_things(cr, lap, &to_pixels);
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

/* With streaks where it rains or snows. */
static void draw_sky(cairo_t *cr, const Lap *lap, int width)
{
    for (int x = 0; x < width; x++) {
        const Surroundings *place = &lap->segments[x * lap->n_segments / width].surroundings;
        gboolean is_streak =
            place->weather != WEATHER_CLEAR && !place->tunnel && x % WEATHER_PITCH == 0;
        set_colour(cr, overhead_colour(place), is_streak ? 0.25 : 1);
        cairo_rectangle(cr, x, 0, 1, SKY_HEIGHT);
        cairo_fill(cr);
    }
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
    double scale = share * (height - SKY_HEIGHT - 3 * MARKER_RADIUS) / (highest - lowest);
    double level = (height + SKY_HEIGHT + (lowest + highest) * scale) / 2;

    draw_sky(cr, lap, width);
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
