#include "engine/solid/fill.h"

#include <math.h>

/* One side of the polygon, followed downwards an edge at a time. */
typedef struct {
    guint upper, lower, stride;
} PolygonSide;

static double follow_side(PolygonSide *side, const FillPoint *corners, guint n_corners, double y)
{
    while (corners[side->lower].y <= y) {
        side->upper = side->lower;
        side->lower = (side->lower + side->stride) % n_corners;
    }
    FillPoint upper = corners[side->upper], lower = corners[side->lower];
    return upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
}

static int first_pixel_from(double edge, int limit)
{
    return (int)CLAMP(ceil(edge - 0.5), 0, limit);
}

void fill_convex(const FillPoint *corners, guint n_corners, int width, int height,
                 FillSpanFunc *span, gpointer data)
{
    g_return_if_fail(n_corners >= 3);
    guint top = 0, bottom = 0;
    for (guint i = 1; i < n_corners; i++) {
        if (corners[i].y < corners[top].y)
            top = i;
        if (corners[i].y > corners[bottom].y)
            bottom = i;
    }
    PolygonSide left = {top, top, n_corners - 1}, right = {top, top, 1};
    int end = first_pixel_from(corners[bottom].y, height);
    for (int y = first_pixel_from(corners[top].y, height); y < end; y++) {
        int from = first_pixel_from(follow_side(&left, corners, n_corners, y + 0.5), width);
        int to = first_pixel_from(follow_side(&right, corners, n_corners, y + 0.5), width);
        if (from < to)
            span(y, from, to, data);
    }
}
