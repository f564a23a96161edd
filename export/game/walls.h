/* What the racer needs to draw walls and tunnels. */
#pragma once

#include "engine/racer/walls/tables.h"
#include "export/art/theme-ground.h"
#include "export/game/light-plan.h"

/* The walls' pages, for a lap whose light has been planned. */
gsize walls_size(const MoodSlots *moods);
void walls_write(WallTables *tables, const Theme *theme, const MoodSlots *moods,
                 const SurroundingsRecord *records, guint n_segments);
/* Adds their tiles to the tilemap's bank. */
void walls_write_tiles(guint8 *bank);
