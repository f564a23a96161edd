/* A draft's light and weather. */
#pragma once

#include "export/generator/terrain.h"

/* For sites that have their regions. */
void sky_choose(Terrain *terrain, guint32 seed);
