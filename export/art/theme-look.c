#include "export/art/theme-look.h"

#include "export/art/ladder.h"

G_STATIC_ASSERT((int)PAINT_FOG == (int)N_SURFACES &&
                (int)PAINT_LANE_LINE == (int)SURFACE_LANE_LINE);
G_STATIC_ASSERT(LOOK_MAX_SHADES == THEME_MAX_SKY_COLOURS);

gboolean theme_lanes_are_dashed(const ThemeColours *colours)
{
    return shade_from_rgb(colours->dark[SURFACE_LANE_LINE]) ==
           shade_from_rgb(colours->dark[SURFACE_ASPHALT]);
}

Shades theme_shades(const ThemeColours *colours, LookPaint paint)
{
    if (paint == PAINT_FOG)
        return (Shades){1, {shade_from_rgb(colours->fog)}};
    if (paint == PAINT_SKY) {
        Shades sky = {.count = colours->n_sky};
        for (guint i = 0; i < sky.count; i++)
            sky.rgb[i] = shade_from_rgb(colours->sky[i]);
        return sky;
    }
    guint32 light = shade_from_rgb(colours->light[paint]),
            dark = shade_from_rgb(colours->dark[paint]);
    gboolean is_single = paint == PAINT_LANE_LINE ? theme_lanes_are_dashed(colours) : light == dark;
    return (Shades){is_single ? 1 : 2, {light, dark}};
}

gboolean theme_colours_equal(const ThemeColours *a, const ThemeColours *b)
{
    for (LookPaint paint = 0; paint < N_PAINTS; paint++) {
        Shades first = theme_shades(a, paint), second = theme_shades(b, paint);
        if (!shades_equal(&first, &second))
            return FALSE;
    }
    return TRUE;
}

ThemeColours theme_colours_with_look(const ThemeColours *plain, const Look *look)
{
    Shades paints[N_PAINTS];
    for (LookPaint paint = 0; paint < N_PAINTS; paint++)
        paints[paint] =
            look->paints[paint].count ? look->paints[paint] : theme_shades(plain, paint);

    ThemeColours colours = {.fog = rgb_from_shade(paints[PAINT_FOG].rgb[0]),
                            .n_sky = paints[PAINT_SKY].count};
    for (guint i = 0; i < colours.n_sky; i++)
        colours.sky[i] = rgb_from_shade(paints[PAINT_SKY].rgb[i]);
    for (Surface surface = 0; surface < N_SURFACES; surface++) {
        colours.light[surface] = rgb_from_shade(paints[surface].rgb[0]);
        colours.dark[surface] = rgb_from_shade(paints[surface].rgb[paints[surface].count - 1]);
    }
    if (paints[PAINT_LANE_LINE].count == 1)
        colours.dark[SURFACE_LANE_LINE] = colours.dark[SURFACE_ASPHALT];
    return colours;
}

SpriteRecipe sprite_recipe(const ThemeSource *source, const Look *look)
{
    ThemeColours colours = theme_colours_with_look(&source->colours, look);
    SpriteRecipe recipe = {.fog = colours.fog, .dust = colours.light[SURFACE_GRAVEL]};
    for (guint i = 0; i < source->kinds->len; i++) {
        int percent = look_size(look, g_array_index(source->kinds, KindSource, i).name);
        recipe.percents[i] = percent ? percent : 100;
    }
    return recipe;
}

gboolean sprite_recipe_equal(const SpriteRecipe *a, const SpriteRecipe *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

GArray *sprite_recipe_kinds(const SpriteRecipe *recipe, const ThemeSource *source)
{
    GArray *kinds = g_array_new(FALSE, FALSE, sizeof(KindSource));
    g_array_append_vals(kinds, source->kinds->data, source->kinds->len);
    for (guint i = 0; i < kinds->len; i++) {
        if (recipe->percents[i] == 100)
            continue;
        Drawing *drawing = &g_array_index(kinds, KindSource, i).drawing;
        double longest = fmax(drawing->width, drawing->height);
        double wanted = longest * recipe->percents[i] / 100;
        double scale = CLAMP(wanted, LADDER_SMALLEST_DRAWING, LADDER_LARGEST_DRAWING) / longest;
        drawing->width *= scale;
        drawing->height *= scale;
    }
    return kinds;
}
