#include "engine/track/route/guide.h"

#include <math.h>
#include <stdlib.h>

#define SHARPEST (0.9 * TRACK_MAX_CURVE) /* leaves room for an ease */
#define MOST_SPREADINGS 4000
#define CUSP 60.0          /* degrees in one segment */
#define LARGEST_HOOK 135.0 /* degrees that a stage's ends may turn to match the line's */
#define MEDIAN_REACH 6
#define HEIGHT_BLUR 8.0

/* Round a circuit, or stopping at a stage's ends. */
static int index_in(const Trace *trace, int index)
{
    return trace->line->circuit ? (index % trace->n + trace->n) % trace->n
                                : CLAMP(index, 0, trace->n);
}

static double heading_at(const Trace *trace, int index, int blur)
{
    double complex chord = 0;
    for (int i = 1; i <= blur; i++)
        chord +=
            trace->places[index_in(trace, index + i)] - trace->places[index_in(trace, index - i)];
    return heading_of(chord);
}

/* Where a line doubles back it can as well turn either way: choose so that the net turns agree. */
static double turn_cusps(double *turns, int n, double missing)
{
    while (fabs(missing) > 180) {
        double way = copysign(1, missing);
        int sharpest = 0;
        for (int i = 0; i < n; i++)
            if (way * turns[i] < way * turns[sharpest])
                sharpest = i;
        if (way * turns[sharpest] > -CUSP)
            break;
        turns[sharpest] += way * 360;
        missing -= way * 360;
    }
    return missing;
}

/* Hands what is over the limit to the neighbours, so that a hairpin widens about its apex. */
static void spread_turns(double *turns, int n, gboolean circuit)
{
    double worst = INFINITY;
    for (int pass = 0; pass < MOST_SPREADINGS && worst > 0.01; pass++) {
        worst = 0;
        for (int step = 0; step < n; step++) {
            int i = pass % 2 ? step : n - 1 - step;
            double excess = turns[i] - CLAMP(turns[i], -SHARPEST, SHARPEST);
            if (excess == 0)
                continue;
            turns[i] -= excess;
            turns[circuit ? (i + n - 1) % n : abs(i - 1)] += excess / 2;
            turns[circuit ? (i + 1) % n : MIN(i + 1, n - 1)] += excess / 2;
            worst = MAX(worst, fabs(excess));
        }
    }
}

static void find_headings(RouteGuide *guide, int blur)
{
    const Trace *trace = guide->trace;
    const CentreLine *line = trace->line;
    double turns[TRACK_MAX_SEGMENTS] = {0}, missing = line->turn;
    for (int i = 0; i < trace->n; i++) {
        turns[i] = remainder(heading_at(trace, i + 1, blur) - heading_at(trace, i, blur), 360);
        missing -= turns[i];
    }
    missing = turn_cusps(turns, trace->n, missing);
    guide->first_heading = heading_at(trace, 0, blur);
    double lead = remainder(guide->first_heading - line->first_heading, 360);
    if (!line->circuit && fabs(lead) + fabs(missing - lead) < LARGEST_HOOK) {
        guide->first_heading -= lead;
        turns[0] += lead;
        turns[trace->n - 1] += missing - lead;
    }
    spread_turns(turns, trace->n, line->circuit);
    for (int i = 0; i < trace->n; i++)
        guide->headings[i + 1] = guide->headings[i] + turns[i];
}

static int compare_numbers(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* A median takes out the spikes, and a blur the noise. */
static void find_heights(RouteGuide *guide)
{
    const Trace *trace = guide->trace;
    double medians[TRACK_MAX_SEGMENTS + 1] = {0}, window[2 * MEDIAN_REACH + 1];
    for (int i = 0; i <= trace->n; i++) {
        for (int j = -MEDIAN_REACH; j <= MEDIAN_REACH; j++)
            window[j + MEDIAN_REACH] = trace->heights[index_in(trace, i + j)];
        qsort(window, G_N_ELEMENTS(window), sizeof *window, compare_numbers);
        medians[i] = window[MEDIAN_REACH];
    }
    for (int i = 0; i <= trace->n; i++) {
        double sum = 0, weights = 0;
        for (int j = -3 * HEIGHT_BLUR; j <= 3 * HEIGHT_BLUR; j++) {
            double weight = exp(-j * j / (2 * HEIGHT_BLUR * HEIGHT_BLUR));
            sum += weight * medians[index_in(trace, i + j)];
            weights += weight;
        }
        guide->heights[i] = sum / weights;
    }
    for (int i = trace->n; i >= 0; i--)
        guide->heights[i] -= guide->heights[0];
}

void guide_init(RouteGuide *guide, const Trace *trace, int blur)
{
    *guide = (RouteGuide){.trace = trace};
    find_headings(guide, blur);
    if (!isnan(trace->heights[0]))
        find_heights(guide);
}
