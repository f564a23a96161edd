/* A built game's parts, for the rest of export/game and its tests. */
#pragma once

#include "export/game/image.h"
#include "export/game/scenery.h"

struct Game {
    Theme *theme;
    Lap *lap;
    SceneryItem *scenery;
    Image image;
    TrackRecord record;
    guint n_objects; /* in the page */
    guint first_road_page, n_road_pages;
    guint n_cell_pages;
    GArray *kinds; /* the theme's index of each kind in the directory */
};
