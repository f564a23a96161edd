/* The centre lines of a GPX, GeoJSON or CSV file, as the file has them. See docs/import.md. */
#pragma once

#include "engine/base/input.h"

#define ROUTE_MAX_FILE_SIZE (1 << 30)
#define ROUTE_MAX_DEPTH 64
#define ROUTE_MAX_LINES 100000
#define ROUTE_MAX_ROW 65536     /* bytes in a row of CSV */
#define ROUTE_MAX_KEPT 2000000  /* points; of more, every second is kept, then every fourth... */
#define ROUTE_MAX_METRES 1e8    /* either way from the origin */
#define ROUTE_MAX_ELEVATION 1e5 /* metres */
#define ROUTE_SUFFIXES "gpx geojson json csv tsv txt"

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

typedef struct {
    char *name;     /* UTF-8, or NULL */
    GArray *points; /* perhaps none, so that lines are numbered as the file numbers them */
} RouteLine;

typedef struct {
    char *name; /* UTF-8, or NULL */
    GPtrArray *lines;
    RouteUnits units;  /* as far as the file says */
    gboolean x_first;  /* it names the axes, so that degrees would be longitude and latitude */
    char *not_degrees; /* "PLACE: CAUSE" if the format asks for degrees and these are not */
    GPtrArray *notes;  /* sentences on what the reader assumed or passed over */
} Route;

void route_free(Route *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Route, route_free)
RouteLine *route_line(const Route *route, guint index);

/* Each gives at least one line of two different points. Errors read "PLACE: CAUSE". */
Route *route_parse_gpx(const char *text, gsize length, GError **error);
Route *route_parse_geojson(const char *text, gsize length, GError **error);
Route *route_parse_csv(const char *text, gsize length, GError **error);

/* Told how far the reading is, from 0 to 1. FALSE stops it, which is an error. */
typedef gboolean (*RouteProgress)(double fraction, gpointer data);

/* `progress` may be NULL. Errors read "FILE: PLACE: CAUSE". */
Route *route_load(const char *path, RouteProgress progress, gpointer data, GError **error);
/* By its suffix, in any letter case. */
gboolean is_route_path(const char *path);
