/* A track's sections compiled to segments, and its placements counted out to single objects. */
#pragma once

#include "engine/track/track.h"

#define LAP_SEGMENT_LENGTH 256.0
#define LAP_LANE_WIDTH 192.0
#define LAP_WIDTH_CHANGE 24 /* segments, from the start of the section that asks for it */

typedef struct {
    double curve;   /* degrees of heading gained along the segment, right positive */
    double height;  /* units, at its start; 0 on the start line */
    double width;   /* units, at its start: 576 to 768 */
    double heading; /* degrees clockwise at its start; 0 on the start line */
    double x, y;    /* its start on the plan, in units; heading 0 runs along +y */
    guint section;
    int checkpoint; /* seconds added on reaching its start; always 0 on a circuit */
    Surroundings surroundings;
} LapSegment;

typedef struct {
    const char *kind; /* interned */
    guint segment;
    gboolean left; /* never on the road */
    gboolean on_road;
    gboolean mirror;
    int offset;               /* beside the road */
    int x;                    /* on it */
    guint section, placement; /* where in the track it came from */
} LapObject;

typedef struct {
    gboolean stage; /* point to point: the end need not match the start in height or width */
    guint n_segments;
    LapSegment *segments;
    guint n_objects;
    LapObject *objects; /* in order of segment */
} Lap;

/* Fails, naming the place, if the track is outside the format's limits. */
Lap *lap_compile(const Track *track, GError **error);
void lap_free(Lap *lap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lap, lap_free)

/* The share of a section's curve and grade that one of its segments has. */
double section_strength(const Section *section, int segment);
/* The middle of the lane that is nearest to `x`. Both are in units right of the road's centre. */
int lap_nearest_lane(const Lap *lap, guint segment, double x);
/* Units gained along a segment, counted round the lap. A stage's last slope just goes on. */
double lap_rise(const Lap *lap, guint segment);
/* The segment that holds a position, counted in segments from the start line, round and round. */
guint lap_segment_at(const Lap *lap, double position);
/* Plan coordinates `along` segments into a segment and `right` units from the road's centre. */
void lap_segment_point(const LapSegment *segment, double along, double right, double *x, double *y);
