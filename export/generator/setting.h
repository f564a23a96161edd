/* The surroundings of a generated circuit. */
#pragma once

#include "engine/track/track.h"
#include "export/art/theme-landscape.h"

/* Splits sections where they change, and names them. The road stays exactly as it is. */
void setting_choose(Track *track, const Theme *theme, const Landscape *landscape, guint32 seed);
