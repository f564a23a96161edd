/* A built game's parts, for the rest of export/game and its tests. */
#pragma once

#include "export/game/image.h"
#include "export/game/scenery.h"

/* One track of the game. */
typedef struct {
    Theme *theme;
    char *name, *theme_name;
    Lap *lap;
    SceneryItem *scenery;
    TrackRecord record;
    guint n_objects; /* in the page */
    guint n_cell_pages;
    GArray *kinds; /* the theme's index of each kind in the directory */
} Course;

struct Game {
    Image image;
    guint first_road_page, n_road_pages;
    char *name;
    char *screens_source; /* all that the screens show besides the first theme */
    guint n_courses;
    Course courses[MAX_TRACKS];
};
