/* A lap by a player who swerves from edge to edge at full throttle, which costs the racer most. */
#pragma once

#include "export/play/check.h"

/* A CheckFrame for each picture. */
GArray *weave_lap(Game *game, NextTiming timing);
/* No frame, sprite or row of road. */
void assert_weaving_loses_nothing(Game *game, NextTiming timing);

/* A level, straight lap with seven rivals, and one kind on both sides every so many segments. */
Track *avenue_of(const char *theme, const char *kind, guint every);
