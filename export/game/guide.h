/* What the racer's drivers and its panel know of a lap beforehand. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/racer/surroundings.h"
#include "engine/track/lap.h"

#define MAP_WIDTH (8 * MAP_COLUMNS)
#define MAP_HEIGHT (8 * MAP_ROWS - PANEL_SCROLL)
#define GUIDE_STEP 16 /* units, of places across the road */

/* All that the guides take a car to be. Speeds are as a CarPlace has them. */
typedef struct {
    double top_speed;
    double acceleration; /* a tick, in high gear */
    double grip;         /* in bends; 1 for the usual car */
} Handling;

typedef struct {
    const Lap *lap;
    const SegmentRecord *segments;
    const SurroundingsRecord *surroundings;
    const Handling *handling;
} GuidedRoad;

/* That of the segment's surface, in its weather. 1 for dry asphalt. */
double guide_grip(const GuidedRoad *road, guint segment);
/* At which the bend takes that share of the car's full lock. */
double guide_bend_speed(const GuidedRoad *road, guint segment, double share);

void guide_write(const GuidedRoad *road, Guide *guides);
/* Only the speeds. `caps` has one more limit for each segment, or is NULL. */
void guide_write_speeds(const GuidedRoad *road, const double *caps, Guide *guides);
/* The plan, fitted to the panel with room for a dot of two pixels at each point. */
void guide_write_map(const Lap *lap, MapPoint *map);
/* TrackRecord.pace for a track's `skill`. */
guint8 guide_pace(int skill);
