#include "editor/plan/plan-places.h"

#include "editor/plan/plan-paint.h"
#include "editor/widgets/surroundings-look.h"
#include "export/art/colour.h"

#include <math.h>

#define HILL ((Rgb){132, 112, 84})
#define KERB 2     /* pixels of road outside its width */
#define SPREAD 0.9 /* pixels that a shore may gain on the road in one pixel along it */

typedef struct {
    cairo_t *cr;
    const PlanLayout *layout;
    guint stride;
    double *reaches; /* room for a number at every stop */
} Painter;

/* One band of colour beside the road. */
typedef struct {
    double reach;    /* in icons, from the road's edge */
    double strength; /* of the ground's colour against the paper */
    double shade;    /* towards white if positive, and black if negative */
    GroundType type;
    gboolean is_rounded;
} Wash;

/* From the bottom up. Grass lies over open water, so that the sea keeps off other parts of the lap.
 */
static const Wash washes[] = {
    {6.5, 0.22, 0, GROUND_WATER, TRUE},    {4.6, 0.42, 0, GROUND_WATER, TRUE},
    {2.8, 0.66, 0, GROUND_WATER, TRUE},    {0.9, 0, 0, GROUND_GRASS, FALSE},
    {1.2, 0.85, 0.1, GROUND_WATER, FALSE}, {2.8, 0.45, 0, GROUND_SAND, TRUE},
    {1.7, 0.8, 0, GROUND_SAND, TRUE},      {1.4, 0.72, -0.1, GROUND_PAVEMENT, FALSE},
    {0.75, 1, -0.55, GROUND_WALL, FALSE},  {0.55, 1, 0, GROUND_WALL, FALSE},
};

Rgb plan_land_colour(const PlanLayout *layout)
{
    return colour_mix(plan_paper(layout), theme_colours(layout->theme)->light[SURFACE_GRASS],
                      layout->is_light ? 0.34 : 0.24);
}

static double pixels_along(const PlanLayout *layout, guint segments)
{
    return segments * LAP_SEGMENT_LENGTH * layout->scale;
}

static gboolean may_show(const PlanLayout *layout, PlanSpan span, double reach)
{
    return plan_shows(layout, plan_point(layout, (span.first + span.end) / 2.0, 0),
                      pixels_along(layout, span.end - span.first) / 2 + reach +
                          plan_half_width(layout, span.first));
}

/* On the inside of a bend there is room only as far as its centre. `side` is -1 or 1. */
static double room_beside(const PlanLayout *layout, guint position, int side)
{
    double curve = side * layout->lap->segments[MIN(position, layout->lap->n_segments - 1)].curve;
    return curve > 0 ? pixels_along(layout, 1) / (curve * G_PI / 180) : INFINITY;
}

/* From the road's middle to `reach` pixels beyond its edge. Every band winds the same way. */
static void trace_band(const Painter *painter, PlanSpan span, int side, double reach,
                       gboolean is_rounded)
{
    const PlanLayout *layout = painter->layout;
    double *reaches = painter->reaches, gain = SPREAD * pixels_along(layout, painter->stride);
    guint n = (span.end - span.first + painter->stride - 1) / painter->stride;
    double shoulder = MIN(reach, pixels_along(layout, span.end - span.first) / 2);
    for (guint k = 0; k <= n; k++) {
        reaches[k] = MIN(reach, room_beside(layout, span.first + k * painter->stride, side));
        if (k > 0)
            reaches[k] = MIN(reaches[k], reaches[k - 1] + gain);
    }
    for (guint k = n; k-- > 0;)
        reaches[k] = MIN(reaches[k], reaches[k + 1] + gain);

    cairo_new_sub_path(painter->cr);
    for (guint step = 0; step <= 2 * n + 1; step++) {
        guint k = step <= n ? step : 2 * n + 1 - step;
        guint at = MIN(span.first + k * painter->stride, span.end);
        double from_end = pixels_along(layout, MIN(at - span.first, span.end - at));
        double left_to_rise = is_rounded ? 1 - MIN(from_end / shoulder, 1) : 0;
        double out = plan_half_width(layout, at) + KERB +
                     MIN(reaches[k], is_rounded ? 2 * shoulder : reach) *
                         sqrt(1 - left_to_rise * left_to_rise);
        line_to(painter->cr, plan_point(layout, at, (step <= n) == (side > 0) ? side * out : 0));
    }
    cairo_close_path(painter->cr);
}

