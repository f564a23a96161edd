/*
 * A point that is off to one side makes a turn each way. So with noise, about three turns in four
 * are followed by one to the other hand, where along a road's bends fewer than half are.
 */
#include "engine/track/route/zigzag.h"

#include "engine/track/plane.h"
#include "engine/track/route/route.h"

#include <math.h>

#define FEWEST_POINTS 40
#define ZIGZAG_SHARE 0.6
#define TURN_OF_NOISE 1.65 /* median radians, if the noise were as large as the step */
#define FAINTEST 0.1       /* of the step; less adds under 1% to the length */
#define LOUDEST 12.0       /* metres; more is a road drawn with a point at each bend */
#define PASSES_FOR_NOISE 26.0
#define LONG_STEP 4.0 /* times the usual one: a tunnel, or a pause */

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(GArray *numbers)
{
    g_array_sort(numbers, compare_numbers);
    return g_array_index(numbers, double, numbers->len / 2);
}

/* Gives the noise as a share of `usual_step`, or 0 if the line does not zigzag. */
static double measure_noise(const double complex *places, guint n, double *usual_step)
{
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(double));
    guint n_reversals = 0;
    double last = 0;
    for (guint i = 1; i + 1 < n; i++) {
        double complex step = places[i] - places[i - 1];
        double turn = carg((places[i + 1] - places[i]) * conj(step));
        n_reversals += turn * last < 0;
        last = turn;
        g_array_append_vals(turns, &(double){fabs(turn)}, 1);
        g_array_append_vals(steps, &(double){cabs(step)}, 1);
    }
    if (n_reversals < ZIGZAG_SHARE * n)
        return 0;
    *usual_step = median(steps);
    return median(turns) / TURN_OF_NOISE;
}

static void blur(double complex *places, const gboolean *is_pinned, guint n, int passes)
{
    for (int pass = 0; pass < passes; pass++) {
        double complex before = places[0];
        for (guint i = 1; i + 1 < n; i++) {
            double complex here = places[i];
            if (!is_pinned[i])
                places[i] = (before + 2 * here + places[i + 1]) / 4;
            before = here;
        }
    }
}

gboolean smooth_zigzag(GArray *points)
{
    guint n = points->len;
    if (n < FEWEST_POINTS)
        return FALSE;
    RoutePoint *all = (RoutePoint *)points->data;
    g_autofree double complex *places = g_new(double complex, n);
    for (guint i = 0; i < n; i++)
        places[i] = plane_point(all[i].x, all[i].y);
    double step = 0, noise = measure_noise(places, n, &step);
    if (noise < FAINTEST || noise * step > LOUDEST)
        return FALSE;

    g_autofree gboolean *is_pinned = g_new0(gboolean, n);
    for (guint i = 1; i < n; i++)
        if (cabs(places[i] - places[i - 1]) > LONG_STEP * step)
            is_pinned[i - 1] = is_pinned[i] = TRUE;
    int passes = (int)ceil(PASSES_FOR_NOISE * noise);
    blur(places, is_pinned, n, passes);
    /* A blur cuts corners. What it took away, blurred in its turn, puts them back. */
    g_autofree double complex *taken = g_new(double complex, n);
    for (guint i = 0; i < n; i++)
        taken[i] = plane_point(all[i].x, all[i].y) - places[i];
    blur(taken, is_pinned, n, passes);
    for (guint i = 0; i < n; i++) {
        all[i].x = creal(places[i] + taken[i]);
        all[i].y = cimag(places[i] + taken[i]);
    }
    return TRUE;
}
