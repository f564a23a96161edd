/* A lap by a player who swerves from edge to edge at full throttle, which costs the racer most. */
#pragma once

#include "export/game/play/check.h"

/* A CheckFrame for each picture. The car turns back every `sway` units from the road's centre. */
GArray *weave_lap(Game *game, NextTiming timing, int sway);

/* A level, straight lap with seven rivals, and one kind on both sides every so many segments. */
Track *avenue_of(const char *theme, const char *kind, guint every);
