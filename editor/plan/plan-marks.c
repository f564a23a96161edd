/* What is written on the plan: the line, sections' numbers and names, a stage's flags and the
 * legend. */
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"

#include <math.h>

#define FLAG_REACH 22    /* from the edge of the road to a flag's nearest edge */
#define FLAG_SPACING 90  /* pixels of road between flags, at least */
#define LEGEND_WORDS 180 /* pixels that the scale's label and the lap's length need */
#define LEGEND_HEIGHT 24
#define NAME_WIDTH 120
#define MOST_NAMES 40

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
            fill(cr, (row + column) % 2 ? PLAN_BLACK : PLAN_WHITE, 1);
        }
    }
    cairo_restore(cr);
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

static gboolean has_room_for_badge(const PlanLayout *layout, PlanSpan span)
{
    return (span.end - span.first) * LAP_SEGMENT_LENGTH * layout->scale >= 3 * PLAN_BADGE_RADIUS;
}

static PlanPoint badge_point(const PlanLayout *layout, PlanSpan span)
{
    return plan_point(layout, (span.first + span.end) / 2.0, 0);
}

gboolean plan_pick_badge(const PlanLayout *layout, PlanPoint point)
{
    for (PlanSpan span = plan_span_from(layout->lap, 0); span.first < span.end;
         span = plan_span_from(layout->lap, span.end))
        if (has_room_for_badge(layout, span) &&
            plan_distance(point, badge_point(layout, span)) <= PLAN_BADGE_RADIUS + 1)
            return TRUE;
    return FALSE;
}

static void draw_section_mark(cairo_t *cr, const PlanLayout *layout, guint section, PlanSpan span,
                              gboolean selected, PangoLayout *text)
{
    double half_width = plan_half_width(layout, span.end);
    line_to(cr, plan_point(layout, span.end, -half_width));
    line_to(cr, plan_point(layout, span.end, half_width));
    stroke(cr, PLAN_WHITE, 0.8, 1);

    PlanPoint middle = badge_point(layout, span);
    if (!plan_shows(layout, middle, PLAN_BADGE_RADIUS))
        return;
    trace_disc(cr, middle, PLAN_BADGE_RADIUS + 1);
    fill(cr, selected ? PLAN_NIGHT : PLAN_WHITE, 1);
    trace_disc(cr, middle, PLAN_BADGE_RADIUS);
    fill(cr, selected ? PLAN_HIGHLIGHT : PLAN_NIGHT, 1);
    g_autofree char *number = g_strdup_printf("%u", section + 1);
    use_colour(cr, selected ? PLAN_NIGHT : PLAN_WHITE, 1);
    draw_text(cr, text, number, middle, 0.5);
}

