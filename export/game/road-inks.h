/* What each entry of Layer 2's palette stands for, before fog or light colours it. */
#pragma once

#include "engine/racer/grounds.h"
#include "export/game/road.h"

#define INK_DARK 128 /* from a light stripe's entry to the dark one's */
#define INK_LAST_LEVEL (ROAD_FOG_LEVELS - 1)
#define TUNNEL_DEEP_LEVEL 9

typedef enum {
    INK_UNUSED,
    INK_ROAD,
    INK_PAINT, /* lines, kerbs and foam */
    INK_GROUND,
    INK_TUNNEL, /* lit by its own lamps, and never in fog */
} InkPlace;

typedef struct {
    Rgb colour;
    float level; /* of fog; see road_level_half_width() */
    InkPlace place;
} RoadInk;

/* By day. */
Colour9 road_ink_colour(const RoadInk *ink, Rgb fog);

/* As much of a dark stripe's colour as shows at this level. */
Rgb road_dark_stripe(Rgb light, Rgb dark, double level);
/*
 * The ROAD_LEVEL_COLOURS inks of a floor's stored rows at a level. `dark` is NULL where there are
 * no stripes.
 */
void road_inks_of_floor(const ThemeColours *colours, guint floor, double level, RoadInk *light,
                        RoadInk *dark);
/* The palette of a track without FEATURE_GROUNDS. */
void road_inks_plain(const ThemeColours *colours, RoadInk inks[256]);
