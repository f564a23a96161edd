/* What is written on the plan: the line, section numbers, a stage's flags and the legend. */
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"

#include <math.h>

#define FLAG_REACH 22    /* from the edge of the road to a flag's nearest edge */
#define FLAG_SPACING 90  /* pixels of road between flags, at least */
#define LEGEND_WORDS 180 /* pixels that the scale's label and the lap's length need */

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

static void draw_section_mark(cairo_t *cr, const PlanLayout *layout, guint section, PlanSpan span,
                              gboolean selected, PangoLayout *text)
{
    double half_width = plan_half_width(layout, span.end);
    line_to(cr, plan_point(layout, span.end, -half_width));
    line_to(cr, plan_point(layout, span.end, half_width));
    stroke(cr, PLAN_WHITE, 0.8, 1);

    PlanPoint middle = plan_point(layout, (span.first + span.end) / 2.0, 0);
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
        double pixels = (span.end - span.first) * LAP_SEGMENT_LENGTH * layout->scale;
        guint section = lap->segments[span.first].section;
        if (pixels >= 3 * PLAN_BADGE_RADIUS || section == selection->section)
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

/* A label on a line that leads out from the road, past the scenery. */
static void draw_flag(cairo_t *cr, const PlanLayout *layout, guint position, const char *words,
                      PangoLayout *text)
{
    if (!plan_shows(layout, plan_point(layout, position, 0), FLAG_REACH))
        return;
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
    stroke(cr, PLAN_GREEN, 1, 2.5);
    cairo_rectangle(cr, round(label.x - half_across), round(label.y - half_down), 2 * half_across,
                    2 * half_down);
    fill(cr, PLAN_GREEN, 1);
    use_colour(cr, PLAN_NIGHT, 1);
    draw_text(cr, text, words, label, 0.5);
}

static void draw_stage_marks(cairo_t *cr, const PlanLayout *layout, PangoLayout *text)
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
            draw_flag(cr, layout, i, seconds, text);
        }
    }
    draw_flag(cr, layout, lap->n_segments, "Finish", text);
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
    stroke(cr, PLAN_WHITE, 0.7, 1);
    g_autofree char *bar = g_strdup_printf("%.0f m", metres);
    draw_text(cr, text, bar, (PlanPoint){length + 22, y}, 0);

    if (layout->width - length < LEGEND_WORDS)
        return;
    g_autofree char *lap =
        g_strdup_printf("%s: %.2f km", layout->lap->stage ? "Stage" : "Lap",
                        layout->lap->n_segments * LAP_SEGMENT_LENGTH / PLAN_UNITS_A_METRE / 1000);
    draw_text(cr, text, lap, (PlanPoint){layout->width - 14, y}, 1);
}

void plan_draw_marks(cairo_t *cr, const PlanLayout *layout, const Selection *selection,
                     PangoLayout *text)
{
    draw_chequered_line(cr, layout, 0);
    draw_section_marks(cr, layout, selection, text);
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
    use_colour(cr, PLAN_BLACK, 0.4);
    cairo_set_line_width(cr, 6);
    cairo_stroke_preserve(cr);
    use_colour(cr, PLAN_RED, 1);
    cairo_fill_preserve(cr);
    stroke(cr, PLAN_WHITE, 1, 2);
}