static gsize ground_trait(const PlanLayout *layout, const Surroundings *surroundings,
                          const char *name)
{
    guint ground = GROUND_GRASS;
    theme_find_ground(layout->theme, name, &ground, NULL);
    return surroundings->tunnel ? GROUND_GRASS : ground;
}

static gsize left_trait(const PlanLayout *layout, const Surroundings *surroundings)
{
    return ground_trait(layout, surroundings, surroundings->left);
}

static gsize right_trait(const PlanLayout *layout, const Surroundings *surroundings)
{
    return ground_trait(layout, surroundings, surroundings->right);
}

static gsize tunnel_trait(G_GNUC_UNUSED const PlanLayout *layout, const Surroundings *surroundings)
{
    return surroundings->tunnel != FALSE;
}

static gsize bridge_trait(const PlanLayout *layout, const Surroundings *surroundings)
{
    return surroundings_are_bridge(layout->theme, surroundings);
}

typedef struct {
    PlanSpan span;
    int side;
    gsize value;
} Run;

/* Those in view. */
static void list_runs(GArray *runs, const PlanLayout *layout, PlanTrait trait, int side)
{
    for (Run run = {.side = side}; run.span.end < layout->lap->n_segments;) {
        run.span = plan_run_from(layout, run.span.end, layout->lap->n_segments, trait, &run.value);
        if (may_show(layout, run.span, washes[0].reach * layout->icon_size))
            g_array_append_val(runs, run);
    }
}

/* The runs that have the trait. */
static GArray *runs_with(const PlanLayout *layout, PlanTrait trait)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    list_runs(runs, layout, trait, 0);
    guint n_kept = 0;
    for (guint i = 0; i < runs->len; i++)
        if (g_array_index(runs, Run, i).value)
            g_array_index(runs, Run, n_kept++) = g_array_index(runs, Run, i);
    return g_array_set_size(runs, n_kept);
}

static Rgb wash_colour(const PlanLayout *layout, const Wash *wash, guint ground)
{
    if (ground == GROUND_GRASS)
        return plan_land_colour(layout);
    Rgb own = theme_ground(layout->theme, ground).light;
    Rgb shaded = colour_mix(own, wash->shade > 0 ? PLAN_WHITE : PLAN_BLACK, fabs(wash->shade));
    return colour_mix(plan_paper(layout), shaded,
                      wash->type == GROUND_GRASS ? 0.5 : wash->strength);
}

static void draw_wash(const Painter *painter, const GArray *runs, const Wash *wash, guint ground)
{
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        if (run->value == ground)
            trace_band(painter, run->span, run->side, wash->reach * painter->layout->icon_size,
                       wash->is_rounded);
    }
    fill(painter->cr, wash_colour(painter->layout, wash, ground), 1);
}

static void trace_hills(const Painter *painter, const GArray *tunnels, double reach,
                        gboolean is_rounded)
{
    for (guint i = 0; i < tunnels->len; i++)
        for (int side = -1; side <= 1; side += 2)
            trace_band(painter, g_array_index(tunnels, Run, i).span, side, reach, is_rounded);
}

static Rgb hill_colour(const PlanLayout *layout, double height)
{
    return colour_mix(plan_land_colour(layout), HILL, height);
}

