/* What a receiver writes when it does not know where it is. Both count what they drop. */
#pragma once

#include "engine/track/route/route.h"

/* `units` are as route_guess_units() gives them. */
void drop_bad_fixes(RouteLine *line, RouteUnits units);
/* Leaves NaN in their place. */
void drop_bad_heights(RouteLine *line, RouteUnits units);
