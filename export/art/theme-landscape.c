#include "export/art/theme-landscape.h"

#define DIMMEST_SNOW 200

typedef enum {
    CLIMATE_MILD,
    CLIMATE_DRY,
    CLIMATE_COLD,
    N_CLIMATES
} Climate;

static const struct {
    const char *key;
    int percents[N_CLIMATES];
} features[N_LAND_FEATURES] = {
    [LAND_WATER] = {"water", {50, 20, 35}},     [LAND_TOWN] = {"town", {70, 45, 60}},
    [LAND_TUNNEL] = {"tunnel", {70, 55, 85}},   [LAND_CUTTING] = {"cutting", {45, 70, 60}},
    [LAND_DUNES] = {"dunes", {0, 70, 0}},       [LAND_DIRT] = {"dirt", {20, 80, 0}},
    [LAND_ICE] = {"ice", {0, 0, 70}},           [LAND_DUSK] = {"dusk", {35, 25, 30}},
    [LAND_NIGHT] = {"night", {15, 25, 15}},     [LAND_FOG] = {"fog", {10, 0, 25}},
    [LAND_RAIN] = {"rain", {20, 0, 0}},         [LAND_SNOW] = {"snow", {0, 0, 55}},
    [LAND_TRAFFIC] = {"traffic", {35, 30, 20}},
};

gboolean landscape_read(Landscape *landscape, Field field, GError **error)
{
    const char *keys[N_LAND_FEATURES + 1] = {0};
    for (LandFeature i = 0; i < N_LAND_FEATURES; i++)
        keys[i] = features[i].key;
    if (!field_object(field, keys, error))
        return FALSE;
    for (LandFeature i = 0; i < N_LAND_FEATURES; i++) {
        Field percent = field_member(field, keys[i]);
        if (!field_int(percent, 0, 100, &landscape->percents[i], error))
            return FALSE;
        landscape->is_stated[i] |= percent.json != NULL;
    }
    return TRUE;
}

static Climate climate_of(Rgb verge)
{
    if (MIN(verge.red, verge.green) >= DIMMEST_SNOW && verge.blue >= verge.red)
        return CLIMATE_COLD;
    return verge.red > verge.green && verge.red > verge.blue ? CLIMATE_DRY : CLIMATE_MILD;
}

void landscape_complete(Landscape *landscape, Rgb verge)
{
    for (LandFeature i = 0; i < N_LAND_FEATURES; i++)
        if (!landscape->is_stated[i])
            landscape->percents[i] = features[i].percents[climate_of(verge)];
}
