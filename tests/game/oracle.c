#include "tests/game/oracle.h"

#include <math.h>

static double between(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Past a stage's ends the road is straight and level, and otherwise like its nearest segment. */
static guint nearest_segment(const Lap *lap, int place)
{
    return lap->stage ? (guint)CLAMP(place, 0, (int)lap->n_segments - 1) : place % lap->n_segments;
}

void oracle_project(const Lap *lap, OracleCamera camera, OracleView *view)
{
    int first = (int)floor(camera.position);
    double fraction = camera.position - first;
    double width = between(lap->segments[nearest_segment(lap, first)].width,
                           lap->segments[nearest_segment(lap, first + 1)].width, fraction);
    double depth = (VIEW_ROWS - camera.horizon) * VIEW_NEAR / VIEW_FOCAL_LENGTH; /* below the eye */

    double x = -camera.offset, z = VIEW_NEAR, heading = 0;
    for (int k = 0; k <= VIEW_SEGMENTS; k++) {
        int place = first + k;
        guint segment = nearest_segment(lap, place);
        gboolean is_apron = lap->stage && (int)segment != place;
        double scale = VIEW_FOCAL_LENGTH / z;
        view->points[k] =
            (OraclePoint){128 + x * scale, camera.horizon + depth * scale, width / 2 * scale,
                          segment, (is_apron ? (guint)place : segment) % 2};

        /* As in every racer of its kind, a bend shears the road sideways instead of turning it. */
        double share = k == 0 ? 1 - fraction : 1;
        double turn = is_apron ? 0 : lap->segments[segment].curve * G_PI / 180 * share;
        x += (heading + turn / 2) * share * LAP_SEGMENT_LENGTH;
        z += share * LAP_SEGMENT_LENGTH;
        heading += turn;
        depth -= is_apron ? 0 : lap_rise(lap, segment) * share;
        width = lap->segments[nearest_segment(lap, place + 1)].width;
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
                              between(near->half_width, far->half_width, share), near->segment,
                              near->stripe};
        return TRUE;
    }
    return FALSE;
}
