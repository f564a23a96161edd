/* Some sections of a track, as the text of a track file. */
#pragma once

#include "engine/track/track.h"

/* As track_parse(), but the sections may be too short for a lap. */
Track *track_parse_excerpt(const char *text, gsize length, GError **error);
