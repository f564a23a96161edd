#include "engine/track/route/ground.h"

#include "engine/track/plane.h"
#include "engine/track/route/route-fit.h"

#include <math.h>

#define EARTH_RADIUS 6371008.8
#define RADIANS (G_PI / 180)
/* No road is as small as the first in metres, or as large as the second in degrees. */
#define WIDEST_IN_DEGREES 3.0
#define NARROWEST_IN_METRES 20.0
#define FINE_STEP 0.005 /* 5 mm, or 550 m */

typedef struct {
    double left, right, bottom, top;
} GroundBounds;

typedef struct {
    double x, y, z;
} Direction;

static const GroundBounds empty_box = {INFINITY, -INFINITY, INFINITY, -INFINITY};

static void enclose(GroundBounds *box, const GArray *points)
{
    for (guint i = 0; i < points->len; i++) {
        const RoutePoint *point = &g_array_index(points, RoutePoint, i);
        *box = (GroundBounds){MIN(box->left, point->x), MAX(box->right, point->x),
                              MIN(box->bottom, point->y), MAX(box->top, point->y)};
    }
}

double points_diagonal(const GArray *points)
{
    GroundBounds box = empty_box;
    enclose(&box, points);
    return hypot(box.right - box.left, box.top - box.bottom);
}

static gboolean can_be_degrees(double west, double east, double south, double north)
{
    return west >= -360 && east <= 360 && south >= -90 && north <= 90;
}

/* Longitudes that straddle the date line are close together. */
static double span(double low, double high)
{
    return low < -179 && high > 179 && high - low <= 360 ? 0 : high - low;
}

static gboolean fail(GError **error, const char *message)
{
    g_set_error_literal(error, FIT_ERROR, FIT_ERROR_UNITS, message);
    return FALSE;
}

gboolean route_settle_units(const Route *route, RouteUnits *units, GError **error)
{
    GroundBounds box = empty_box;
    for (guint i = 0; i < route->lines->len; i++)
        enclose(&box, route_line(route, i)->points);
    gboolean lon_lat = can_be_degrees(box.left, box.right, box.bottom, box.top);
    gboolean lat_lon = can_be_degrees(box.bottom, box.top, box.left, box.right);
    double size = hypot(span(box.left, box.right), span(box.bottom, box.top));
    if (*units == ROUTE_UNITS_UNKNOWN || (*units == ROUTE_DEGREES && route->units == ROUTE_LON_LAT))
        *units = route->units;

    if (*units == ROUTE_UNITS_UNKNOWN) {
        gboolean at_origin = box.left <= 0 && box.right >= 0 && box.bottom <= 0 && box.top >= 0;
        if ((!lon_lat && !lat_lon) || size >= NARROWEST_IN_METRES || at_origin)
            *units = ROUTE_METRES;
        else if (size <= WIDEST_IN_DEGREES)
            *units = ROUTE_DEGREES;
        else
            return fail(error, "the coordinates could be metres or degrees");
    }
    if (*units == ROUTE_DEGREES) {
        if (lon_lat && lat_lon && !route->x_first)
            return fail(error, "no header says whether latitude or longitude comes first, and the "
                               "wrong guess would mirror the road");
        *units = lon_lat ? ROUTE_LON_LAT : ROUTE_LAT_LON;
    }
    if (*units == ROUTE_LON_LAT && route->not_degrees)
        return fail(error, route->not_degrees);
    if ((*units == ROUTE_LON_LAT && !lon_lat) || (*units == ROUTE_LAT_LON && !lat_lon))
        return fail(error, "the coordinates are outside the range of longitude and latitude");
    return TRUE;
}

/* By the size of its steps, which bad fixes do not change as they change its span. */
RouteUnits route_guess_units(const Route *route)
{
    if (route->units != ROUTE_UNITS_UNKNOWN)
        return route->units;
    guint n_steps = 0, n_fine = 0;
    for (guint i = 0; i < route->lines->len; i++) {
        const GArray *points = route_line(route, i)->points;
        const RoutePoint *all = (const RoutePoint *)points->data, *last = NULL;
        for (guint j = 0; j < points->len; j++) {
            double size = MAX(fabs(all[j].x), fabs(all[j].y));
            if (size == 0)
                continue;
            double step = last ? route_distance(last, &all[j], ROUTE_METRES) : 0;
            n_steps += step > 0;
            n_fine += step > 0 && step < FINE_STEP && size <= 360;
            last = &all[j];
        }
    }
    return 2 * n_fine > n_steps ? ROUTE_DEGREES : ROUTE_METRES;
}

