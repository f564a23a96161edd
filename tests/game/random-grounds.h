/* Seeded tracks whose grounds and surface change at every section. They have no walls. */
#pragma once

#include "engine/track/track.h"

void scatter_grounds(Track *track, guint32 seed);
/* Every third seed has sections of one to three segments, near the line. */
Track *random_grounds(guint32 seed);
