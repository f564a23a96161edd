/* Sea, towns, tunnels and the like, each where the land suits it. */
#pragma once

#include "export/generator/terrain.h"

/* Gives every site its region, its grounds and its surface. */
void regions_lay_out(Terrain *terrain, guint32 seed);
/* For a section's label; empty for open country. */
const char *region_name(Region region);
