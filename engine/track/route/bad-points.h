/* What a receiver writes when it does not know where it is. Whatever is dropped is counted. */
#pragma once

#include "engine/track/route/route.h"

/* One of the impossible positions that stand for none, such as Garmin's 180,180. */
gboolean is_placeholder(RoutePoint degrees);
/* `units` are as route_guess_units() gives them. */
void drop_bad_fixes(RouteLine *line, RouteUnits units);
/* Leaves NaN in their place. */
void drop_bad_heights(RouteLine *line, RouteUnits units);
