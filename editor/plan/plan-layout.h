/* Where the parts of a lap fall on the plan, in pixels. Drawing and picking both go through it. */
#pragma once

#include "editor/scenery/object-commands.h"
#include "engine/track/section-aim.h"

/* In pixels, of the buttons in the top right corner. */
#define PLAN_TOOLS_WIDTH 36
#define PLAN_TOOLS_HEIGHT 136

#define PLAN_UNITS_A_METRE (1000.0 / 12)

typedef struct {
    double x, y;
} PlanPoint;

typedef struct {
    double x, y;  /* at the middle of the view, in units */
    double scale; /* pixels a unit */
} PlanCamera;

typedef struct {
    const Lap *lap;
    Theme *theme;
    double width, height;
    PlanPoint origin;  /* of the start line */
    double scale;      /* pixels a unit, along the road */
    double road_scale; /* across it: wider than life when the road would be a thread */
    double icon_size;  /* of an object of ordinary size */
    gboolean is_light; /* the style */
} PlanLayout;

/* From segment `first` up to the start of segment `end`. */
typedef struct {
    guint first, end;
} PlanSpan;

/* How a kind of object is shown. */
typedef struct {
    double size; /* of the square that holds its icon */
    gboolean spans_road;
    gboolean known; /* to the theme */
} PlanLook;

/* Shows the whole lap, with room to draw on from a loose end. */
PlanCamera plan_camera_fit(const Lap *lap, double width, double height);
/* The lap and the theme must outlive the layout. */
PlanLayout plan_layout_new(const Lap *lap, Theme *theme, double width, double height,
                           PlanCamera camera);

double plan_distance(PlanPoint a, PlanPoint b);
/* Whether the point is in view, or within `reach` of being so. */
gboolean plan_shows(const PlanLayout *layout, PlanPoint point, double reach);
/* 1, 2 or 5 times a power of ten. */
double plan_grid_metres(const PlanLayout *layout);
/* To the end of the section that holds `first`. Empty at the end of the lap. */
PlanSpan plan_span_from(const Lap *lap, guint first);

/* What tells one stretch of the map from the next. 0 is nothing to show. */
typedef gsize (*PlanTrait)(const PlanLayout *layout, const Surroundings *surroundings);
/* As far from `first` towards `end` as the trait, which it gives, stays the same. Right to a pixel.
 */
PlanSpan plan_run_from(const PlanLayout *layout, guint first, guint end, PlanTrait trait,
                       gsize *value);

/* `position` is in segments, from 0 to the end of the lap; `right` is in pixels from the centre. */
PlanPoint plan_point(const PlanLayout *layout, double position, double right);
/* In radians, clockwise from up. */
double plan_heading(const PlanLayout *layout, double position);
double plan_half_width(const PlanLayout *layout, double position);
AimPoint plan_seen_from_spot(double scale, PlanPoint from, double heading, PlanPoint point);
AimPoint plan_seen_from(const PlanLayout *layout, double position, PlanPoint point);

PlanLook plan_look(const PlanLayout *layout, const char *kind);
/* The centre of an icon. */
PlanPoint plan_place_point(const PlanLayout *layout, PlanLook look, ObjectPlace place);
PlanPoint plan_object_point(const PlanLayout *layout, const LapObject *object);

/* The segment nearest to a point, and how far outside the road the point is. */
guint plan_pick_segment(const PlanLayout *layout, PlanPoint point, double *distance);
/* Where an object must stand for its icon to be nearest to a point, in no particular lane. */
ObjectPlace plan_pick_place(const PlanLayout *layout, PlanLook look, PlanPoint point);
/* The segment beside a point, and which side of it the point is on. */
ObjectPlace plan_pick_side(const PlanLayout *layout, PlanPoint point);
/* The object whose icon is under a point, or NULL. */
const LapObject *plan_pick_object(const PlanLayout *layout, PlanPoint point);
