/* The road in floating point, from the track's own figures, with a division for each point. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/track/lap.h"

typedef struct {
    double position; /* of the near plane, in segments */
    double offset;   /* units right of the centre */
    double horizon;  /* row */
} OracleCamera;

typedef struct {
    double x, y; /* on the screen */
    double half_width;
    guint segment; /* that starts here; on a stage's run-up or run-off, the nearest */
    guint stripe;  /* 1 if it is dark */
} OraclePoint;

/* The near plane, each boundary, and the vanishing point. */
typedef struct {
    OraclePoint points[VIEW_SEGMENTS + 2];
} OracleView;

void oracle_project(const Lap *lap, OracleCamera camera, OracleView *view);
/* The nearest road that shows at this height on the screen. FALSE for the sky. */
gboolean oracle_road_at(const OracleView *view, double y, OraclePoint *road);
