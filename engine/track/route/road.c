/* Tries plainer roads first, and stops at one that is near enough. */
#include "engine/track/route/road.h"

#include "engine/base/cancel.h"
#include "engine/track/close-loop.h"
#include "engine/track/route/stage-clock.h"
#include "engine/track/route/stretches.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define METRES_A_SEGMENT 3.072
#define SHORTEST_LAP 256 /* unless asked for */
#define PRICE_AT_NO_DETAIL 6000.0
#define PRICE_AT_FULL_DETAIL 15.0
#define NEAR_AT_NO_DETAIL 0.012
#define NEAR_AT_FULL_DETAIL 0.004
#define TURN_TOLERANCE 10.0
#define WRONG_TURN 0.007 /* counts as this much of a miss, and so does an open circuit */
#define WORTHWHILE 0.93  /* a later try must beat an earlier one by this */
#define GRADE_STEP 0.5

typedef struct {
    int blur;
    gboolean searches;
    double price;
} Approach;

static const Approach tries[] = {{2, FALSE, 1}, {14, FALSE, 0.7}, {2, TRUE, 1}, {14, TRUE, 0.3}};

/* What rounding takes from one section, the next gives back. Returns how many were too steep. */
static guint set_grades(Track *track, const RouteGuide *guide)
{
    guint n_steep = 0;
    double owed = 0;
    for (guint i = 0, start = 0; i < track->sections->len; i++) {
        Section *section = track_section(track, i);
        double rise = guide->heights[start + section->length] - guide->heights[start] + owed;
        double run = (section->length - section_ease(section)) / 100.0, grade = rise / run;
        n_steep += fabs(grade) > FIT_MAX_GRADE + GRADE_STEP / 2;
        grade = CLAMP(grade, -FIT_MAX_GRADE, FIT_MAX_GRADE);
        section->grade = round(grade / GRADE_STEP) * GRADE_STEP + 0.0;
        owed = (grade - section->grade) * run;
        start += section->length;
    }
    return n_steep;
}

/* The lap's compiler would tilt the whole circuit to make its ends meet, steepening the rest. */
static void balance_grades(Track *track)
{
    double up = 0, down = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        double rise = section_rise(track_section(track, i));
        *(rise > 0 ? &up : &down) += fabs(rise);
    }
    for (guint i = 0; i < track->sections->len; i++) {
        double *grade = &track_section(track, i)->grade;
        if (*grade != 0)
            *grade *= MIN(up, down) / (*grade > 0 ? up : down);
        *grade = round(*grade / GRADE_STEP) * GRADE_STEP + 0.0;
    }
}

static void lay_sections(RouteFit *fit, const Stretches *stretches, const RouteGuide *guide)
{
    Track *track = fit->track = track_new();
    for (int i = 0; i < stretches->n; i++) {
        const RouteStretch *stretch = &stretches->at[i];
        Section *section = track_insert_section(track, i, (int)stretch->length);
        int ease = lround(stretch->ease * stretch->length);
        section->curve = stretch->straight ? 0 : stretch->curve;
        if (ease != section_ease(section))
            section->ease = ease;
    }
    fit->n_steep = set_grades(track, guide);
    if (guide->trace->line->circuit) {
        balance_grades(track);
        track_close_loop(track, NULL);
    } else {
        track_set_clock(track);
    }
}

static RoutePoint in_metres(double complex place, double height, const Trace *trace)
{
    return (RoutePoint){creal(place) * trace->metres, cimag(place) * trace->metres,
                        height * trace->metres};
}

