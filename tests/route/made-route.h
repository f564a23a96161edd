/* Routes made from formulas, and written out as files have them. */
#pragma once

#include "engine/track/route/route.h"

#include <stdio.h>

/* Metres east, north and up, as `t` goes from 0 to 1. */
typedef RoutePoint (*RouteShape)(double t);

RoutePoint shape_circuit(double t); /* clockwise, with hills */
RoutePoint shape_eight(double t);
RoutePoint shape_pass(double t); /* open, steep, with hairpins too tight for the game */

typedef enum {
    MADE_CSV, /* metres; the others are degrees */
    MADE_GPX,
    MADE_GEOJSON,
    N_MADE_FORMATS
} MadeFormat;

typedef struct {
    RouteShape shape;
    guint n_points;
    MadeFormat format;
    double noise;               /* metres either way, on each axis */
    double longitude, latitude; /* of the origin */
} MadeRoute;

void made_route_write(const MadeRoute *made, FILE *file);
Route *made_route_parse(const MadeRoute *made);
