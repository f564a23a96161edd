#include "engine/track/route/centre-line.h"

#include "engine/track/route/ground.h"
#include "engine/track/route/zigzag.h"

#include <math.h>

#define JITTER 10.0       /* metres that a receiver wanders while it stands still */
#define JITTER_SHARE 0.01 /* of the diagonal, at most */
#define JITTERY 1.15      /* times as long with the jitter as without */
#define CLOSED_SHARE 0.01 /* of the length, between the ends */
#define CLOSED_GAP 20.0   /* metres */
#define IN_LINE (G_PI / 6)
#define WIDEST_GAP 0.1

static RoutePoint *point_at(const GArray *points, guint index)
{
    return &g_array_index(points, RoutePoint, index);
}

static double complex place_at(const GArray *points, guint index)
{
    return point_at(points, index)->x + I * point_at(points, index)->y;
}

static double complex step_to(const GArray *points, guint index)
{
    return place_at(points, index) - place_at(points, index - 1);
}

static double from_start(const GArray *points, guint index)
{
    return cabs(place_at(points, index) - place_at(points, 0));
}

double heading_of(double complex step)
{
    return atan2(creal(step), cimag(step)) * 180 / G_PI;
}

/* Leaving out each point within `reach` of the last that counted. */
static double length_of(const GArray *points, double reach)
{
    double length = 0;
    for (guint i = 1, last = 0; i < points->len; i++) {
        double step = cabs(place_at(points, i) - place_at(points, last));
        if (step > reach || i == points->len - 1) {
            length += step;
            last = i;
        }
    }
    return length;
}

static void thin(GArray *points, double reach)
{
    guint last = 0;
    for (guint i = 1; i < points->len; i++) {
        double step = cabs(place_at(points, i) - place_at(points, last));
        if (step > (i == points->len - 1 ? 0 : reach))
            *point_at(points, ++last) = *point_at(points, i);
        else if (isnan(point_at(points, last)->z))
            point_at(points, last)->z = point_at(points, i)->z;
    }
    g_array_set_size(points, last + 1);
}

/* Replaces each run of points with its mean, for as long as they stay within `reach` of that. */
static void average(GArray *points, double reach)
{
    guint last = 0, n = 0, n_heights = 0;
    for (guint i = 1; i < points->len; i++) {
        RoutePoint point = *point_at(points, i), *mean = point_at(points, last);
        if (!n || hypot(point.x - mean->x, point.y - mean->y) > reach) {
            *(mean = point_at(points, ++last)) = point;
            n = n_heights = 0;
        }
        n++;
        mean->x += (point.x - mean->x) / n;
        mean->y += (point.y - mean->y) / n;
        if (!isnan(point.z))
            mean->z = n_heights++ ? mean->z + (point.z - mean->z) / n_heights : point.z;
    }
    g_array_set_size(points, last + 1);
}

static void drop_jitter(CentreLine *line, GPtrArray *notes)
{
    double reach = MIN(JITTER, JITTER_SHARE * line->diagonal);
    gboolean jittery = length_of(line->points, 0) > JITTERY * length_of(line->points, reach);
    if (jittery)
        average(line->points, reach);
    thin(line->points, jittery ? reach : line->diagonal * 1e-9);
    if (jittery)
        g_ptr_array_add(notes, g_strdup("The points jitter, so the line was thinned to its "
                                        "outline; lengths and the fit refer to that."));
    if (smooth_zigzag(line->points) && !jittery)
        g_ptr_array_add(notes, g_strdup("The points zigzag, so the line was smoothed; lengths and "
                                        "the fit refer to that."));
}

static gboolean is_in_line(double complex step, double complex next)
{
    return fabs(carg(next * conj(step))) < IN_LINE;
}

/* A file may leave out the closing step, however long its steps are. */
static gboolean is_closed(const CentreLine *line)
{
    const GArray *points = line->points;
    guint last = points->len - 1;
    double complex closing = place_at(points, 0) - place_at(points, last);
    double gap = cabs(closing), length = length_of(points, 0), longest = 0;
    for (guint i = 1; i <= last; i++)
        longest = MAX(longest, cabs(step_to(points, i)));
    gboolean like_a_step = gap <= 2 * length / last ||
                           (gap <= 2 * longest && is_in_line(step_to(points, last), closing) &&
                            is_in_line(closing, step_to(points, 1)));
    return gap <= MIN(MAX(CLOSED_SHARE * length, CLOSED_GAP), WIDEST_GAP * line->diagonal) ||
           (like_a_step && gap <= WIDEST_GAP * length);
}

