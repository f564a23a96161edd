/* The ground and the road, traced through no more points than the scale can show. */
#include "editor/plan/plan-drawing.h"
#include "editor/plan/plan-paint.h"
#include "editor/plan/plan-places.h"
#include "editor/widgets/surroundings-look.h"
#include "export/art/colour.h"

#include <math.h>

#define KERB_CURVE 0.4 /* gentler bends are drawn without kerbs */
#define STRIPE_PIXELS 4
#define SOFT_STRIPES 3 /* in a step along a shadow or a glow, whose corners do not show */
/* The road is laid in pieces, each with its outline, so that a crossing reads as a bridge. */
#define PIECE_STRIPES 16

typedef struct {
    cairo_t *cr;
    const PlanLayout *layout;
    guint stripe; /* segments */
} RoadPainter;

/* The road's outline, `extra` pixels wider on each side. */
static void trace_road(const RoadPainter *painter, PlanSpan span, double extra)
{
    const PlanLayout *layout = painter->layout;
    PlanPoint left[TRACK_MAX_SEGMENTS + 1];
    guint n = 0;
    cairo_new_sub_path(painter->cr);
    for (guint i = span.first; i <= span.end; i = next_stop(i, painter->stripe, span.end)) {
        double out = plan_half_width(layout, i) + extra;
        line_to(painter->cr, plan_point(layout, i, out));
        left[n++] = plan_point(layout, i, -out);
    }
    while (n > 0)
        line_to(painter->cr, left[--n]);
    cairo_close_path(painter->cr);
}

static void draw_grid(cairo_t *cr, const PlanLayout *layout)
{
    double pitch = plan_grid_metres(layout) * PLAN_UNITS_A_METRE * layout->scale;
    for (int i = 0; (i - 1) * pitch < MAX(layout->width, layout->height); i++) {
        cairo_rectangle(cr, round(fmod(layout->origin.x, pitch) + i * pitch), 0, 1, layout->height);
        cairo_rectangle(cr, 0, round(fmod(layout->origin.y, pitch) + i * pitch), layout->width, 1);
    }
    fill(cr, plan_ink(layout), 0.045);
}

