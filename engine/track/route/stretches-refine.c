/*
 * Headings that are each nearly right still add up to a plan that drifts. So every length and curve
 * is adjusted together, against the trace's places.
 *
 * That costs the cube of their number, so a long lap is refined through a window that slides along
 * it. Each window starts where the settled road ends, and so makes up for that road's drift.
 */
#include "engine/track/route/least-squares.h"
#include "engine/track/route/stretches.h"

#include <math.h>

#define RADIANS (G_PI / 180)
#define MOST_PROBES 256
#define SEGMENTS_A_PROBE 4 /* in a window */
#define WINDOW 30          /* stretches */
#define WINDOW_STEP 18
#define SCALE_CHORD 48 /* segments */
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

/* The whole lap is turned, scaled and moved onto the trace. A window starts at a pose. */
typedef struct {
    const RouteGuide *guide;
    RouteStretch *at;
    int n_stretches;
    int first, length; /* segments */
    gboolean is_window;
    double complex start; /* of a window, from the lap's */
    double start_heading; /* degrees from the guide's first */
    double swing;         /* degrees by which the lap is turned from the guide's first heading */
    double scale;         /* of the trace to the road */

    double cut_lengths[ARCS_A_SPAN];
    double heading_weight;
    gboolean exact; /* lengths are whole, and the road is walked as the lap's compiler walks it */
    int n_probes;
    int probes[MOST_PROBES + 1]; /* segments from `first` */
    double complex places[MOST_PROBES + 1];
} Refining;