static void compare_plans(RouteFit *fit, const Lap *lap, const Trace *trace)
{
    int n = trace->n;
    double complex places[TRACK_MAX_SEGMENTS + 1];
    double heights[TRACK_MAX_SEGMENTS + 1] = {0}, lift = 0, squares = 0;
    for (int i = 0; i <= n; i++) {
        double x, y;
        lap_segment_point(&lap->segments[MIN(i, n - 1)], i == n, 0, &x, &y);
        places[i] = (x + I * y) / LAP_SEGMENT_LENGTH;
        heights[i] = i ? heights[i - 1] + lap_rise(lap, i - 1) / LAP_SEGMENT_LENGTH : 0;
        lift += (trace->heights[i] - heights[i]) / (n + 1);
    }
    fit->scale = METRES_A_SEGMENT / trace->metres;
    align_places(places, trace->places, n + 1);
    fit->n_points = n + 1;
    fit->points = g_new(FitPoint, fit->n_points);
    for (int i = 0; i <= n; i++) {
        fit->points[i] = (FitPoint){in_metres(trace->places[i], trace->heights[i], trace),
                                    in_metres(places[i], heights[i] + lift, trace)};
        squares += pow(cabs(places[i] - trace->places[i]), 2);
    }
    fit->miss = sqrt(squares / (n + 1)) * trace->metres / trace->line->diagonal;
}

/* Returns how bad the road is, as a share of the diagonal. */
static double try_road(RouteFit *fit, const Trace *trace, const Approach *approach, double price)
{
    g_autofree RouteGuide *guide = g_new(RouteGuide, 1);
    Stretches stretches;
    guide_init(guide, trace, approach->blur);
    if (approach->searches) {
        guide_search(guide);
        guide_follow_places(guide);
    }
    stretches_cut(&stretches, guide, approach->price * price);
    stretches_refine(&stretches, guide);
    lay_sections(fit, &stretches, guide);

    g_autoptr(Lap) lap = lap_compile(fit->track, NULL);
    compare_plans(fit, lap, trace);
    fit->turn = fit->n_tight = 0;
    for (guint i = 0; i < fit->track->sections->len; i++) {
        fit->turn += section_turn(track_section(fit->track, i));
        fit->n_tight += fabs(track_section(fit->track, i)->curve) >= FIT_TIGHT_CURVE;
    }
    int n_faults = (fabs(fit->turn - trace->line->turn) > TURN_TOLERANCE) +
                   (trace->line->circuit && !lap_is_closed(lap));
    return fit->miss + n_faults * WRONG_TURN;
}

static double by_detail(const FitOptions *options, double at_none, double at_full)
{
    return at_none * pow(at_full / at_none, (double)options->detail / FIT_MAX_DETAIL);
}

static void keep_better(RouteFit *best, double *least, RouteFit *tried, double badness)
{
    RouteFit loser = *tried;
    if (!best->track || badness < *least * (*least > FIT_GOOD * WORTHWHILE ? 1 : WORTHWHILE)) {
        loser = *best;
        *best = *tried;
        *least = badness;
    }
    track_free(loser.track);
    g_free(loser.points);
}

void fit_road(RouteFit *fit, const CentreLine *line, const FitOptions *options)
{
    double price = by_detail(options, PRICE_AT_NO_DETAIL, PRICE_AT_FULL_DETAIL);
    double near = by_detail(options, NEAR_AT_NO_DETAIL, NEAR_AT_FULL_DETAIL), least = INFINITY;
    double true_scale = round(line->length / METRES_A_SEGMENT);
    int n =
        options->segments ? options->segments : CLAMP(true_scale, SHORTEST_LAP, TRACK_MAX_SEGMENTS);
    /* The same share of a long route's diagonal is many more metres. */
    near *= sqrt((double)FIT_SPAN / MAX(n, FIT_SPAN));
    g_autofree Trace *trace = g_new(Trace, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(tries) && least > near;) {
        RouteFit tried = *fit;
        centre_line_trace(line, n, trace);
        keep_better(fit, &least, &tried, try_road(&tried, trace, &tries[i], price));
        if (work_is_cancelled())
            return;
        /* A longer lap has room for tighter bends, but true scale is given up only in need. */
        gboolean keeps_scale = n == true_scale && (least <= FIT_GOOD || !tries[i].searches);
        if (!options->segments && n < FIT_SPAN && tried.n_tight && !keeps_scale) {
            i = n == true_scale ? 0 : i;
            n = MIN(2 * n, FIT_SPAN);
        } else if (tries[i++].searches) {
            near = FIT_GOOD; /* another search is worth its time only in need */
        }
    }
}
