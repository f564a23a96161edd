/* A trace as a car could drive it: its headings and heights, smoothed and within the limits. */
#pragma once

#include "engine/track/route/centre-line.h"

/* At the start of each segment, and at the end of the last. */
typedef struct {
    const Trace *trace;
    double first_heading;                    /* degrees from north */
    double headings[TRACK_MAX_SEGMENTS + 1]; /* degrees from the first */
    double heights[TRACK_MAX_SEGMENTS + 1];  /* segments from the first; 0 if none is known */
} RouteGuide;

/* Wiggles much shorter than `blur` segments are passed over. */
void guide_init(RouteGuide *guide, const Trace *trace, int blur);
/* Changes the headings to those of the nearest road that a coarse search finds. The net turn stays.
 */
void guide_search(RouteGuide *guide);