typedef struct {
    const RouteStretch *stretch, *last;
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

static Walker start_walking(const Refining *refining)
{
    return (Walker){.stretch = refining->at,
                    .last = refining->at + refining->n_stretches - 1,
                    .start_heading = refining->start_heading,
                    .heading = refining->start_heading,
                    .place = refining->start};
}

static gboolean ends_lap(const Refining *refining)
{
    return refining->first + refining->length == refining->guide->trace->n;
}

static gboolean closes_circuit(const Refining *refining)
{
    return refining->guide->trace->line->circuit && ends_lap(refining);
}

static void lay_on_trace(const Refining *refining, double complex *places)
{
    if (!refining->is_window) {
        align_places(places, refining->places, refining->n_probes);
        return;
    }
    double complex change =
        refining->scale * cexp(-I * RADIANS * (refining->guide->first_heading + refining->swing));
    for (int i = 0; i < refining->n_probes; i++)
        places[i] *= change;
}

static void measure(gpointer data, double *misses)
{
    const Refining *refining = data;
    const double *headings = refining->guide->headings + refining->first;
    int n = refining->length, n_probes = refining->n_probes;
    double length = 0, *totals = misses, mean_error = 0, errors[MOST_PROBES + 1];
    misses += N_TOTALS;
    for (int i = 0; i < refining->n_stretches; i++) {
        length += refining->at[i].length;
        *misses++ = LENGTH_WEIGHT * (refining->at[i].length - refining->cut_lengths[i]);
    }
    Walker walker = start_walking(refining);
    double complex places[MOST_PROBES + 1];
    for (int i = 0; i < n_probes; i++) {
        while (refining->exact && walker.along + 1 < refining->probes[i])
            walk_to(&walker, walker.along + 1);
        walk_to(&walker, refining->probes[i] * length / n);
        places[i] = walker.place;
        errors[i] = walker.heading - headings[refining->probes[i]];
        mean_error += errors[i] / n_probes;
    }
    lay_on_trace(refining, places);
    for (int i = 0; i < n_probes; i++) {
        *misses++ = creal(places[i] - refining->places[i]);
        *misses++ = cimag(places[i] - refining->places[i]);
        *misses++ = refining->heading_weight * (errors[i] - mean_error);
    }
    gboolean closes = closes_circuit(refining);
    double weight = closes && refining->exact ? EXACT_WEIGHT : TOTAL_WEIGHT;
    totals[MISS_LENGTH] = TOTAL_WEIGHT * (length - n);
    totals[MISS_TURN] = ends_lap(refining) * weight * (walker.heading - headings[n]);
    totals[MISS_GAP_X] = closes * weight * creal(walker.place);
    totals[MISS_GAP_Y] = closes * weight * cimag(walker.place);
}

/* `unknowns` has room for one more. */
static void solve(Refining *refining, Unknown *unknowns, int n, int max_steps)
{
    if (refining->is_window && refining->first == 0)
        unknowns[n++] = (Unknown){&refining->swing, -180, 180};
    least_squares(unknowns, n, measure, refining,
                  N_TOTALS + refining->n_stretches + 3 * refining->n_probes, max_steps);
}

static void remember_lengths(Refining *refining)
{
    for (int i = 0; i < refining->n_stretches; i++)
        refining->cut_lengths[i] = refining->at[i].length;
}

/* Each bend keeps its turn. */
static void round_lengths(Refining *refining)
{
    int n = refining->length;
    double length = 0, end = 0;
    for (int i = 0; i < refining->n_stretches; i++)
        length += refining->at[i].length;
    for (int i = 0, start = 0; i < refining->n_stretches; i++) {
        RouteStretch *stretch = &refining->at[i];
        double turn = stretch->curve * stretch_turn(stretch, stretch->length);
        end += stretch->length * n / length;
        stretch->length = CLAMP(round(end) - start, 1, n - start - (refining->n_stretches - 1 - i));
        stretch->ease = floor(stretch->ease * stretch->length) / stretch->length;
        stretch->curve = turn / stretch_turn(stretch, stretch->length);
        stretch->curve = CLAMP(stretch->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
        start += stretch->length;
    }
}

/* The coarsest grid that turns the stretch by no more than a few degrees a step. */
static void round_curve(RouteStretch *stretch)
{
    double steps = stretch->length <= 40 ? 10 : stretch->length <= 80 ? 20 : 100;
    stretch->curve = round(stretch->curve * steps) / steps + 0.0;
}

/* Sharp bends first: a gentle one has room to make up for them. */
static int compare_bends(gconstpointer a, gconstpointer b)
{
    double first = fabs((*(RouteStretch *const *)a)->curve),
           second = fabs((*(RouteStretch *const *)b)->curve);
    return (first < second) - (first > second);
}

static void solve_curves(Refining *refining, const GPtrArray *bends)
{
    Unknown unknowns[FIT_SECTIONS_A_SPAN + 1];
    for (guint i = 0; i < bends->len; i++)
        unknowns[i] =
            (Unknown){&((RouteStretch *)bends->pdata[i])->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE};
    solve(refining, unknowns, bends->len, STEPS_AFTER_ROUNDING);
}

/* A few at a time, so that the others take up the difference. */
static void round_curves(Refining *refining)
{
    g_autoptr(GPtrArray) bends = g_ptr_array_new();
    for (int i = 0; i < refining->n_stretches; i++)
        if (!refining->at[i].straight)
            g_ptr_array_add(bends, &refining->at[i]);
    g_ptr_array_sort(bends, compare_bends);
    guint n_closers = closes_circuit(refining) ? N_CLOSERS : 0;
    solve_curves(refining, bends);
    while (bends->len > n_closers) {
        /* Every third, so that those left are spread over the lap and its kinds of bend. */
        for (guint i = 0; i < bends->len && bends->len > n_closers; i += 2)
            round_curve(g_ptr_array_steal_index(bends, i));
        solve_curves(refining, bends);
    }
    for (guint i = 0; i < bends->len; i++) {
        RouteStretch *stretch = bends->pdata[i];
        stretch->curve = round(stretch->curve * 1e4) / 1e4 + 0.0;
    }
}

static void place_probes(Refining *refining)
{
    refining->length = 0;
    for (int i = 0; i < refining->n_stretches; i++)
        refining->length += (int)refining->at[i].length;
    int n = refining->length;
    refining->n_probes = MIN(refining->is_window ? n / SEGMENTS_A_PROBE + 1 : n, MOST_PROBES) + 1;
    for (int i = 0; i < refining->n_probes; i++) {
        refining->probes[i] = i * n / (refining->n_probes - 1);
        refining->places[i] = refining->guide->trace->places[refining->first + refining->probes[i]];
    }
    refining->exact = FALSE;
    remember_lengths(refining);
}

/* A road without the trace's wiggles gets further in the same length. */
static double measure_scale(const RouteGuide *guide)
{
    const Trace *trace = guide->trace;
    double traced = 0, driven = 0;
    for (int start = 0; start + SCALE_CHORD <= trace->n; start += SCALE_CHORD) {
        double complex chord = 0;
        for (int i = start; i < start + SCALE_CHORD; i++)
            chord += cexp(I * RADIANS * (guide->headings[i] + guide->headings[i + 1]) / 2);
        driven += cabs(chord);
        traced += cabs(trace->places[start + SCALE_CHORD] - trace->places[start]);
    }
    return traced / driven;
}

/* Leaves the first `count` stretches behind. */
static void slide_window(Refining *refining, int count)
{
    int length = 0;
    for (int i = 0; i < count; i++)
        length += (int)refining->at[i].length;
    Walker walker = start_walking(refining);
    for (int i = 1; i <= length; i++)
        walk_to(&walker, i);
    refining->at += count;
    refining->first += length;
    refining->start = walker.place;
    refining->start_heading = walker.heading;
}

/* `refine` must leave whole lengths, with the sum that they had. Gives the lap's swing. */
static double refine_all(Stretches *stretches, const RouteGuide *guide, void (*refine)(Refining *))
{
    Refining refining = {guide, stretches->at, .is_window = guide->trace->n > FIT_SPAN};
    refining.scale = refining.is_window ? measure_scale(guide) : 1;
    for (int left = stretches->n; left > 0;) {
        refining.n_stretches = refining.is_window ? MIN(left, WINDOW) : left;
        double eases[ARCS_A_SPAN] = {0};
        for (int i = 0; i < refining.n_stretches; i++)
            eases[i] = refining.at[i].ease;
        place_probes(&refining);
        refine(&refining);
        /* The last window is a full one, since it may have a circuit to close. */
        int settled = refining.n_stretches == left ? left : MIN(WINDOW_STEP, left - WINDOW);
        /* Rounding an ease again and again would wear it away. */
        for (int i = settled; i < refining.n_stretches; i++)
            refining.at[i].ease = eases[i];
        slide_window(&refining, settled);
        left -= settled;
    }
    return refining.swing;
}

static void refine_arcs(Refining *refining)
{
    Unknown unknowns[ARCS_A_SPAN + 1];
    for (int i = 0; i < refining->n_stretches; i++)
        unknowns[i] = (Unknown){&refining->at[i].curve, -SHARPEST_ARC, SHARPEST_ARC};
    refining->heading_weight = LOOSE_HEADING_WEIGHT;
    solve(refining, unknowns, refining->n_stretches, MOST_STEPS);
}

void guide_follow_places(RouteGuide *guide)
{
    int n = guide->trace->n;
    Stretches arcs = {.n = MIN(n / STRETCH_SHORTEST, ARCS_A_SPAN * MAX(n, FIT_SPAN) / FIT_SPAN)};
    for (int i = 0; i < arcs.n; i++) {
        int from = i * n / arcs.n, to = (i + 1) * n / arcs.n;
        arcs.at[i].length = to - from;
        arcs.at[i].curve = (guide->headings[to] - guide->headings[from]) / (to - from);
    }
    guide->first_heading += refine_all(&arcs, guide, refine_arcs);
    Walker walker = {.stretch = arcs.at, .last = arcs.at + arcs.n - 1};
    for (int i = 1; i < n; i++) {
        walk_to(&walker, i);
        guide->headings[i] = walker.heading;
    }
}

static void refine_sections(Refining *refining)
{
    int n_unknowns = 0;
    Unknown unknowns[2 * FIT_SECTIONS_A_SPAN + 1];
    for (RouteStretch *stretch = refining->at; stretch < refining->at + refining->n_stretches;
         stretch++) {
        unknowns[n_unknowns++] = (Unknown){&stretch->length, STRETCH_SHORTEST, refining->length};
        if (!stretch->straight)
            unknowns[n_unknowns++] = (Unknown){&stretch->curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE};
    }
    refining->heading_weight = HEADING_WEIGHT;
    solve(refining, unknowns, n_unknowns, MOST_STEPS);
    round_lengths(refining);
    refining->exact = TRUE;
    remember_lengths(refining);
    round_curves(refining);
}

void stretches_refine(Stretches *stretches, const RouteGuide *guide)
{
    refine_all(stretches, guide, refine_sections);
}
