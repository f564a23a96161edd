/* What lies behind and below the road: palettes, the sky, the panorama and the panel. */
#pragma once

#include "export/game/road-inks.h"

#define TILEMAP_BYTES 16384

void scene_write(Scene *scene, const Theme *theme, const RoadInk inks[256]);
/* Bank 5 as the racer wants it. */
void scene_write_tilemap(guint8 bank[TILEMAP_BYTES], const BakedPanorama *panorama,
                         const MapPoint *map, guint n_segments);
