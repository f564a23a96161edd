/* The lie of the land along a circuit, and what is planned for each segment of it. */
#pragma once

#include "engine/track/lap.h"
#include "engine/track/planting.h"
#include "export/art/theme-landscape.h"

typedef enum {
    REGION_COUNTRY,
    REGION_SHORE,
    REGION_BEACH,
    REGION_CLIFF,
    REGION_HARBOUR,
    REGION_BRIDGE,
    REGION_TOWN,
    REGION_TOWN_WALL,
    REGION_TUNNEL,
    REGION_CUTTING,
    REGION_LEDGE,
    REGION_DUNES,
    N_REGIONS
} Region;

#define IN_REGION(region) (1U << (region))
#define ANY_REGION (IN_REGION(N_REGIONS) - 1)

typedef struct {
    /* Each from 0 to 1. */
    double height, bend;
    double outlook; /* 1 if no other part of the lap lies outwards from here */
    Region region;
    Surroundings surroundings;
} Site;

typedef struct {
    const Theme *theme;
    const Landscape *landscape;
    guint n_sites;
    Site *sites;
    Side outside; /* of the loop */
} Terrain;

void terrain_init(Terrain *terrain, const Lap *lap, const Theme *theme, const Landscape *landscape);
void terrain_clear(Terrain *terrain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terrain, terrain_clear)

/* Round and round the lap. */
Site *terrain_site(const Terrain *terrain, guint position);
/* Whether this draft has the feature. */
gboolean terrain_draws(const Terrain *terrain, GRand *dice, LandFeature feature);

/* Where something would best lie. */
typedef struct {
    guint regions; /* IN_REGION() of those that it may replace */
    gboolean avoids_grid;
    double height, bend, outlook; /* how much it likes each; negative to shun it */
} Wish;

/*
 * The best stretch of `length` segments, or of less if need be, and of none if there is no room.
 * Chance settles what is close.
 */
Stretch terrain_find(const Terrain *terrain, GRand *dice, const Wish *wish, guint length);
