/* Paints the plan with Cairo. The layers are listed from the bottom up. */
#pragma once

#include "editor/plan/plan-layout.h"

#include <pango/pangocairo.h>

/* In pixels, from the centre. */
#define PLAN_CAR_REACH 16
#define PLAN_BADGE_RADIUS 8.5

/* The theme's pictures at the size last drawn, since scaling one is slow. */
typedef struct PlanIcons PlanIcons;
PlanIcons *plan_icons_new(void);
void plan_icons_free(PlanIcons *icons);

void plan_draw_road(cairo_t *cr, const PlanLayout *layout, const Selection *selection);
void plan_draw_objects(cairo_t *cr, const PlanLayout *layout, const Selection *selection,
                       PlanIcons *icons);
/* `text` supplies the font. */
void plan_draw_marks(cairo_t *cr, const PlanLayout *layout, const Track *track,
                     const Selection *selection, PangoLayout *text);
/* Whether a section's number is at the point. */
gboolean plan_pick_badge(const PlanLayout *layout, PlanPoint point);
void plan_draw_signs(cairo_t *cr, const PlanLayout *layout, const Track *track);
/* Of the one whose sign is at the point, or NULL. */
char *plan_describe_crossing(const PlanLayout *layout, PlanPoint point);
void plan_draw_car(cairo_t *cr, const PlanLayout *layout, double position);
/* Where an object is about to land. */
void plan_draw_ghost(cairo_t *cr, const PlanLayout *layout, const char *kind, ObjectPlace place);
