/* The plan's colours, and the strokes that its parts share. */
#pragma once

#include "editor/plan/plan-layout.h"

#include <cairo.h>

#define PLAN_NIGHT ((Rgb){20, 24, 31})
#define PLAN_WHITE ((Rgb){240, 242, 245})
#define PLAN_PAPER ((Rgb){244, 241, 230})
#define PLAN_GREY ((Rgb){150, 154, 160})
#define PLAN_BLACK ((Rgb){0, 0, 0})
#define PLAN_RED ((Rgb){226, 62, 58})
#define PLAN_HIGHLIGHT ((Rgb){255, 200, 48})
#define PLAN_BLUE ((Rgb){40, 120, 240})
#define PLAN_GREEN ((Rgb){96, 232, 160})

/* What the map is drawn on, and what is written straight on that. */
static inline Rgb plan_paper(const PlanLayout *layout)
{
    return layout->is_light ? PLAN_PAPER : PLAN_NIGHT;
}

static inline Rgb plan_ink(const PlanLayout *layout)
{
    return layout->is_light ? PLAN_NIGHT : PLAN_WHITE;
}

/* The last step may be short. */
static inline guint next_stop(guint at, guint stride, guint end)
{
    return at == end ? end + 1 : MIN(at + stride, end);
}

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
