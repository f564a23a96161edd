/* A route's points as metres on flat ground. */
#pragma once

#include "engine/track/route/route.h"

/* Gives metres, lon-lat or lat-lon, from what was asked, what the file says and its numbers. */
gboolean route_settle_units(const Route *route, RouteUnits *units, GError **error);

/* In metres, along the ground. */
double route_line_length(const RouteLine *line, RouteUnits units);
/* Metres east and north of the line's middle. It must have points. */
GArray *route_line_flatten(const RouteLine *line, RouteUnits units);

/* Of the box round the points. */
double points_diagonal(const GArray *points);
