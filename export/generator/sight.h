/* What a driver can see coming. */
#pragma once

#include "engine/track/lap.h"

/* From how many segments away, up to `most`, the road at a segment stays in plain view. */
guint sight_distance(const Lap *lap, guint segment, guint most);
