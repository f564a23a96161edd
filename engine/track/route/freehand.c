#include "engine/track/route/freehand.h"

#include <math.h>

/* In reaches */
#define STEP 0.2
#define SHORTEST 5

#define TAIL 0.25 /* of the line, in which it may pass its start */
#define SMOOTHINGS 3
#define DETAIL 30

static RoutePoint *point_at(const GArray *points, guint index)
{
    return &g_array_index(points, RoutePoint, index);
}

static double apart(const RoutePoint *a, const RoutePoint *b)
{
    return hypot(a->x - b->x, a->y - b->y);
}

/* A quick hand leaves few points, and a slow one heaps of them. */
static GArray *in_even_steps(const GArray *stroke, double step)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
    for (guint i = 0; i < stroke->len; i++) {
        const RoutePoint *to = point_at(stroke, i);
        RoutePoint at = i ? *point_at(points, points->len - 1) : (RoutePoint){to->x, to->y, NAN};
        if (i == 0)
            g_array_append_val(points, at);
        while (apart(&at, to) >= step) {
            double share = step / apart(&at, to);
            at = (RoutePoint){at.x + (to->x - at.x) * share, at.y + (to->y - at.y) * share, NAN};
            g_array_append_val(points, at);
        }
    }
    return points;
}

/* The point of the tail that is nearest to the start, or 0 if none is within reach. */
static guint closing_point(const GArray *points, double reach)
{
    guint nearest = 0;
    for (guint i = (guint)MAX(points->len * (1 - TAIL), SHORTEST / STEP); i < points->len; i++) {
        double gap = apart(point_at(points, i), point_at(points, 0));
        if (gap <= reach) {
            reach = gap;
            nearest = i;
        }
    }
    return nearest;
}

gboolean freehand_closes(const GArray *stroke, double reach)
{
    g_autoptr(GArray) points = in_even_steps(stroke, STEP * reach);
    return closing_point(points, reach) > 0;
}

/* The whole tail leans over, so that the join has no kink. */
static void close_at(GArray *points, guint last)
{
    g_array_set_size(points, last + 1);
    RoutePoint start = *point_at(points, 0), end = *point_at(points, last);
    for (guint i = 0; i <= last; i++) {
        double share = MAX(1 - (last - i) / (TAIL * last), 0);
        point_at(points, i)->x += (start.x - end.x) * share;
        point_at(points, i)->y += (start.y - end.y) * share;
    }
}

static void smooth(GArray *points)
{
    RoutePoint previous = *point_at(points, 0);
    for (guint i = 1; i + 1 < points->len; i++) {
        RoutePoint *point = point_at(points, i), was = *point;
        point->x = (previous.x + 2 * was.x + point[1].x) / 4;
        point->y = (previous.y + 2 * was.y + point[1].y) / 4;
        previous = was;
    }
}

Track *freehand_fit(const GArray *stroke, double reach)
{
    g_autoptr(GArray) points = in_even_steps(stroke, STEP * reach);
    if (points->len < SHORTEST / STEP)
        return NULL;
    guint last = closing_point(points, reach);
    if (last)
        close_at(points, last);
    for (int i = 0; i < SMOOTHINGS; i++)
        smooth(points);

    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_autoptr(GPtrArray) notes = g_ptr_array_new();
    RouteLine line = {.points = points};
    g_ptr_array_add(lines, &line);
    Route route = {.lines = lines, .units = ROUTE_METRES, .notes = notes};
    FitOptions options = {
        .detail = DETAIL, .kind = last ? FIT_CIRCUIT : FIT_STAGE, .units = ROUTE_METRES};
    g_autoptr(RouteFit) fit = route_fit(&route, &options, NULL);
    return fit ? g_steal_pointer(&fit->track) : NULL;
}