/* From the centre of the Earth, which has no date line and no poles. */
static Direction direction_to(const RoutePoint *point, RouteUnits units)
{
    double longitude = (units == ROUTE_LON_LAT ? point->x : point->y) * RADIANS;
    double latitude = (units == ROUTE_LON_LAT ? point->y : point->x) * RADIANS;
    return (Direction){cos(latitude) * cos(longitude), cos(latitude) * sin(longitude),
                       sin(latitude)};
}

static Direction direction_of(const RouteLine *line, guint index, RouteUnits units)
{
    return direction_to(&g_array_index(line->points, RoutePoint, index), units);
}

void route_place_in_space(const RoutePoint *point, RouteUnits units, double place[3])
{
    Direction at = units == ROUTE_METRES ? (Direction){point->x, point->y, 0}
                                         : direction_to(point, ROUTE_LON_LAT);
    double radius = units == ROUTE_METRES ? 1 : EARTH_RADIUS;
    place[0] = at.x * radius;
    place[1] = at.y * radius;
    place[2] = at.z * radius;
}

double complex route_step(const RoutePoint *from, const RoutePoint *to, RouteUnits units)
{
    double east = to->x - from->x, north = to->y - from->y;
    if (units == ROUTE_METRES)
        return plane_point(east, north);
    east = fabs(east) > 180 ? remainder(east, 360) : east;
    north = fabs(north) > 180 ? remainder(north, 360) : north;
    if (units == ROUTE_LON_LAT)
        east *= cos((from->y + to->y) / 2 * RADIANS);
    return plane_point(east, north) * (EARTH_RADIUS * RADIANS);
}

double route_distance(const RoutePoint *from, const RoutePoint *to, RouteUnits units)
{
    double complex step = route_step(from, to, units);
    return sqrt(creal(step) * creal(step) + cimag(step) * cimag(step));
}

static double dot(Direction a, Direction b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double route_line_length(const RouteLine *line, RouteUnits units)
{
    double length = 0;
    Direction last = {0};
    for (guint i = 0; i < line->points->len; i++) {
        const RoutePoint *point = &g_array_index(line->points, RoutePoint, i);
        Direction at = units == ROUTE_METRES ? (Direction){point->x, point->y, 0}
                                             : direction_of(line, i, units);
        Direction step = {at.x - last.x, at.y - last.y, at.z - last.z};
        length += i ? sqrt(dot(step, step)) : 0;
        last = at;
    }
    return units == ROUTE_METRES ? length : length * EARTH_RADIUS;
}

/* The stereographic projection, which keeps angles. */
GArray *route_line_flatten(const RouteLine *line, RouteUnits units)
{
    GArray *flat = g_array_copy(line->points);
    if (units == ROUTE_METRES)
        return flat;
    Direction sum = {0};
    for (guint i = 0; i < flat->len; i++) {
        Direction at = direction_of(line, i, units);
        sum = (Direction){sum.x + at.x, sum.y + at.y, sum.z + at.z};
    }
    double longitude = atan2(sum.y, sum.x), latitude = atan2(sum.z, hypot(sum.x, sum.y));
    Direction east = {-sin(longitude), cos(longitude), 0};
    Direction north = {-sin(latitude) * east.y, sin(latitude) * east.x, cos(latitude)};
    Direction up = {north.z * east.y, -north.z * east.x, sin(latitude)};
    for (guint i = 0; i < flat->len; i++) {
        Direction at = direction_of(line, i, units);
        double scale = 2 * EARTH_RADIUS / MAX(1 + dot(at, up), 1e-3);
        g_array_index(flat, RoutePoint, i).x = scale * dot(at, east);
        g_array_index(flat, RoutePoint, i).y = scale * dot(at, north);
    }
    return flat;
}
