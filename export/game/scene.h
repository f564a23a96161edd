/* What lies behind and below the road: palettes, the sky, the panorama and the panel. */
#pragma once

#include "engine/racer/moods.h"
#include "export/game/road.h"
#include "export/game/style.h"

#define TILEMAP_BYTES 16384

void scene_write(Scene *scene, const Colour9 colours[MOOD_COLOURS]);
void scene_write_panel_palettes(Scene *scene, const Style *style);
/* Bank 5 as the racer wants it. */
void scene_write_tilemap(guint8 bank[TILEMAP_BYTES], const BakedPanorama *panorama,
                         const Font *font, const MapPoint *map, guint n_segments);