static void draw_section_marks(cairo_t *cr, const PlanLayout *layout, const Selection *selection,
                               PangoLayout *text)
{
    const Lap *lap = layout->lap;
    for (PlanSpan span = plan_span_from(lap, 0); span.first < span.end;
         span = plan_span_from(lap, span.end)) {
        guint section = lap->segments[span.first].section;
        if (has_room_for_badge(layout, span) || section == selection->section)
            draw_section_mark(cr, layout, section, span, selection_has_section(selection, section),
                              text);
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

typedef struct {
    PlanPoint centre;
    double half_across, half_down;
    double side; /* of the road: -1 or 1 */
} Label;

/* Out from the road, past the scenery, on the side with more room. */
static Label place_label(const PlanLayout *layout, double position, const char *words,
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
    return (Label){plan_point(layout, position, side * out), half_across, half_down, side};
}

static void trace_label(cairo_t *cr, const Label *label)
{
    cairo_rectangle(cr, round(label->centre.x - label->half_across),
                    round(label->centre.y - label->half_down), 2 * label->half_across,
                    2 * label->half_down);
}

static gboolean overlaps_any(const Label *label, const GArray *others)
{
    for (guint i = 0; i < others->len; i++) {
        const Label *other = &g_array_index(others, Label, i);
        if (fabs(label->centre.x - other->centre.x) < label->half_across + other->half_across &&
            fabs(label->centre.y - other->centre.y) < label->half_down + other->half_down)
            return TRUE;
    }
    return FALSE;
}

/* What would hide a label: the buttons, the legend and the sections' numbers. */
static GArray *list_covers(const PlanLayout *layout)
{
    GArray *covers = g_array_new(FALSE, FALSE, sizeof(Label));
    Label tools = {{layout->width, 0}, PLAN_TOOLS_WIDTH, PLAN_TOOLS_HEIGHT, 0};
    Label legend = {{0, layout->height}, layout->width, LEGEND_HEIGHT, 0};
    g_array_append_val(covers, tools);
    g_array_append_val(covers, legend);
    for (PlanSpan span = plan_span_from(layout->lap, 0); span.first < span.end;
         span = plan_span_from(layout->lap, span.end)) {
        Label badge = {badge_point(layout, span), PLAN_BADGE_RADIUS, PLAN_BADGE_RADIUS, 0};
        if (has_room_for_badge(layout, span) && plan_shows(layout, badge.centre, PLAN_BADGE_RADIUS))
            g_array_append_val(covers, badge);
    }
    return covers;
}

/* Moves it across the road if it must. FALSE if it is covered on both sides. */
static gboolean move_to_room(const PlanLayout *layout, PlanPoint road, const GArray *covers,
                             Label *label)
{
    const Label sides[] = {*label,
                           {{2 * road.x - label->centre.x, 2 * road.y - label->centre.y},
                            label->half_across,
                            label->half_down,
                            -label->side}};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        Label moved = sides[i];
        moved.centre.x =
            fmax(moved.half_across, fmin(moved.centre.x, layout->width - moved.half_across));
        gboolean hides_road =
            fabs(moved.centre.x - road.x) < moved.half_across + PLAN_BADGE_RADIUS &&
            fabs(moved.centre.y - road.y) < moved.half_down + PLAN_BADGE_RADIUS;
        if (!hides_road && plan_shows(layout, moved.centre, -moved.half_down) &&
            !overlaps_any(&moved, covers)) {
            *label = moved;
            return TRUE;
        }
    }
    return FALSE;
}

/* A label on a line that leads out from the road. */
static void draw_flag(cairo_t *cr, const PlanLayout *layout, guint position, const char *words,
                      GArray *covers, PangoLayout *text)
{
    PlanPoint road = plan_point(layout, position, 0);
    if (!plan_shows(layout, road, FLAG_REACH))
        return;
    Label label = place_label(layout, position, words, text);
    move_to_room(layout, road, covers, &label);
    g_array_append_val(covers, label);
    line_to(cr,
            plan_point(layout, position, -label.side * (plan_half_width(layout, position) + 4)));
    line_to(cr, label.centre);
    stroke(cr, PLAN_GREEN, 1, 2.5);
    trace_label(cr, &label);
    fill(cr, PLAN_GREEN, 1);
    use_colour(cr, PLAN_NIGHT, 1);
    draw_text(cr, text, words, label.centre, 0.5);
}

static void draw_name(cairo_t *cr, const PlanLayout *layout, double position, const Label *label,
                      const char *name, PangoLayout *text)
{
    line_to(cr, plan_point(layout, position, label->side * (PLAN_BADGE_RADIUS + 1)));
    line_to(cr, label->centre);
    stroke(cr, plan_ink(layout), 0.7, 1);
    trace_label(cr, label);
    fill(cr, plan_paper(layout), 1);
    use_colour(cr, plan_ink(layout), 1);
    draw_text(cr, text, name, label->centre, 0.5);
}

/* Neighbours of one name share a label, and one that finds no room is left out. */
static void draw_names(cairo_t *cr, const PlanLayout *layout, const Track *track, GArray *covers,
                       PangoLayout *lettering)
{
    g_autoptr(PangoLayout) text = pango_layout_copy(lettering);
    pango_layout_set_width(text, NAME_WIDTH * PANGO_SCALE);
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(text, TRUE);
    guint n_tried = 0;
    double spacing = 2 * PLAN_BADGE_RADIUS / (LAP_SEGMENT_LENGTH * layout->scale), next = 0;
    for (guint i = 0, first = 0, end = 0; i < track->sections->len && n_tried < MOST_NAMES; i++) {
        const Section *section = track_section(track, i);
        end += section->length;
        if (i + 1 < track->sections->len && g_str_equal(section->name, section[1].name))
            continue;
        double middle = (first + end) / 2.0;
        first = end;
        if (!section->name[0] || middle < next ||
            !plan_shows(layout, plan_point(layout, middle, 0), 0))
            continue;
        n_tried++;
        next = middle + spacing;
        Label label = place_label(layout, middle, section->name, text);
        PlanPoint road = plan_point(layout, middle, 0);
        if (!move_to_room(layout, road, covers, &label))
            continue;
        g_array_append_val(covers, label);
        draw_name(cr, layout, middle, &label, section->name, text);
    }
}

static void draw_stage_marks(cairo_t *cr, const PlanLayout *layout, GArray *covers,
                             PangoLayout *text)
{
    const Lap *lap = layout->lap;
    double spacing = FLAG_SPACING / (LAP_SEGMENT_LENGTH * layout->scale), next = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        if (lap->segments[i].checkpoint && i < next) {
            double reach = plan_half_width(layout, i) + 4;
            line_to(cr, plan_point(layout, i, -reach));
            line_to(cr, plan_point(layout, i, reach));
            stroke(cr, PLAN_GREEN, 1, 2.5);
        } else if (lap->segments[i].checkpoint) {
            next = i + spacing;
            g_autofree char *seconds = g_strdup_printf("+%d s", lap->segments[i].checkpoint);
            draw_flag(cr, layout, i, seconds, covers, text);
        }
    }
    draw_flag(cr, layout, lap->n_segments, "Finish", covers, text);
    draw_chequered_line(cr, layout, lap->n_segments);
}