void plan_draw_grounds(cairo_t *cr, const PlanLayout *layout, guint stride)
{
    g_autofree double *reaches = g_new(double, layout->lap->n_segments + 2);
    const Painter painter = {cr, layout, stride, reaches};
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    list_runs(runs, layout, left_trait, -1);
    list_runs(runs, layout, right_trait, 1);
    guint grounds_seen = 0;
    for (guint i = 0; i < runs->len; i++)
        grounds_seen |= 1U << g_array_index(runs, Run, i).value;
    if (grounds_seen == 1U << GROUND_GRASS)
        grounds_seen = 0;
    for (const Wash *wash = washes; wash < washes + G_N_ELEMENTS(washes); wash++)
        for (guint ground = 0; ground < theme_n_grounds(layout->theme); ground++)
            if (grounds_seen >> ground & 1 &&
                theme_ground(layout->theme, ground).type == wash->type)
                draw_wash(&painter, runs, wash, ground);

    g_autoptr(GArray) tunnels = runs_with(layout, tunnel_trait);
    for (int contour = 1; contour <= 3; contour++) {
        trace_hills(&painter, tunnels, (4 - contour) * layout->icon_size, TRUE);
        fill(cr, hill_colour(layout, contour / 3.0), 1);
    }
}

static void trace_edges(const Painter *painter, PlanSpan span, double out)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_new_sub_path(painter->cr);
        for (guint i = span.first; i <= span.end; i = next_stop(i, painter->stride, span.end))
            line_to(painter->cr, plan_point(painter->layout, i,
                                            side * (plan_half_width(painter->layout, i) + out)));
    }
}

/* The wings that a map gives to both ends of a bridge or a tunnel, and a tunnel's lintels. */
static void trace_ends(const Painter *painter, PlanSpan span, double out, gboolean has_lintels)
{
    const PlanLayout *layout = painter->layout;
    double wing = CLAMP(layout->icon_size / 3, 2, 8);
    for (int outwards = -1; outwards <= 1; outwards += 2) {
        guint at = outwards < 0 ? span.first : span.end;
        double half = plan_half_width(layout, at) + out;
        PlanPoint centre = plan_point(layout, at, 0);
        cairo_save(painter->cr);
        cairo_translate(painter->cr, centre.x, centre.y);
        cairo_rotate(painter->cr, plan_heading(layout, at));
        cairo_move_to(painter->cr, -half - wing, -outwards * wing);
        cairo_line_to(painter->cr, -half, 0);
        (has_lintels ? cairo_line_to : cairo_move_to)(painter->cr, half, 0);
        cairo_line_to(painter->cr, half + wing, -outwards * wing);
        cairo_restore(painter->cr);
    }
}

void plan_draw_structures(cairo_t *cr, const PlanLayout *layout, guint stride)
{
    g_autofree double *reaches = g_new(double, layout->lap->n_segments + 2);
    const Painter painter = {cr, layout, stride, reaches};
    g_autoptr(GArray) tunnels = runs_with(layout, tunnel_trait);
    g_autoptr(GArray) bridges = runs_with(layout, bridge_trait);
    cairo_save(cr);
    trace_hills(&painter, tunnels, 0.5, FALSE);
    fill(cr, hill_colour(layout, 1), 0.86);
    for (guint i = 0; i < tunnels->len; i++)
        trace_edges(&painter, g_array_index(tunnels, Run, i).span, 1);
    cairo_set_dash(cr, (const double[]){4, 3}, 2, 0);
    stroke(cr, PLAN_WHITE, 0.9, 1.4);
    cairo_restore(cr);

    for (guint i = 0; i < tunnels->len; i++)
        trace_ends(&painter, g_array_index(tunnels, Run, i).span, KERB, TRUE);
    for (guint i = 0; i < bridges->len; i++) {
        trace_edges(&painter, g_array_index(bridges, Run, i).span, KERB + 1);
        trace_ends(&painter, g_array_index(bridges, Run, i).span, KERB + 1, FALSE);
    }
    stroke(cr, layout->is_light ? PLAN_NIGHT : PLAN_BLACK, 1, 2.5);
}
