/* Signs on the plan: where the road crosses itself, and which sections are pinned. */
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"
#include "engine/track/crossings.h"

/* In pixels */
#define RING_GAP 8
#define WARNING_RADIUS 6.5

static double ring_radius(const PlanLayout *layout, Crossing crossing)
{
    return 1.5 * plan_half_width(layout, crossing.first) + RING_GAP;
}

static void draw_crossing(cairo_t *cr, PlanPoint centre, double radius)
{
    trace_disc(cr, centre, radius);
    stroke(cr, PLAN_WHITE, 1, 4.5);
    trace_disc(cr, centre, radius);
    stroke(cr, PLAN_RED, 1, 2.5);

    PlanPoint sign = {centre.x + radius * 0.75, centre.y - radius * 0.75};
    trace_disc(cr, sign, WARNING_RADIUS + 1);
    fill(cr, PLAN_WHITE, 1);
    trace_disc(cr, sign, WARNING_RADIUS);
    fill(cr, PLAN_RED, 1);
    cairo_rectangle(cr, sign.x - 1, sign.y - 4, 2, 5);
    cairo_rectangle(cr, sign.x - 1, sign.y + 2.2, 2, 2);
    fill(cr, PLAN_WHITE, 1);
}

/* A ring whose centre would lie under an earlier one is left out. */
static void draw_crossings(cairo_t *cr, const PlanLayout *layout)
{
    Crossing crossings[LAP_MAX_CROSSINGS];
    PlanPoint drawn[LAP_MAX_CROSSINGS];
    guint n_crossings = lap_find_crossings(layout->lap, crossings), n_drawn = 0;
    for (guint i = 0; i < n_crossings; i++) {
        PlanPoint centre = plan_point(layout, crossings[i].first + 0.5, 0);
        double radius = ring_radius(layout, crossings[i]);
        gboolean is_wanted = plan_shows(layout, centre, radius + WARNING_RADIUS);
        for (guint j = 0; j < n_drawn && is_wanted; j++)
            is_wanted = plan_distance(centre, drawn[j]) > radius + WARNING_RADIUS;
        if (is_wanted) {
            draw_crossing(cr, centre, radius);
            drawn[n_drawn++] = centre;
        }
    }
}

/* It is stuck into the edge of the section's number. */
static void draw_pin(cairo_t *cr, PlanPoint badge)
{
    PlanPoint tip = {badge.x + 5, badge.y - 6}, head = {tip.x + 6, tip.y - 9};
    for (int pass = 0; pass < 2; pass++) {
        line_to(cr, tip);
        line_to(cr, head);
        stroke(cr, pass ? PLAN_WHITE : PLAN_NIGHT, 1, pass ? 1.5 : 3.5);
    }
    trace_disc(cr, head, 5.5);
    fill(cr, PLAN_WHITE, 1);
    trace_disc(cr, head, 4.3);
    fill(cr, PLAN_BLUE, 1);
}

void plan_draw_signs(cairo_t *cr, const PlanLayout *layout, const Track *track)
{
    draw_crossings(cr, layout);
    for (guint i = 0, start = 0; i < track->sections->len;
         start += track_section(track, i++)->length)
        if (track_section(track, i)->pinned)
            draw_pin(cr, plan_point(layout, start + track_section(track, i)->length / 2.0, 0));
}

char *plan_describe_crossing(const PlanLayout *layout, PlanPoint point)
{
    Crossing crossings[LAP_MAX_CROSSINGS];
    guint n_crossings = lap_find_crossings(layout->lap, crossings);
    for (const Crossing *at = crossings; at < crossings + n_crossings; at++)
        if (plan_distance(point, plan_point(layout, at->first, 0)) <
            ring_radius(layout, *at) + WARNING_RADIUS)
            return g_strdup_printf("Sections %u and %u cross here\nThe game shows no junction",
                                   layout->lap->segments[at->first].section + 1,
                                   layout->lap->segments[at->second].section + 1);
    return NULL;
}
