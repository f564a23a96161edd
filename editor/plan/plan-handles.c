#include "editor/plan/plan-handles.h"

#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"
#include "engine/track/close-loop.h"

#include <math.h>

/* In pixels */
#define GRIP_REACH 13
#define NEW_AHEAD 27
#define END_RADIUS 6.5
#define NEW_RADIUS 9

static HandleSpot spot_at(const PlanLayout *layout, double position, double ahead, gboolean shown)
{
    PlanPoint point = plan_point(layout, position, 0);
    double heading = plan_heading(layout, position);
    return (HandleSpot){
        shown, {point.x + ahead * sin(heading), point.y - ahead * cos(heading)}, heading};
}

Handles plan_handles(const PlanLayout *layout, const Selection *selection)
{
    const Lap *lap = layout->lap;
    guint first = 0;
    while (lap->segments[first].section != selection->section)
        first++;
    PlanSpan span = plan_span_from(lap, first);
    gboolean on_road = selection->placement == NO_PLACEMENT;
    gboolean can_grow = lap->n_segments < TRACK_MAX_SEGMENTS && (lap->stage || !lap_is_closed(lap));
    return (Handles){{
        [HANDLE_END] = spot_at(layout, span.end, 0, on_road),
        [HANDLE_BEND] = spot_at(layout, (span.first + span.end) / 2.0, 0, on_road),
        [HANDLE_NEW] = spot_at(layout, lap->n_segments, NEW_AHEAD, can_grow),
    }};
}

PlanHandle plan_pick_handle(const Handles *handles, PlanPoint point)
{
    PlanHandle nearest = NO_HANDLE;
    double least = GRIP_REACH;
    for (PlanHandle handle = 0; handle < N_HANDLES; handle++) {
        double away = plan_distance(point, handles->spots[handle].point);
        if (handles->spots[handle].shown && away < least) {
            least = away;
            nearest = handle;
        }
    }
    return nearest;
}

static void fill_with_rim(cairo_t *cr, Rgb colour)
{
    use_colour(cr, PLAN_NIGHT, 1);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    fill(cr, colour, 1);
}

/* Each of these draws about the origin, with the road running up. */

static void draw_end(cairo_t *cr, Rgb colour)
{
    trace_disc(cr, (PlanPoint){0, 0}, END_RADIUS + 1);
    fill_with_rim(cr, PLAN_WHITE);
    trace_disc(cr, (PlanPoint){0, 0}, END_RADIUS - 1.5);
    fill(cr, colour, 1);
}

/* Arrows on either side of the section's number. */
static void draw_bend(cairo_t *cr, Rgb colour)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * (PLAN_BADGE_RADIUS + 3), -5);
        cairo_rel_line_to(cr, side * 6.5, 5);
        cairo_rel_line_to(cr, side * -6.5, 5);
        cairo_close_path(cr);
    }
    fill_with_rim(cr, colour);
}

static void draw_new(cairo_t *cr, double heading)
{
    cairo_move_to(cr, 0, NEW_AHEAD - END_RADIUS - 2);
    cairo_line_to(cr, 0, 0);
    stroke(cr, PLAN_GREEN, 1, 2);
    trace_disc(cr, (PlanPoint){0, 0}, NEW_RADIUS);
    fill_with_rim(cr, PLAN_GREEN);
    cairo_rotate(cr, -heading);
    cairo_rectangle(cr, -5, -1, 10, 2);
    cairo_rectangle(cr, -1, -5, 2, 10);
    fill(cr, PLAN_NIGHT, 1);
}

void plan_draw_handles(cairo_t *cr, const Handles *handles, PlanHandle lit)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (PlanHandle handle = N_HANDLES; handle-- > 0;) {
        const HandleSpot *spot = &handles->spots[handle];
        if (!spot->shown)
            continue;
        cairo_save(cr);
        cairo_translate(cr, spot->point.x, spot->point.y);
        cairo_rotate(cr, spot->heading);
        if (handle == lit) {
            trace_disc(cr, (PlanPoint){0, 0}, GRIP_REACH + 2);
            fill(cr, PLAN_WHITE, 0.3);
            cairo_scale(cr, 1.15, 1.15);
        }
        if (handle == HANDLE_END)
            draw_end(cr, PLAN_HIGHLIGHT);
        else if (handle == HANDLE_BEND)
            draw_bend(cr, handle == lit ? PLAN_WHITE : PLAN_HIGHLIGHT);
        else
            draw_new(cr, spot->heading);
        cairo_restore(cr);
    }
}
