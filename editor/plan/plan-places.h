/* The surroundings on the plan, as a map shows them. Outlines have a point each `stride` segments.
 */
#pragma once

#include "editor/plan/plan-layout.h"

#include <cairo.h>

/* Of the grass along the road. */
Rgb plan_land_colour(const PlanLayout *layout);
/* Under the road: sea, sand, pavement, walls, and the hills that tunnels run through. */
void plan_draw_grounds(cairo_t *cr, const PlanLayout *layout, guint stride);
/* Over it: tunnels and bridges. */
void plan_draw_structures(cairo_t *cr, const PlanLayout *layout, guint stride);