static void join_ends(CentreLine *line, GPtrArray *notes)
{
    GArray *points = line->points;
    if (!line->closed)
        g_ptr_array_add(notes, g_strdup_printf("A straight of %.0f m joins the line's ends.",
                                               from_start(points, points->len - 1)));
    /* A step back to the start, or a hair to the side of it, would count as two sharp turns. */
    while (line->closed && points->len > 3) {
        double complex closing = place_at(points, 0) - place_at(points, points->len - 1);
        gboolean backwards = creal(closing * conj(step_to(points, points->len - 1))) < 0 &&
                             creal(closing * conj(step_to(points, 1))) < 0;
        if (cabs(closing) > line->diagonal * (backwards ? OVERRUN : 1e-4))
            break;
        g_array_set_size(points, points->len - 1);
    }
    RoutePoint first = *point_at(points, 0);
    g_array_append_val(points, first);
}

void centre_line_init(CentreLine *line, GArray *points, FitKind kind, GPtrArray *notes)
{
    *line = (CentreLine){points, .diagonal = points_diagonal(points)};
    drop_jitter(line, notes);
    if (kind != FIT_STAGE)
        line->trim = keep_one_lap(points, line->diagonal);
    if (line->trim.n_laps) {
        line->diagonal = points_diagonal(points);
        thin(points, line->diagonal * 1e-9);
    }
    line->closed = is_closed(line);
    line->circuit = kind == FIT_AS_IT_ENDS ? line->closed : kind == FIT_CIRCUIT;
    if (line->circuit)
        join_ends(line, notes);
    line->length = length_of(points, 0);
    double heading = line->first_heading = heading_of(step_to(points, 1));
    for (guint i = 2; i < points->len + line->circuit; i++) {
        double next = heading_of(step_to(points, i < points->len ? i : 1));
        line->turn += remainder(next - heading, 360);
        heading = next;
    }
}

void centre_line_clear(CentreLine *line)
{
    g_clear_pointer(&line->points, g_array_unref);
}

/* Each is the mean of the points nearest to it, or else lies between its neighbours. */
static void trace_heights(const CentreLine *line, Trace *trace)
{
    double *heights = trace->heights, along = 0;
    guint counts[TRACK_MAX_SEGMENTS + 1] = {0};
    for (guint i = 0; i < line->points->len; i++) {
        along += i ? cabs(step_to(line->points, i)) / trace->metres : 0;
        int at = MIN(lround(along), trace->n);
        double height = point_at(line->points, i)->z / trace->metres;
        if (!isnan(height))
            heights[at] += (height - heights[at]) / ++counts[at];
    }
    int known = -1;
    for (int i = 0; i <= trace->n; i++) {
        if (!counts[i]) {
            heights[i] = known < 0 ? NAN : heights[known];
            continue;
        }
        for (int j = known + 1; j < i; j++)
            heights[j] = known < 0
                             ? heights[i]
                             : heights[j] + (heights[i] - heights[j]) * (j - known) / (i - known);
        known = i;
    }
}

void centre_line_trace(const CentreLine *line, int n, Trace *trace)
{
    *trace = (Trace){line, n, line->length / n, {0}, {0}};
    const GArray *points = line->points;
    guint next = 1;
    double passed = 0;
    for (int i = 0; i <= n; i++) {
        while (next < points->len - 1 && passed + cabs(step_to(points, next)) < i * trace->metres)
            passed += cabs(step_to(points, next++));
        double complex step = step_to(points, next);
        double share = cabs(step) > 0 ? (i * trace->metres - passed) / cabs(step) : 0;
        trace->places[i] =
            (place_at(points, next - 1) - place_at(points, 0) + share * step) / trace->metres;
    }
    trace_heights(line, trace);
}

double align_places(double complex *places, const double complex *onto, int n)
{
    double complex centre = 0, onto_centre = 0, product = 0;
    double spread = 0;
    for (int i = 0; i < n; i++) {
        centre += places[i] / n;
        onto_centre += onto[i] / n;
    }
    for (int i = 0; i < n; i++) {
        places[i] -= centre;
        product += conj(places[i]) * (onto[i] - onto_centre);
        spread += creal(places[i] * conj(places[i]));
    }
    for (int i = 0; i < n; i++)
        places[i] = places[i] * (product / spread) + onto_centre;
    return cabs(product) / spread;
}