static void draw_ground(const RoadPainter *painter)
{
    cairo_t *cr = painter->cr;
    const PlanLayout *layout = painter->layout;
    Rgb grass = theme_colours(layout->theme)->light[SURFACE_GRASS];
    use_colour(cr, colour_mix(plan_paper(layout), grass, 0.10), 1);
    cairo_paint(cr);

    guint n = layout->lap->n_segments;
    for (guint i = 0; i <= n; i = next_stop(i, SOFT_STRIPES * painter->stripe, n))
        line_to(cr, plan_point(layout, i, 0));
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_tolerance(cr, 0.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    stroke(cr, plan_land_colour(layout), 1, 2 * plan_half_width(layout, 0) + layout->icon_size * 4);
    cairo_restore(cr);
    plan_draw_grounds(cr, layout, painter->stripe);
    draw_grid(cr, layout);
}

/* The higher the road, the further its shadow falls. */
static void draw_shadow(const RoadPainter *painter)
{
    const Lap *lap = painter->layout->lap;
    double lowest = 0, highest = 0;
    for (guint i = 0; i < lap->n_segments; i++) {
        lowest = MIN(lowest, lap->segments[i].height);
        highest = MAX(highest, lap->segments[i].height);
    }
    double relief = MAX(highest - lowest, 2000);
    guint last = lap->n_segments - 1;
    for (guint i = 0; i <= last; i = next_stop(i, SOFT_STRIPES * painter->stripe, last)) {
        PlanPoint point = plan_point(painter->layout, i, 0);
        double drop = 2 + 8 * (lap->segments[i].height - lowest) / relief;
        cairo_line_to(painter->cr, point.x + drop * 0.7, point.y + drop);
    }
    cairo_save(painter->cr);
    cairo_set_antialias(painter->cr, CAIRO_ANTIALIAS_NONE);
    stroke(painter->cr, PLAN_BLACK, 0.28, 2 * plan_half_width(painter->layout, 0) + 2);
    cairo_restore(painter->cr);
}

static void draw_gap(cairo_t *cr, const PlanLayout *layout)
{
    line_to(cr, plan_point(layout, layout->lap->n_segments, 0));
    line_to(cr, plan_point(layout, 0, 0));
    cairo_save(cr);
    cairo_set_dash(cr, (const double[]){3, 5}, 2, 0);
    stroke(cr, plan_ink(layout), 0.5, 1.5);
    cairo_restore(cr);
}

static gsize paving_trait(G_GNUC_UNUSED const PlanLayout *layout, const Surroundings *surroundings)
{
    return surroundings->paving;
}

static void draw_piece(const RoadPainter *painter, PlanSpan span)
{
    cairo_t *cr = painter->cr;
    const PlanLayout *layout = painter->layout;
    guint stripe = painter->stripe;
    double reach = (span.end - span.first) * LAP_SEGMENT_LENGTH * layout->scale;
    if (!plan_shows(layout, plan_point(layout, span.first, 0),
                    reach + 2 * plan_half_width(layout, span.first)))
        return;
    trace_road(painter, span, 2);
    fill(cr, PLAN_WHITE, 1);

    for (guint i = span.first; i < span.end; i += 2 * stripe)
        if (fabs(layout->lap->segments[i].curve) >= KERB_CURVE)
            trace_road(painter, (PlanSpan){i, MIN(i + stripe, span.end)}, 2.2);
    fill(cr, PLAN_RED, 1);

    /* The surface starts a stripe early, to hide the seam with the last piece. */
    PlanSpan overlap = {span.first ? span.first - stripe : 0, span.end};
    for (PlanSpan run = {.end = overlap.first}; run.end < span.end;) {
        gsize paving = 0;
        run = plan_run_from(layout, run.end, span.end, paving_trait, &paving);
        trace_road(painter, (PlanSpan){run.first, MIN(run.end + stripe, span.end)}, 0);
        fill(cr, paving_colour(paving), 1);
    }
    for (guint i = overlap.first; i < span.end; i += stripe) {
        if (i / stripe % 3 == 1 && layout->lap->segments[i].surroundings.paving == PAVING_ASPHALT) {
            cairo_new_sub_path(cr);
            line_to(cr, plan_point(layout, i, 0));
            line_to(cr, plan_point(layout, MIN(i + stripe, span.end), 0));
        }
    }
    stroke(cr, PLAN_WHITE, 0.45, 1);
}

/* One outline for each run of selected sections. */
static void trace_selection(const RoadPainter *painter, const Selection *selection, double extra)
{
    const Lap *lap = painter->layout->lap;
    for (PlanSpan run = {0, 0}; run.first < lap->n_segments; run.first = ++run.end) {
        while (run.end < lap->n_segments &&
               selection_has_section(selection, lap->segments[run.end].section))
            run.end++;
        if (run.end > run.first)
            trace_road(painter, run, extra);
    }
}

void plan_draw_road(cairo_t *cr, const PlanLayout *layout, const Selection *selection)
{
    guint n = layout->lap->n_segments;
    double stripe = ceil(STRIPE_PIXELS / (LAP_SEGMENT_LENGTH * layout->scale));
    RoadPainter painter = {cr, layout, (guint)MIN(stripe, n)};
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    draw_ground(&painter);
    if (!layout->lap->stage)
        draw_gap(cr, layout);
    draw_shadow(&painter);
    trace_selection(&painter, selection, 7);
    fill(cr, PLAN_HIGHLIGHT, 0.3);
    guint piece = PIECE_STRIPES * painter.stripe;
    for (guint first = 0; first < n; first += piece)
        draw_piece(&painter, (PlanSpan){first, MIN(first + piece, n)});
    plan_draw_structures(cr, layout, painter.stripe);
    trace_selection(&painter, selection, 1.2);
    stroke(cr, PLAN_HIGHLIGHT, 1, 2.6);
}
