/* The line that a track is to follow, and that line cut into a lap's segments. */
#pragma once

#include "engine/track/route/route-fit.h"

#include <complex.h>

typedef struct {
    GArray *points;  /* metres; a circuit's last is its first again */
    gboolean closed; /* of itself */
    gboolean circuit;
    LapTrim trim;
    double length, diagonal;
    double turn;          /* degrees to the right, in all */
    double first_heading; /* degrees from north */
} CentreLine;

/* Takes `points`, of which two must differ. Adds a note for each liberty taken. */
void centre_line_init(CentreLine *line, GArray *points, FitKind kind, GPtrArray *notes);
void centre_line_clear(CentreLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CentreLine, centre_line_clear)

/* In segments, from the line's start: east is real and north imaginary. */
typedef struct {
    const CentreLine *line;
    int n;         /* segments; the arrays have one more */
    double metres; /* in each */
    double complex places[TRACK_MAX_SEGMENTS + 1];
    double heights[TRACK_MAX_SEGMENTS + 1]; /* from sea level; all NaN if none is known */
} Trace;

void centre_line_trace(const CentreLine *line, int n, Trace *trace);

/* Degrees clockwise from north. */
double heading_of(double complex step);

/* Turns, scales and moves `places` onto `onto` by least squares. Gives the scale. */
double align_places(double complex *places, const double complex *onto, int n);
