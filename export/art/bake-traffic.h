/* The traffic, which shares one palette and is drawn in as few cells as will do. */
#pragma once

#include "export/art/cell-store.h"
#include "export/art/theme-source.h"

/* Fills in the vehicles of `art`, and BAKED_TRAFFIC_PALETTE. */
void bake_traffic(const ThemeSource *source, CellStore *store, BakedArt *art);
