/* Heights are judged by the cliffs between them, since 0 is also the height of a coast road. */
#include "engine/track/route/bad-points.h"
#include "engine/track/route/ground.h"

#include <math.h>

#define FEWEST_HEIGHTS 8
#define LOWEST_LAND (-500.0) /* metres; -9999 and the like stand for no height */
#define HIGHEST_LAND 9000.0
#define STEEPEST 0.4    /* that a road could be */
#define NOISE 15.0      /* metres between one height and the next */
#define DRIFT 50.0      /* metres by which an altimeter may correct itself */
#define ZERO_NOISE 2.5  /* metres between a true 0 and the next */
#define LARGE_SHARE 0.1 /* of the heights, in a piece that is not a glitch */

typedef struct {
    double *z;
    double along; /* metres */
} Height;

typedef struct {
    Height *at;
    int n;
} Heights;

static gboolean is_cliff(const Heights *heights, int a, int b, double noise)
{
    const Height *from = &heights->at[a], *to = &heights->at[b];
    return fabs(*to->z - *from->z) > noise + STEEPEST * fabs(to->along - from->along);
}

static void drop_run(const Heights *heights, int from, int to)
{
    for (int i = MIN(from, to); i <= MAX(from, to); i++)
        *heights->at[i].z = NAN;
}

static void close_up(Heights *heights)
{
    int n = 0;
    for (int i = 0; i < heights->n; i++)
        if (!isnan(*heights->at[i].z))
            heights->at[n++] = heights->at[i];
    heights->n = n;
}

/* A run of zeros with a cliff at each end was no measurement, however long it is. */
static void drop_zeros(Heights *heights)
{
    for (int from = 0, to; from < heights->n; from = to + 1) {
        to = from;
        if (*heights->at[from].z != 0)
            continue;
        while (to + 1 < heights->n && *heights->at[to + 1].z == 0)
            to++;
        gboolean first = from == 0, last = to == heights->n - 1;
        if (!(first && last) && (first || is_cliff(heights, from - 1, from, ZERO_NOISE)) &&
            (last || is_cliff(heights, to, to + 1, ZERO_NOISE)))
            drop_run(heights, from, to);
    }
    close_up(heights);
}

/* The last height, going one way from `from`, before a cliff. */
static int piece_end(const Heights *heights, int from, int way)
{
    while (from + way >= 0 && from + way < heights->n &&
           !is_cliff(heights, from, from + way, NOISE))
        from += way;
    return from;
}

/* A value that stands in for a height never changes. */
static gboolean is_measured(const Heights *heights, int from, int to)
{
    int n_changes = 0;
    for (int i = MIN(from, to); i < MAX(from, to); i++)
        n_changes += *heights->at[i].z != *heights->at[i + 1].z;
    return ABS(to - from) >= FEWEST_HEIGHTS && n_changes > 0;
}

/* Works outward from the largest measured piece, dropping those that the road could not reach. */
static void drop_stranded(Heights *heights)
{
    int first = 0, last = 0, best = 0;
    for (int from = 0, to; from < heights->n; from = to + 1) {
        to = piece_end(heights, from, 1);
        int size = to - from + (is_measured(heights, from, to) ? heights->n : 0);
        if (size > best) {
            best = size;
            first = from;
            last = to;
        }
    }
    for (int way = -1; way <= 1 && last - first + 1 >= FEWEST_HEIGHTS; way += 2) {
        int kept = way < 0 ? first : last;
        for (int from = kept + way, to; from >= 0 && from < heights->n; from = to + way) {
            to = piece_end(heights, from, way);
            gboolean slight = !is_cliff(heights, kept, from, DRIFT);
            gboolean measured = is_measured(heights, from, to) &&
                                (slight || ABS(to - from) >= LARGE_SHARE * heights->n);
            if (measured || !is_cliff(heights, kept, from, NOISE))
                kept = to;
            else
                drop_run(heights, from, to);
        }
    }
    close_up(heights);
}

void drop_bad_heights(RouteLine *line, RouteUnits units)
{
    RoutePoint *points = (RoutePoint *)line->points->data;
    g_autofree Height *list = g_new(Height, line->points->len);
    Heights heights = {list, 0};
    int n_given = 0;
    double along = 0;
    for (guint i = 0; i < line->points->len; i++) {
        along += i ? route_distance(&points[i - 1], &points[i], units) : 0;
        n_given += !isnan(points[i].z);
        if (units != ROUTE_METRES && (points[i].z < LOWEST_LAND || points[i].z > HIGHEST_LAND))
            points[i].z = NAN;
        if (!isnan(points[i].z))
            list[heights.n++] = (Height){&points[i].z, along};
    }
    if (units != ROUTE_METRES || heights.n >= FEWEST_HEIGHTS)
        drop_zeros(&heights);
    drop_stranded(&heights);
    line->changes.n_heights += n_given - heights.n;
}
