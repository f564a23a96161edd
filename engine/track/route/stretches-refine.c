/*
 * Headings that are each nearly right still add up to a plan that drifts. So every length and curve
 * is adjusted together, against the trace's places.
 */
#include "engine/track/route/least-squares.h"
#include "engine/track/route/stretches.h"

#include <math.h>

#define RADIANS (G_PI / 180)
#define MOST_PROBES 256
#define MOST_STEPS 50
#define STEPS_AFTER_ROUNDING 6
#define SHARPEST_ARC (TRACK_MAX_CURVE - 0.05)
#define N_CLOSERS 4 /* bends that keep more decimals, so that a circuit can close */

/* Against a place that is one segment off. */
#define HEADING_WEIGHT 0.03 /* for a degree */
#define LOOSE_HEADING_WEIGHT 0.015
#define LENGTH_WEIGHT 0.1 /* for a segment more or less than was cut */
#define TOTAL_WEIGHT 3.0  /* for a segment of the lap's length, or of a circuit's gap */
#define EXACT_WEIGHT 30.0

enum {
    MISS_LENGTH,
    MISS_TURN,
    MISS_GAP_X,
    MISS_GAP_Y,
    N_TOTALS
};

typedef struct {
    Stretches *stretches;
    Stretches cut;
    const Guide *guide;
    double heading_weight;
    gboolean exact; /* lengths are whole, and the road is walked as the lap's compiler walks it */
    int n_probes;
    int probes[MOST_PROBES + 1]; /* segments */
    double complex places[MOST_PROBES + 1];
} Refining;

typedef struct {
    const Stretch *stretch, *last;
    double start, start_heading; /* of the stretch */
    double along, heading;
    double complex place;
} Walker;

/* In one arc. */
static void walk_to(Walker *walker, double along)
{
    for (; walker->stretch < walker->last && along > walker->start + walker->stretch->length;
         walker->stretch++) {
        walker->start += walker->stretch->length;
        walker->start_heading +=
            walker->stretch->curve * stretch_turn(walker->stretch, walker->stretch->length);
    }
    double heading = walker->start_heading +
                     walker->stretch->curve * stretch_turn(walker->stretch, along - walker->start);
    double bend = (heading - walker->heading) * RADIANS, mean = heading * RADIANS - bend / 2;
    double chord =
        (along - walker->along) * (walker->along == along - 1 ? 1 : 1 - bend * bend / 24);
    walker->place += chord * sin(mean) + I * (chord * cos(mean));
    walker->along = along;
    walker->heading = heading;
}

static void measure(gpointer data, double *misses)
{
    const Refining *refining = data;
    const Stretches *stretches = refining->stretches;
    const Guide *guide = refining->guide;
    int n = guide->trace->n, n_probes = refining->n_probes;
    double length = 0, *totals = misses, mean_error = 0, errors[MOST_PROBES + 1];
    misses += N_TOTALS;
    for (int i = 0; i < stretches->n; i++) {
        length += stretches->at[i].length;
        *misses++ = LENGTH_WEIGHT * (stretches->at[i].length - refining->cut.at[i].length);
    }
    Walker walker = {.stretch = stretches->at, .last = stretches->at + stretches->n - 1};
    double complex places[MOST_PROBES + 1];
    for (int i = 0; i < n_probes; i++) {
        while (refining->exact && walker.along + 1 < refining->probes[i])
            walk_to(&walker, walker.along + 1);
        walk_to(&walker, refining->probes[i] * length / n);
        places[i] = walker.place;
        errors[i] = walker.heading - guide->headings[refining->probes[i]];
        mean_error += errors[i] / n_probes;
    }
    align_places(places, refining->places, n_probes);
    for (int i = 0; i < n_probes; i++) {
        *misses++ = creal(places[i] - refining->places[i]);
        *misses++ = cimag(places[i] - refining->places[i]);
        *misses++ = refining->heading_weight * (errors[i] - mean_error);
    }
    gboolean circuit = guide->trace->line->circuit;
    double weight = circuit && refining->exact ? EXACT_WEIGHT : TOTAL_WEIGHT;
    totals[MISS_LENGTH] = TOTAL_WEIGHT * (length - n);
    totals[MISS_TURN] = weight * (walker.heading - guide->headings[n]);
    totals[MISS_GAP_X] = circuit * weight * creal(walker.place);
    totals[MISS_GAP_Y] = circuit * weight * cimag(walker.place);
}

static void solve(Refining *refining, const Unknown *unknowns, int n, int max_steps)
{
    least_squares(unknowns, n, measure, refining,
                  N_TOTALS + refining->stretches->n + 3 * refining->n_probes, max_steps);
}

