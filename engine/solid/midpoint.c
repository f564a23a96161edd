#include "engine/solid/midpoint.h"

SolidPoint midpoint_average(SolidPoint a, SolidPoint b)
{
    return (SolidPoint){(a.x + b.x) >> 1, (a.y + b.y) >> 1, (a.z + b.z) >> 1};
}

void midpoint_complete_cube(SolidPoint points[MIDPOINT_N_POINTS])
{
    points[3] = (SolidPoint){points[0].x - points[1].x + points[2].x,
                             points[0].y - points[1].y + points[2].y,
                             points[0].z - points[1].z + points[2].z};
    for (guint corner = 0; corner < 4; corner++) {
        SolidPoint opposite = points[corner ^ 2];
        points[4 + corner] = (SolidPoint){-opposite.x, -opposite.y, -opposite.z};
    }
}

void midpoint_cube_at_rest(SolidPoint points[MIDPOINT_N_POINTS])
{
    const gint8 half = MIDPOINT_HALF_SIDE;
    points[0] = (SolidPoint){-half, half, -half};
    points[1] = (SolidPoint){half, half, -half};
    points[2] = (SolidPoint){half, -half, -half};
    midpoint_complete_cube(points);
}

void midpoint_run(const guint8 *program, gsize length, SolidPoint points[MIDPOINT_N_POINTS])
{
    SolidPoint held = {0};
    for (gsize i = 0; i < length; i++) {
        SolidPoint *point = &points[program[i] % MIDPOINT_N_POINTS];
        switch (program[i] & MIDPOINT_OPERATION_MASK) {
        case MIDPOINT_LOAD:
            held = *point;
            break;
        case MIDPOINT_STORE:
            *point = held;
            break;
        case MIDPOINT_AVERAGE:
            held = midpoint_average(held, *point);
            break;
        default:
            return;
        }
    }
}
