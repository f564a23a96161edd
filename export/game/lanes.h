/* The traffic's lanes, which go round what stands on the road and always leave a car room. */
#pragma once

#include "engine/racer/traffic.h"
#include "export/game/obstacles.h"

/* Fills in the lanes of ways that have the rest. Where one cannot go on, it is closed. */
void lanes_write(const Obstacles *obstacles, const Guide *guides, gboolean oncoming, Way *ways);
