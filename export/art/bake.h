/* From a theme's drawings to the Next's sprites and tiles. */
#pragma once

#include "export/art/cell-store.h"
#include "export/art/theme-source.h"

/* Fills in the sprites of `art`, which then points into `store` and `kinds`. */
void bake_sprites(const ThemeSource *source, CellStore *store, BakedKind *kinds, BakedArt *art);

/* The bands are as bands_arrange() leaves them. */
void bake_panorama(GdkPixbuf *far_band, GdkPixbuf *near_band, const Glow *glow,
                   BakedPanorama *panorama);
