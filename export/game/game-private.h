/* A built game's parts, for the rest of export/game and its tests. */
#pragma once

#include "export/game/directory.h"
#include "export/game/grounds.h"
#include "export/game/handling.h"
#include "export/game/image.h"
#include "export/game/light-plan.h"
#include "export/game/pack.h"
#include "export/game/room.h"
#include "export/game/scenery.h"
#include "export/game/screens.h"
#include "export/game/surroundings.h"
#include "export/game/traffic.h"

/* What the racer needs of a track. The screens need only those before PART_SEGMENTS. */
typedef enum {
    PART_SCENE,
    PART_TILEMAP,
    PART_SEGMENTS,
    PART_SURROUNDINGS, /* empty if the track has none of FEATURE_SURROUNDINGS */
    PART_GROUNDS,      /* empty without FEATURE_GROUNDS */
    PART_LIGHT,        /* empty without FEATURE_LIGHT */
    PART_WAYS,         /* empty without FEATURE_WAYS */
    PART_WALLS,        /* empty without FEATURE_WALLS */
    PART_OBJECTS,
    PART_DIRECTORY,
    PART_CELLS,
    N_PARTS
} Part;

/* With the theme and the font, all that a course's sprites depend on. It has no padding. */
typedef struct {
    gboolean kinds[THEME_MAX_KINDS];
    gboolean light;
    TrafficViews traffic;
    CarRoom car_room;
} ArtNeeds;

/* One track of the game. */
typedef struct {
    Theme *theme;
    const Style *style; /* the game's */
    char *name, *theme_name;
    Lap *lap;
    SurroundingsRecord *surroundings;
    Grounds *grounds;
    MoodSlots moods;
    guint16 light_image;
    SceneryItem *scenery;
    SceneryMemo *memo;
    guint music_cycles; /* beyond those of the stock tunes */
    Handling handling;
    double fastest;                   /* the top speed of any of the game's cars */
    CarRoom car_room;                 /* that any of them needs */
    ArtNeeds own_needs, shared_needs; /* the latter with those of the game's other courses */
    TrackRecord record;
    TrafficRecord traffic;
    GArray *blocked;            /* the segments whose objects leave no way through */
    guint n_objects;            /* records in its part */
    GArray *kinds;              /* the theme's index of each kind in the directory */
    GByteArray *parts[N_PARTS]; /* whole pages */
} Course;

typedef struct {
    guint count;
    guint8 pages[NEXT_PAGES_2MB];
} PageList;

struct Game {
    Image image;
    guint first_road_page;
    PageList places[N_PARTS]; /* for the track in hand, which in the image is the first */
    GameRoom room;
    char *name;
    Style style;
    Screens *screens;
    guint n_picture_pages, n_music_pages;
    guint n_courses;
    Course courses[MAX_TRACKS];
    guint n_cars;
    HandlingRecord handlings[GAME_MAX_CARS];
    Course *by_car[GAME_MAX_CARS]; /* `courses` for the car that is chosen; the others' are owned */
    gboolean shows_garage;
    PackMemo *packings;
};
