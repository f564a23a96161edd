/* A lap's grounds, surfaces, tunnels, light and weather, as the racer reads them. */
#pragma once

#include "engine/racer/surroundings.h"
#include "engine/track/lap.h"
#include "export/art/theme-ground.h"

/* A record for each segment. Fails if the theme lacks a ground. */
SurroundingsRecord *surroundings_pack(const Lap *lap, const Theme *theme, GError **error);
/* Which of FEATURE_SURROUNDINGS they use. */
guint8 surroundings_features(const SurroundingsRecord *records, guint n_segments);
