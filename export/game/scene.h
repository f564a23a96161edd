/* What lies behind and below the road: palettes, the sky, the panorama and the panel. */
#pragma once

#include "engine/racer/moods.h"
#include "export/game/road.h"

#define TILEMAP_BYTES 16384

void scene_write(Scene *scene, const Colour9 colours[MOOD_COLOURS]);
/* Bank 5 as the racer wants it. */
void scene_write_tilemap(guint8 bank[TILEMAP_BYTES], const BakedPanorama *panorama,
                         const MapPoint *map, guint n_segments);