static void draw_legend(cairo_t *cr, const PlanLayout *layout, PangoLayout *text)
{
    double metres = plan_grid_metres(layout),
           length = round(metres * PLAN_UNITS_A_METRE * layout->scale);
    double y = layout->height - 16;
    cairo_move_to(cr, 14.5, y - 2.5);
    cairo_rel_line_to(cr, 0, 5);
    cairo_rel_line_to(cr, length, 0);
    cairo_rel_line_to(cr, 0, -5);
    stroke(cr, plan_ink(layout), 0.7, 1);
    g_autofree char *bar = g_strdup_printf("%.0f m", metres);
    draw_text(cr, text, bar, (PlanPoint){length + 22, y}, 0);

    if (layout->width - length < LEGEND_WORDS)
        return;
    g_autofree char *lap =
        g_strdup_printf("%s: %.2f km", layout->lap->stage ? "Stage" : "Lap",
                        layout->lap->n_segments * LAP_SEGMENT_LENGTH / PLAN_UNITS_A_METRE / 1000);
    draw_text(cr, text, lap, (PlanPoint){layout->width - 14, y}, 1);
}

void plan_draw_marks(cairo_t *cr, const PlanLayout *layout, const Track *track,
                     const Selection *selection, PangoLayout *text)
{
    draw_chequered_line(cr, layout, 0);
    draw_section_marks(cr, layout, selection, text);
    g_autoptr(GArray) covers = list_covers(layout);
    if (layout->lap->stage)
        draw_stage_marks(cr, layout, covers, text);
    draw_names(cr, layout, track, covers, text);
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
    use_colour(cr, PLAN_BLACK, 0.4);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    use_colour(cr, PLAN_RED, 1);
    cairo_fill_preserve(cr);
    stroke(cr, PLAN_WHITE, 1, 2);
}
