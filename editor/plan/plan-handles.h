/* The grips on the selected section, and the one that pulls new road from the end of the lap. */
#pragma once

#include "editor/plan/plan-layout.h"

#include <cairo.h>

typedef enum {
    HANDLE_END,
    HANDLE_BEND,
    HANDLE_NEW,
    N_HANDLES,
    NO_HANDLE = N_HANDLES
} PlanHandle;

typedef struct {
    gboolean shown;
    PlanPoint point;
    double heading; /* of the road there */
} HandleSpot;

typedef struct {
    HandleSpot spots[N_HANDLES];
} Handles;

Handles plan_handles(const PlanLayout *layout, const Selection *selection);
PlanHandle plan_pick_handle(const Handles *handles, PlanPoint point);
/* `lit` is under the pointer, or in the hand. */
void plan_draw_handles(cairo_t *cr, const Handles *handles, PlanHandle lit);
