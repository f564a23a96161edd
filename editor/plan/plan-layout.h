/* Where the parts of a lap fall on the plan, in pixels. Drawing and picking both go through it. */
#pragma once

#include "engine/track/lap.h"
#include "export/art/theme.h"

typedef struct {
    double x, y;
} PlanPoint;

typedef struct {
    const Lap *lap;
    Theme *theme;
    double width, height;
    PlanPoint origin;  /* of the start line */
    double scale;      /* pixels a unit, along the road */
    double road_scale; /* across it: wider than life when the road would be a thread */
    double icon_size;  /* of an object of ordinary size */
} PlanLayout;

/* Shows the whole lap. It and the theme must outlive the layout. */
PlanLayout plan_layout_fit(const Lap *lap, Theme *theme, double width, double height);

/* `position` is in segments, from 0 to the end of the lap; `right` is in pixels from the centre. */
PlanPoint plan_point(const PlanLayout *layout, double position, double right);
/* In radians, clockwise from up. */
double plan_heading(const PlanLayout *layout, double position);
double plan_half_width(const PlanLayout *layout, double position);
/* The side of the square that holds an object's icon, and its centre. */
double plan_object_size(const PlanLayout *layout, const LapObject *object);
PlanPoint plan_object_point(const PlanLayout *layout, const LapObject *object);

/* The segment nearest to a point, and how far outside the road the point is. */
guint plan_pick_segment(const PlanLayout *layout, PlanPoint point, double *distance);
/* The object whose icon is under a point, or NULL. */
const LapObject *plan_pick_object(const PlanLayout *layout, PlanPoint point);
