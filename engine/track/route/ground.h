/* A route's points as metres on flat ground. */
#pragma once

#include "engine/track/route/route.h"

#include <complex.h>

/* Gives metres, lon-lat or lat-lon, from what was asked, what the file says and its numbers. */
gboolean route_settle_units(const Route *route, RouteUnits *units, GError **error);

/* What the file seems to hold, before anyone is asked: metres, lon-lat or degrees. */
RouteUnits route_guess_units(const Route *route);

/* Metres east and north from one point to another nearby; rough if the order of degrees is unknown.
 */
double complex route_step(const RoutePoint *from, const RoutePoint *to, RouteUnits units);
double route_distance(const RoutePoint *from, const RoutePoint *to, RouteUnits units);
/* Metres along three axes, in which near points are near even across the date line. */
void route_place_in_space(const RoutePoint *point, RouteUnits units, double place[3]);

/* In metres, along the ground. */
double route_line_length(const RouteLine *line, RouteUnits units);
/* Metres east and north of the line's middle. It must have points. */
GArray *route_line_flatten(const RouteLine *line, RouteUnits units);

/* Of the box round the points. */
double points_diagonal(const GArray *points);
