#include "tests/game/oracle.h"

#include <math.h>

static double between(double from, double to, double share)
{
    return from + (to - from) * share;
}

void oracle_project(const Lap *lap, OracleCamera camera, OracleView *view)
{
    guint first = (guint)camera.position;
    double fraction = camera.position - first;
    const LapSegment *here = &lap->segments[first];
    const LapSegment *next = &lap->segments[(first + 1) % lap->n_segments];
    double height = between(here->height, next->height, fraction);
    double width = between(here->width, next->width, fraction);
    double eye = height + (VIEW_ROWS - camera.horizon) * VIEW_NEAR / VIEW_FOCAL_LENGTH;

    double x = -camera.offset, z = VIEW_NEAR, heading = 0;
    for (guint k = 0; k <= VIEW_SEGMENTS; k++) {
        guint segment = (first + k) % lap->n_segments;
        double scale = VIEW_FOCAL_LENGTH / z;
        view->points[k] = (OraclePoint){128 + x * scale, camera.horizon + (eye - height) * scale,
                                        width / 2 * scale, segment};

        /* As in every racer of its kind, a bend shears the road sideways instead of turning it. */
        double share = k == 0 ? 1 - fraction : 1;
        double turn = lap->segments[segment].curve * G_PI / 180 * share;
        x += (heading + turn / 2) * share * LAP_SEGMENT_LENGTH;
        z += share * LAP_SEGMENT_LENGTH;
        heading += turn;
        height = lap->segments[(segment + 1) % lap->n_segments].height;
        width = lap->segments[(segment + 1) % lap->n_segments].width;
    }
    view->points[VIEW_SEGMENTS + 1] =
        (OraclePoint){.x = view->points[VIEW_SEGMENTS].x, .y = camera.horizon};
}

gboolean oracle_road_at(const OracleView *view, double y, OraclePoint *road)
{
    for (guint k = 1; k < G_N_ELEMENTS(view->points); k++) {
        const OraclePoint *near = &view->points[k - 1], *far = &view->points[k];
        if (far->y > y)
            continue;
        double share = (near->y - y) / (near->y - far->y);
        *road = (OraclePoint){between(near->x, far->x, share), y,
                              between(near->half_width, far->half_width, share), near->segment};
        return TRUE;
    }
    return FALSE;
}
