/* What may lie beside the road. Every theme has the stock grounds, first and in their order. */
#pragma once

#include "export/art/theme.h"

#define THEME_MAX_GROUNDS 16

/* What a ground does to a car, which also settles how it is drawn. There is a stock one of each. */
typedef enum {
    GROUND_GRASS,
    GROUND_SAND,
    GROUND_WATER,
    GROUND_PAVEMENT,
    GROUND_WALL,
    N_GROUND_TYPES
} GroundType;

typedef struct {
    const char *name; /* in lower case; it lasts as long as the theme */
    GroundType type;
    Rgb light, dark; /* its alternating stripes */
} ThemeGround;

typedef struct {
    guint count;
    ThemeGround list[THEME_MAX_GROUNDS]; /* the grass's colours are the road's, and not here */
} ThemeGrounds;

const ThemeGrounds *theme_grounds(const Theme *theme);
guint theme_n_grounds(const Theme *theme);
ThemeGround theme_ground(const Theme *theme, guint ground);
/* An unknown name fails with the nearest known one. */
gboolean theme_find_ground(const Theme *theme, const char *name, guint *ground, GError **error);
