/* The cars, which have palettes to themselves and never fade into the fog. */
#pragma once

#include "export/art/cell-store.h"
#include "export/art/palette.h"
#include "export/art/theme-source.h"

/* The player's, then the liveries. */
#define N_CAR_PALETTES (1 + BAKED_LIVERIES)

/* Fills in the cars of `art`, and the sprites' first palettes. */
void bake_cars(const ThemeSource *source, CellStore *store, Palette palettes[N_CAR_PALETTES],
               BakedArt *art);

/* The largest scale, up to 1, at which the car can be drawn in the player's cells. */
double bake_player_scale(const CarSource *car);
