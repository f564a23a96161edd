/* Lines put together point by point, in metres, and read back as files in degrees. */
#pragma once

#include "engine/track/route/centre-line.h"
#include "tests/route/made-route.h"

#define SKETCH_CIRCUIT_LENGTH 4083 /* of shape_circuit */

GArray *sketch_new(void);
RoutePoint *sketch_at(const GArray *sketch, guint index);
void sketch_add(GArray *sketch, double x, double y, double z);
/* `n` points, of which the first is at `from` and the last at `to`. */
void sketch_follow(GArray *sketch, RouteShape shape, double from, double to, guint n);
/* `n` even steps from the last point. */
void sketch_go(GArray *sketch, double x, double y, guint n);
void sketch_shake(GArray *sketch, double metres, guint seed);

/* Longitude and latitude, for an origin at 7 east and 45 north. */
RoutePoint sketch_degrees(RoutePoint metres);
/* The inverse. */
RoutePoint sketch_metres(double longitude, double latitude, double z);
/* As GPX track points, or as GeoJSON positions. */
void sketch_write(const GArray *sketch, MadeFormat format, GString *text);

/* GPX, GeoJSON or CSV, by the first character. It must be good. */
Route *sketch_parse(const char *text);
/* As a GPX track. */
Route *sketch_read(const GArray *sketch);
const RouteLine *sketch_longest(const Route *route);
/* What a track would be fitted to. */
CentreLine sketch_centre(const Route *route);
