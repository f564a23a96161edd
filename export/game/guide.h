/* What the racer's drivers and its panel know of a lap beforehand. */
#pragma once

#include "engine/racer/layout.h"
#include "engine/track/lap.h"

#define MAP_WIDTH (8 * MAP_COLUMNS)
#define MAP_HEIGHT (8 * MAP_ROWS - PANEL_SCROLL)

void guide_write(const Lap *lap, const SegmentRecord *segments, Guide *guides);
/* The plan, fitted to the panel with room for a dot of two pixels at each point. */
void guide_write_map(const Lap *lap, MapPoint *map);
/* TrackRecord.pace for a track's `skill`. */
guint8 guide_pace(int skill);
