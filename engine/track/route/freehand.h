/* A road fitted to a line that was drawn by hand. */
#pragma once

#include "engine/track/route/route-fit.h"

/*
 * `stroke` holds RoutePoints in metres. `reach` is the hand's aim: the ends meet if they come
 * as near as that, and much smaller wobbles are dropped.
 */
gboolean freehand_closes(const GArray *stroke, double reach);
/* A circuit if it closes, or else a stage. NULL if it is too short for a road. Safe on any thread.
 */
Track *freehand_fit(const GArray *stroke, double reach);
