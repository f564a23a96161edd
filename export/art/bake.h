/* From a theme's drawings to the Next's sprites and tiles. */
#pragma once

#include "export/art/bake-cars.h"

#include <gio/gio.h>

/*
 * Fills in the sprites of `art`, which then points into `store` and `kinds`. `cancellable` may be
 * NULL; once it is cancelled, the art is fit only to be freed.
 */
RivalPaint bake_sprites(const ThemeSource *source, CellStore *store, BakedKind *kinds,
                        BakedArt *art, GCancellable *cancellable);

/* The bands are as bands_arrange() leaves them. */
void bake_panorama(GdkPixbuf *far_band, GdkPixbuf *near_band, const Glow *glow,
                   BakedPanorama *panorama);
