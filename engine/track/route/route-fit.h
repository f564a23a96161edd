/* A track of a few sections that follows one line of a route. See docs/import.md. */
#pragma once

#include "engine/track/lap.h"
#include "engine/track/route/one-lap.h"

#define FIT_SPAN 1024          /* segments */
#define FIT_SECTIONS_A_SPAN 80 /* at most */
#define FIT_MAX_DETAIL 100
#define FIT_MAX_GRADE 15.0
#define FIT_TIGHT_CURVE (TRACK_MAX_CURVE - 0.15) /* counts as held at the limit */
#define FIT_GOOD 0.015                           /* of the diagonal */

#define FIT_ERROR (fit_error_quark())
GQuark fit_error_quark(void);

typedef enum {
    FIT_ERROR_UNITS, /* the options must say what the coordinates are */
    FIT_ERROR_LINE,
    FIT_ERROR_COLUMNS, /* the route must be read again, with its open question answered */
} FitError;

typedef enum {
    FIT_AS_IT_ENDS, /* a circuit if the line comes back to its start */
    FIT_CIRCUIT,
    FIT_STAGE,
} FitKind;

typedef struct {
    guint line;     /* from 1; 0 for the main one */
    guint segments; /* 0 for true scale if that works, and otherwise the longest lap */
    guint detail;
    FitKind kind;
    RouteUnits units; /* unknown to go by the file */
    const char *name; /* or NULL */
} FitOptions;

FitOptions fit_default_options(void);
/* A lap shorter than FIT_SPAN may have as many as one of that length. */
guint fit_most_sections(guint n_segments);

/* Metres east, north and up, at one place along the lap. */
typedef struct {
    RoutePoint route; /* z is NaN if the line has no elevation */
    RoutePoint road;  /* laid over the route */
} FitPoint;

typedef struct {
    Track *track;    /* with no objects */
    guint line;      /* from 0 */
    GArray *lengths; /* of every line, in metres, as doubles */
    RouteUnits units;
    guint n_points; /* the lap's segments and one more */
    FitPoint *points;
    gboolean closed; /* the line comes back to its start */
    LapTrim trim;
    double length; /* metres of the route that the lap stands for */
    double scale;  /* of the track to the route */
    double miss;   /* root mean square, as a share of the route's diagonal */
    double route_turn, turn;
    guint n_tight, n_steep; /* sections held at the limits of curve and grade */
    GPtrArray *notes;
} RouteFit;

/* The same route and options give the same track. Safe on any thread. */
RouteFit *route_fit(const Route *route, const FitOptions *options, GError **error);
void route_fit_free(RouteFit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RouteFit, route_fit_free)

/* Lines of "topic: finding", and if asked an indented list of the route's lines. */
char *route_fit_report(const RouteFit *fit, const Route *route, gboolean list_lines);
/* As in `2. Pass road, 8.64 km`, on one line. */
char *route_fit_describe_line(const RouteFit *fit, const Route *route, guint index);
