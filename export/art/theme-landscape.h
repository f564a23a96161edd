/* What suits a theme, for the generator. See docs/generate.md. */
#pragma once

#include "engine/base/field.h"
#include "export/art/theme.h"

typedef enum {
    LAND_WATER,
    LAND_TOWN,
    LAND_TUNNEL,
    LAND_CUTTING,
    LAND_DUNES,
    LAND_DIRT,
    LAND_ICE,
    LAND_DUSK,
    LAND_NIGHT,
    LAND_FOG,
    LAND_RAIN,
    LAND_SNOW,
    LAND_TRAFFIC,
    N_LAND_FEATURES
} LandFeature;

/* The percentage of drafts that have each. */
typedef struct {
    int percents[N_LAND_FEATURES];
    gboolean is_stated[N_LAND_FEATURES];
} Landscape;

/* Changes only what `field` gives. */
gboolean landscape_read(Landscape *landscape, Field field, GError **error);
/* Fills in the rest with what goes with verges of that colour. */
void landscape_complete(Landscape *landscape, Rgb verge);

const Landscape *theme_landscape(const Theme *theme);
