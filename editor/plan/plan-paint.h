/* The plan's colours, and the strokes that its parts share. */
#pragma once

#include "editor/plan/plan-layout.h"

#include <cairo.h>

#define PLAN_NIGHT ((Rgb){20, 24, 31})
#define PLAN_WHITE ((Rgb){240, 242, 245})
#define PLAN_BLACK ((Rgb){0, 0, 0})
#define PLAN_RED ((Rgb){226, 62, 58})
#define PLAN_HIGHLIGHT ((Rgb){255, 200, 48})
#define PLAN_GREEN ((Rgb){96, 232, 160})

static inline void use_colour(cairo_t *cr, Rgb colour, double alpha)
{
    cairo_set_source_rgba(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, alpha);
}

static inline void line_to(cairo_t *cr, PlanPoint point)
{
    cairo_line_to(cr, point.x, point.y);
}

static inline void trace_disc(cairo_t *cr, PlanPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static inline void stroke(cairo_t *cr, Rgb colour, double alpha, double width)
{
    use_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static inline void fill(cairo_t *cr, Rgb colour, double alpha)
{
    use_colour(cr, colour, alpha);
    cairo_fill(cr);
}
