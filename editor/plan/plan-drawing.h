/* Paints the plan with Cairo. */
#pragma once

#include "editor/document/history.h"
#include "editor/plan/plan-layout.h"

#include <pango/pangocairo.h>

/* How far the car's marker reaches from its centre, in pixels. */
#define PLAN_CAR_REACH 16

/* Everything but the car. `text` supplies the font. */
void plan_draw(cairo_t *cr, const PlanLayout *layout, Selection selection, PangoLayout *text);
void plan_draw_car(cairo_t *cr, const PlanLayout *layout, double position);
