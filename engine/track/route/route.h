/* The centre lines of a GPX, GeoJSON or CSV file, mended and joined. See docs/import.md. */
#pragma once

#include "engine/base/input.h"

#define ROUTE_MAX_FILE_SIZE (1 << 30)
#define ROUTE_MAX_DEPTH 64
#define ROUTE_MAX_LINES 100000
#define ROUTE_MAX_ROW 65536     /* bytes in a row of CSV */
#define ROUTE_MAX_KEPT 2000000  /* points; of more, every second is kept, then every fourth... */
#define ROUTE_MAX_METRES 1e8    /* either way from the origin */
#define ROUTE_MAX_ELEVATION 1e5 /* metres */
#define ROUTE_SUFFIXES "gpx geojson json csv tsv txt vbo"
#define ROUTE_NO_COLUMN "none"

/* What a point's x and y are. */
typedef enum {
    ROUTE_UNITS_UNKNOWN,
    ROUTE_METRES,
    ROUTE_LON_LAT,
    ROUTE_LAT_LON,
    ROUTE_DEGREES, /* in either order */
} RouteUnits;

typedef struct {
    double x, y;
    double z; /* metres, or NaN */
} RoutePoint;

typedef enum {
    ROUTE_X, /* or longitude */
    ROUTE_Y,
    ROUTE_Z,
    ROUTE_AXES
} RouteAxis;

/* Such as "latitude" or "y". */
const char *route_axis_name(RouteAxis axis, RouteUnits units);

/* How a line differs from what the file has. */
typedef struct {
    guint n_unfixed, n_jumps;  /* points dropped */
    guint n_heights;           /* dropped from points that were kept */
    guint n_parts, n_reversed; /* joined to make it; 0 if it was whole */
    gboolean reordered;
    double widest_gap; /* metres between parts */
    guint n_branches;  /* parts that meet it and were left out */
} RouteChanges;

typedef enum {
    ROUTE_SHAPE, /* of GeoJSON or CSV */
    ROUTE_RECORDED,
    ROUTE_PLANNED,
    ROUTE_JOINED, /* from other lines of the route, which come before it */
} RouteSource;

typedef struct {
    char *name;     /* UTF-8, or NULL */
    GArray *points; /* perhaps none, so that lines are numbered as the file numbers them */
    RouteSource source;
    RouteChanges changes;
    gint64 times[2];    /* Unix seconds at its start and finish; 0 if unknown */
    gboolean continues; /* until joined: it is in one track or MultiLineString with the last */
} RouteLine;

typedef struct {
    char *name; /* UTF-8, or NULL */
    GPtrArray *lines;
    RouteUnits units;  /* as far as the file says */
    gboolean x_first;  /* it names the axes, so that degrees would be longitude and latitude */
    char *not_degrees; /* "PLACE: CAUSE" if the format asks for degrees and these are not */
    GPtrArray *notes;  /* sentences on what the reader assumed or passed over */
    /* Of a CSV file: */
    char *columns;                     /* those that were read, in words */
    GPtrArray *candidates[ROUTE_AXES]; /* each starts with its number: `4 "GPS Latitude"` */
    char *questions[ROUTE_AXES];       /* where the user must choose among them; or NULL */
} Route;

void route_free(Route *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Route, route_free)
RouteLine *route_line(const Route *route, guint index);
/* The first axis whose column the user must choose, or ROUTE_AXES. */
RouteAxis route_open_question(const Route *route);

/* Each gives a question, or a line of two different points. Errors read "PLACE: CAUSE". */
Route *route_parse_gpx(const char *text, gsize length, GError **error);
Route *route_parse_geojson(const char *text, gsize length, GError **error);
Route *route_parse_csv(const char *text, gsize length, GError **error);

/* Told how far the reading is, from 0 to 1. FALSE stops it, which is an error. */
typedef gboolean (*RouteProgress)(double fraction, gpointer data);

/* CSV columns by heading or by number from 1, or ROUTE_NO_COLUMN for z. NULL finds the best. */
typedef struct {
    const char *names[ROUTE_AXES];
} RouteColumns;

/* `columns` and `progress` may be NULL. Errors read "FILE: PLACE: CAUSE". */
Route *route_load(const char *path, const RouteColumns *columns, RouteProgress progress,
                  gpointer data, GError **error);
/* By its suffix, in any letter case. */
gboolean is_route_path(const char *path);
