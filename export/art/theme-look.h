/* How a track's look changes a theme. */
#pragma once

#include "export/art/theme-source.h"

static inline Rgb rgb_from_shade(guint32 shade)
{
    return (Rgb){shade >> 16, shade >> 8, shade};
}

static inline guint32 shade_from_rgb(Rgb colour)
{
    return colour.red << 16 | colour.green << 8 | colour.blue;
}

gboolean theme_colours_equal(const ThemeColours *a, const ThemeColours *b);
/* Gives the surfaces those shades that have a count. What blended into one of them follows it. */
void theme_repaint_road(ThemeColours *colours, const Shades paints[N_SURFACES]);
ThemeColours theme_colours_with_look(const ThemeColours *plain, const Look *look);
/* The shortest list that gives a paint these colours. */
Shades theme_shades(const ThemeColours *colours, LookPaint paint);

/* All of a look that sprites depend on. */
typedef struct {
    Rgb fog, dust;
    guint16 percents[THEME_MAX_KINDS];
    guint16 hosts_cars;
} SpriteRecipe;

SpriteRecipe sprite_recipe(const ThemeSource *source, const Look *look);
gboolean sprite_recipe_equal(const SpriteRecipe *a, const SpriteRecipe *b);
/* Of KindSource, resized as far as drawings can be. It borrows their names and pixels. */
GArray *sprite_recipe_kinds(const SpriteRecipe *recipe, const ThemeSource *source);