/* Each bend keeps its turn. */
static void round_lengths(Stretches *stretches, int n)
{
    double length = 0, end = 0;
    for (int i = 0; i < stretches->n; i++)
        length += stretches->at[i].length;
    for (int i = 0, start = 0; i < stretches->n; i++) {
        Stretch *stretch = &stretches->at[i];
        double turn = stretch->curve * stretch_turn(stretch, stretch->length);
        end += stretch->length * n / length;
        stretch->length = CLAMP(round(end) - start, 1, n - start - (stretches->n - 1 - i));
        stretch->ease = floor(stretch->ease * stretch->length) / stretch->length;
        stretch->curve = turn / stretch_turn(stretch, stretch->length);
        stretch->curve = CLAMP(stretch->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
        start += stretch->length;
    }
}

/* The coarsest grid that turns the stretch by no more than a few degrees a step. */
static void round_curve(Stretch *stretch)
{
    double steps = stretch->length <= 40 ? 10 : stretch->length <= 80 ? 20 : 100;
    stretch->curve = round(stretch->curve * steps) / steps + 0.0;
}

/* Sharp bends first: a gentle one has room to make up for them. */
static int compare_bends(gconstpointer a, gconstpointer b)
{
    double first = fabs((*(Stretch *const *)a)->curve),
           second = fabs((*(Stretch *const *)b)->curve);
    return (first < second) - (first > second);
}

static void solve_curves(Refining *refining, const GPtrArray *bends)
{
    Unknown unknowns[FIT_MAX_SECTIONS];
    for (guint i = 0; i < bends->len; i++)
        unknowns[i] =
            (Unknown){&((Stretch *)bends->pdata[i])->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE};
    solve(refining, unknowns, bends->len, STEPS_AFTER_ROUNDING);
}

/* A few at a time, so that the others take up the difference. */
static void round_curves(Refining *refining)
{
    g_autoptr(GPtrArray) bends = g_ptr_array_new();
    for (int i = 0; i < refining->stretches->n; i++)
        if (!refining->stretches->at[i].straight)
            g_ptr_array_add(bends, &refining->stretches->at[i]);
    g_ptr_array_sort(bends, compare_bends);
    guint n_closers = refining->guide->trace->line->circuit ? N_CLOSERS : 0;
    solve_curves(refining, bends);
    while (bends->len > n_closers) {
        /* Every third, so that those left are spread over the lap and its kinds of bend. */
        for (guint i = 0; i < bends->len && bends->len > n_closers; i += 2)
            round_curve(g_ptr_array_steal_index(bends, i));
        solve_curves(refining, bends);
    }
    for (guint i = 0; i < bends->len; i++) {
        Stretch *stretch = bends->pdata[i];
        stretch->curve = round(stretch->curve * 1e4) / 1e4 + 0.0;
    }
}

static void start_refining(Refining *refining, Stretches *stretches, const Guide *guide)
{
    int n = guide->trace->n;
    *refining = (Refining){stretches, *stretches, guide, HEADING_WEIGHT,
                           .n_probes = MIN(n, MOST_PROBES) + 1};
    for (int i = 0; i < refining->n_probes; i++) {
        refining->probes[i] = i * n / (refining->n_probes - 1);
        refining->places[i] = guide->trace->places[refining->probes[i]];
    }
}

void guide_follow_places(Guide *guide)
{
    int n = guide->trace->n;
    Stretches arcs = {.n = MIN(n / STRETCH_SHORTEST, MAX_STRETCHES)};
    Unknown unknowns[MAX_STRETCHES];
    for (int i = 0; i < arcs.n; i++) {
        int from = i * n / arcs.n, to = (i + 1) * n / arcs.n;
        arcs.at[i].length = to - from;
        arcs.at[i].curve = (guide->headings[to] - guide->headings[from]) / (to - from);
        unknowns[i] = (Unknown){&arcs.at[i].curve, -SHARPEST_ARC, SHARPEST_ARC};
    }
    Refining refining;
    start_refining(&refining, &arcs, guide);
    refining.heading_weight = LOOSE_HEADING_WEIGHT;
    solve(&refining, unknowns, arcs.n, MOST_STEPS);
    Walker walker = {.stretch = arcs.at, .last = arcs.at + arcs.n - 1};
    for (int i = 1; i < n; i++) {
        walk_to(&walker, i);
        guide->headings[i] = walker.heading;
    }
}

void stretches_refine(Stretches *stretches, const Guide *guide)
{
    int n = guide->trace->n, n_unknowns = 0;
    Refining refining;
    start_refining(&refining, stretches, guide);
    Unknown unknowns[2 * FIT_MAX_SECTIONS];
    for (Stretch *stretch = stretches->at; stretch < stretches->at + stretches->n; stretch++) {
        unknowns[n_unknowns++] = (Unknown){&stretch->length, STRETCH_SHORTEST, n};
        if (!stretch->straight)
            unknowns[n_unknowns++] = (Unknown){&stretch->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE};
    }
    solve(&refining, unknowns, n_unknowns, MOST_STEPS);
    round_lengths(stretches, n);
    refining.exact = TRUE;
    refining.cut = *stretches;
    round_curves(&refining);
}
