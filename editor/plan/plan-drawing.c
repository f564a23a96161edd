#include "editor/plan/plan-drawing.h"

#include "editor/widgets/pictures.h"

#include <math.h>

#define UNITS_A_METRE (1000.0 / 12)
#define KERB_CURVE 0.4 /* gentler bends are drawn without kerbs */
#define BADGE_RADIUS 8.5
#define FLAG_REACH 22 /* from the edge of the road to a flag's nearest edge */
/* The road is laid in pieces, each with its outline, so that a crossing reads as a bridge. */
#define PIECE_SEGMENTS 16

static const Rgb night = {20, 24, 31}, asphalt = {62, 66, 76}, white = {240, 242, 245},
                 black = {0, 0, 0}, kerb_red = {226, 62, 58}, highlight = {255, 200, 48},
                 clock_green = {96, 232, 160};

/* From segment `first` up to the start of segment `end`. */
typedef struct {
    guint first, end;
} Span;

static void use_colour(cairo_t *cr, Rgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, alpha);
}

static void line_to(cairo_t *cr, PlanPoint point)
{
    cairo_line_to(cr, point.x, point.y);
}

static void trace_disc(cairo_t *cr, PlanPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void stroke(cairo_t *cr, Rgb colour, double alpha, double width)
{
    use_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void fill(cairo_t *cr, Rgb colour, double alpha)
{
    use_colour(cr, colour, alpha);
    cairo_fill(cr);
}

static void trace_centre(cairo_t *cr, const PlanLayout *layout, Span span)
{
    cairo_new_sub_path(cr);
    for (guint i = span.first; i <= span.end; i++)
        line_to(cr, plan_point(layout, i, 0));
}

/* The road's outline, `extra` pixels wider on each side. */
static void trace_road(cairo_t *cr, const PlanLayout *layout, Span span, double extra)
{
    cairo_new_sub_path(cr);
    for (guint i = span.first; i <= span.end; i++)
        line_to(cr, plan_point(layout, i, plan_half_width(layout, i) + extra));
    for (guint i = span.end + 1; i-- > span.first;)
        line_to(cr, plan_point(layout, i, -plan_half_width(layout, i) - extra));
    cairo_close_path(cr);
}

static Span section_from(const Lap *lap, guint first)
{
    Span span = {first, first};
    while (span.end < lap->n_segments &&
           lap->segments[span.end].section == lap->segments[first].section)
        span.end++;
    return span;
}

static Span section_span(const Lap *lap, guint section)
{
    guint first = 0;
    while (lap->segments[first].section != section)
        first++;
    return section_from(lap, first);
}

/* 1, 2 or 5 times a power of ten, and at least 48 pixels. */
static double grid_metres(const PlanLayout *layout)
{
    double least = 48 / layout->scale / UNITS_A_METRE;
    double decade = pow(10, floor(log10(least)));
    return decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

static void draw_ground(cairo_t *cr, const PlanLayout *layout, Rgb grass)
{
    use_colour(cr, night, 1);
    cairo_paint(cr);
    use_colour(cr, grass, 0.10);
    cairo_paint(cr);

    double pitch = grid_metres(layout) * UNITS_A_METRE * layout->scale;
    for (int i = 0; i * pitch < MAX(layout->width, layout->height); i++) {
        cairo_rectangle(cr, round(fmod(layout->origin.x, pitch) + i * pitch), 0, 1, layout->height);
        cairo_rectangle(cr, 0, round(fmod(layout->origin.y, pitch) + i * pitch), layout->width, 1);
    }
    fill(cr, white, 0.045);

    for (int ring = 1; ring <= 2; ring++) {
        trace_centre(cr, layout, (Span){0, layout->lap->n_segments});
        stroke(cr, grass, 0.13, layout->icon_size * (1.8 + 2 * ring));
    }
}

/* The higher the road, the further its shadow falls. */
static void draw_shadow(cairo_t *cr, const PlanLayout *layout)
{
    const Lap *lap = layout->lap;
    double lowest = 0, highest = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        lowest = MIN(lowest, lap->segments[i].height);
        highest = MAX(highest, lap->segments[i].height);
    }
    double relief = MAX(highest - lowest, 2000);
    for (guint i = 0; i < lap->n_segments; i++) {
        PlanPoint point = plan_point(layout, i, 0);
        double drop = 2 + 8 * (lap->segments[i].height - lowest) / relief;
        cairo_line_to(cr, point.x + drop * 0.7, point.y + drop);
    }
    stroke(cr, black, 0.28, 2 * plan_half_width(layout, 0) + 2);
}

static void draw_gap(cairo_t *cr, const PlanLayout *layout)
{
    line_to(cr, plan_point(layout, layout->lap->n_segments, 0));
    line_to(cr, plan_point(layout, 0, 0));
    cairo_set_dash(cr, (const double[]){0.1, 6}, 2, 0);
    stroke(cr, white, 0.5, 2);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_piece(cairo_t *cr, const PlanLayout *layout, Span span)
{
    const Lap *lap = layout->lap;
    /* The asphalt starts a segment early, to hide the seam with the last piece. */
    Span overlap = {span.first ? span.first - 1 : 0, span.end};
    trace_road(cr, layout, span, 2);
    fill(cr, white, 1);

    guint stripe = (guint)ceil(4 / (LAP_SEGMENT_LENGTH * layout->scale));
    for (guint i = span.first; i < span.end; i++)
        if (fabs(lap->segments[i].curve) >= KERB_CURVE && i / stripe % 2)
            trace_road(cr, layout, (Span){i, i + 1}, 2.2);
    fill(cr, kerb_red, 1);

    trace_road(cr, layout, overlap, 0);
    fill(cr, asphalt, 1);
    for (guint i = overlap.first; i < span.end; i++)
        if (i / stripe % 3 == 1)
            trace_centre(cr, layout, (Span){i, i + 1});
    stroke(cr, white, 0.45, 1);
}

static void draw_road(cairo_t *cr, const PlanLayout *layout, Span selected)
{
    trace_road(cr, layout, selected, 7);
    fill(cr, highlight, 0.3);
    guint n = layout->lap->n_segments;
    for (guint first = 0; first < n; first += PIECE_SEGMENTS)
        draw_piece(cr, layout, (Span){first, MIN(first + PIECE_SEGMENTS, n)});

    trace_road(cr, layout, selected, 1.2);
    stroke(cr, highlight, 1, 2.6);
}

static void draw_chequered_line(cairo_t *cr, const PlanLayout *layout, guint position)
{
    PlanPoint centre = plan_point(layout, position, 0);
    double square = (plan_half_width(layout, position) + 5) / 3;
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, plan_heading(layout, position));
    for (int row = -1; row <= 0; row++) {
        for (int column = -3; column < 3; column++) {
            cairo_rectangle(cr, column * square, row * square, square, square);
            fill(cr, (row + column) % 2 ? black : white, 1);
        }
    }
    cairo_restore(cr);
}

/* Scaled once for each kind, since a lap may have thousands of objects. */
static cairo_surface_t *make_icon(cairo_t *target, Theme *theme, const char *kind, double size)
{
    cairo_surface_t *picture = kind_surface(theme, kind);
    cairo_surface_t *icon = cairo_surface_create_similar(cairo_get_target(target),
                                                         CAIRO_CONTENT_COLOR_ALPHA, size, size);
    cairo_t *cr = cairo_create(icon);
    double shrink = size / cairo_image_surface_get_width(picture);
    cairo_scale(cr, shrink, shrink);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return icon;
}

static void draw_objects(cairo_t *cr, const PlanLayout *layout, Selection selection)
{
    g_autoptr(GHashTable) icons =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
    /* The second pass puts the selected ones on top. */
    for (int pass = FALSE; pass <= TRUE; pass++) {
        for (guint i = 0; i < layout->lap->n_objects; i++) {
            const LapObject *object = &layout->lap->objects[i];
            gboolean selected = object->section == selection.section &&
                                (int)object->placement == selection.placement;
            if (selected != pass)
                continue;
            PlanPoint point = plan_object_point(layout, object);
            double size = plan_object_size(layout, object);
            if (selected) {
                trace_disc(cr, point, size / 2 + 2);
                use_colour(cr, highlight, 0.2);
                cairo_fill_preserve(cr);
                stroke(cr, highlight, 1, 1.5);
            }
            if (!g_hash_table_contains(icons, object->kind))
                g_hash_table_insert(icons, (gpointer)object->kind,
                                    make_icon(cr, layout->theme, object->kind, size));
            cairo_set_source_surface(cr, g_hash_table_lookup(icons, object->kind),
                                     round(point.x - size / 2), round(point.y - size / 2));
            cairo_paint(cr);
        }
    }
}

/* `across` is how much of the text's width lies left of the point. */
static void draw_text(cairo_t *cr, PangoLayout *text, const char *words, PlanPoint point,
                      double across)
{
    int width, height;
    pango_layout_set_text(text, words, -1);
    pango_layout_get_pixel_size(text, &width, &height);
    cairo_move_to(cr, point.x - width * across, point.y - height / 2.0);
    pango_cairo_show_layout(cr, text);
    cairo_new_path(cr);
}

static void draw_section_marks(cairo_t *cr, const PlanLayout *layout, guint selected,
                               PangoLayout *text)
{
    const Lap *lap = layout->lap;
    for (Span span = section_from(lap, 0); span.first < span.end;
         span = section_from(lap, span.end)) {
        double pixels = (span.end - span.first) * LAP_SEGMENT_LENGTH * layout->scale;
        guint section = lap->segments[span.first].section;
        if (pixels < 3 * BADGE_RADIUS && section != selected)
            continue;
        double half_width = plan_half_width(layout, span.end);
        line_to(cr, plan_point(layout, span.end, -half_width));
        line_to(cr, plan_point(layout, span.end, half_width));
        stroke(cr, white, 0.8, 1);

        PlanPoint middle = plan_point(layout, (span.first + span.end) / 2.0, 0);
        trace_disc(cr, middle, BADGE_RADIUS + 1);
        fill(cr, section == selected ? night : white, 1);
        trace_disc(cr, middle, BADGE_RADIUS);
        fill(cr, section == selected ? highlight : night, 1);
        g_autofree char *number = g_strdup_printf("%u", section + 1);
        use_colour(cr, section == selected ? night : white, 1);
        draw_text(cr, text, number, middle, 0.5);
    }
}

/* From a label's centre to the nearest road, or negative if the label would leave the plan. */
static double room_at(const PlanLayout *layout, PlanPoint centre, double reach)
{
    double to_edge =
        MIN(MIN(centre.x, layout->width - centre.x), MIN(centre.y, layout->height - centre.y));
    double to_road;
    plan_pick_segment(layout, centre, &to_road);
    return to_edge < reach ? to_edge - reach : to_road;
}

/* A label on a line that leads out from the road, past the scenery. */
static void draw_flag(cairo_t *cr, const PlanLayout *layout, guint position, const char *words,
                      PangoLayout *text)
{
    int width, height;
    pango_layout_set_text(text, words, -1);
    pango_layout_get_pixel_size(text, &width, &height);
    double half_across = width / 2.0 + 5, half_down = height / 2.0 + 1;
    double heading = plan_heading(layout, position), half_road = plan_half_width(layout, position);
    double out =
        half_road + FLAG_REACH + fabs(cos(heading)) * half_across + fabs(sin(heading)) * half_down;
    double room_left = room_at(layout, plan_point(layout, position, -out), half_across);
    double room_right = room_at(layout, plan_point(layout, position, out), half_across);
    double side = room_left > room_right ? -1 : 1;
    PlanPoint label = plan_point(layout, position, side * out);

    line_to(cr, plan_point(layout, position, -side * (half_road + 4)));
    line_to(cr, label);
    stroke(cr, clock_green, 1, 2.5);
    cairo_rectangle(cr, round(label.x - half_across), round(label.y - half_down), 2 * half_across,
                    2 * half_down);
    fill(cr, clock_green, 1);
    use_colour(cr, night, 1);
    draw_text(cr, text, words, label, 0.5);
}

static void draw_stage_marks(cairo_t *cr, const PlanLayout *layout, PangoLayout *text)
{
    const Lap *lap = layout->lap;
    for (guint i = 0; i < lap->n_segments; i++) {
        if (lap->segments[i].checkpoint) {
            g_autofree char *seconds = g_strdup_printf("+%d s", lap->segments[i].checkpoint);
            draw_flag(cr, layout, i, seconds, text);
        }
    }
    draw_flag(cr, layout, lap->n_segments, "Finish", text);
    draw_chequered_line(cr, layout, lap->n_segments);
}

static void draw_legend(cairo_t *cr, const PlanLayout *layout, PangoLayout *text)
{
    double metres = grid_metres(layout), length = round(metres * UNITS_A_METRE * layout->scale);
    double y = layout->height - 16;
    cairo_move_to(cr, 14.5, y - 2.5);
    cairo_rel_line_to(cr, 0, 5);
    cairo_rel_line_to(cr, length, 0);
    cairo_rel_line_to(cr, 0, -5);
    stroke(cr, white, 0.7, 1);
    g_autofree char *bar = g_strdup_printf("%.0f m", metres);
    draw_text(cr, text, bar, (PlanPoint){length + 22, y}, 0);

    g_autofree char *lap =
        g_strdup_printf("%s: %.2f km", layout->lap->stage ? "Stage" : "Lap",
                        layout->lap->n_segments * LAP_SEGMENT_LENGTH / UNITS_A_METRE / 1000);
    draw_text(cr, text, lap, (PlanPoint){layout->width - 14, y}, 1);
}

void plan_draw(cairo_t *cr, const PlanLayout *layout, Selection selection, PangoLayout *text)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    draw_ground(cr, layout, theme_colours(layout->theme)->light[SURFACE_GRASS]);
    if (!layout->lap->stage)
        draw_gap(cr, layout);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    draw_shadow(cr, layout);
    draw_road(cr, layout, section_span(layout->lap, selection.section));
    draw_objects(cr, layout, selection);
    draw_chequered_line(cr, layout, 0);
    draw_section_marks(cr, layout, selection.section, text);
    if (layout->lap->stage)
        draw_stage_marks(cr, layout, text);
    draw_legend(cr, layout, text);
}

void plan_draw_car(cairo_t *cr, const PlanLayout *layout, double position)
{
    PlanPoint point = plan_point(layout, position, 0);
    cairo_translate(cr, point.x, point.y);
    cairo_rotate(cr, plan_heading(layout, position));
    cairo_move_to(cr, 0, -11);
    cairo_line_to(cr, 7.5, 7);
    cairo_line_to(cr, 0, 3);
    cairo_line_to(cr, -7.5, 7);
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    use_colour(cr, black, 0.4);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    use_colour(cr, kerb_red, 1);
    cairo_fill_preserve(cr);
    stroke(cr, white, 1, 2);
}
