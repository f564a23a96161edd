/* Where on each segment the racing cars and the traffic may drive, so that all get through. */
#pragma once

#include "engine/racer/traffic.h"
#include "export/game/obstacles.h"

/* Also slows the guides where the steering needs it, and bends their line towards prizes. */
void ways_write(const GuidedRoad *road, const Obstacles *obstacles, const TrafficRecord *traffic,
                Guide *guides, Way *ways);
