/* Makes whole roads of a route's parts. */
#pragma once

#include "engine/track/route/route.h"

/*
 * The parts of a track or a MultiLineString are replaced by the line that they make. Lines that
 * meet across tracks or features stay, and the line that they make is added after them all.
 */
void join_parts(Route *route, RouteUnits units);
