/* The cars, which have palettes to themselves and never fade into the fog. */
#pragma once

#include "export/art/cell-store.h"
#include "export/art/livery.h"
#include "export/art/theme-source.h"

/* The player's, then the liveries. */
#define N_CAR_PALETTES (1 + BAKED_LIVERIES)

/* What the liveries are mixed from. */
typedef struct {
    Palette inks;
    Paint paint;
} RivalPaint;

/* Fills in the cars of `art`, and the sprites' first palettes. */
RivalPaint bake_cars(const ThemeSource *source, CellStore *store, Palette palettes[N_CAR_PALETTES],
                     BakedArt *art);

/* Gives baked art another player's car, whose images are numbered in `store`, and liveries to suit.
 */
void bake_other_player(const CarSource *car, const RivalPaint *rivals, CellStore *store,
                       BakedArt *art);

/* The largest scale, up to 1, at which the car can be drawn in the player's cells. */
double bake_player_scale(const CarSource *car);
