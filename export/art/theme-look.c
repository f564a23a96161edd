#include "export/art/theme-look.h"

#include "export/art/colour.h"
#include "export/art/ladder.h"

G_STATIC_ASSERT((int)PAINT_FOG == (int)N_SURFACES &&
                (int)PAINT_LANE_LINE == (int)SURFACE_LANE_LINE);
G_STATIC_ASSERT(LOOK_MAX_SHADES == THEME_MAX_SKY_COLOURS);

static gboolean lanes_are_dashed(const ThemeColours *colours)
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
    gboolean is_single = paint == PAINT_LANE_LINE ? lanes_are_dashed(colours) : light == dark;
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

static gboolean look_alike(const ThemeColours *colours, Surface a, Surface b)
{
    return colour9_from_rgb(colours->light[a]) == colour9_from_rgb(colours->light[b]) &&
           colour9_from_rgb(colours->dark[a]) == colour9_from_rgb(colours->dark[b]);
}

static double brightness(Rgb colour)
{
    return 0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue;
}

/* As much darker or lighter than the new ground as it was than the old, and of the new one's hue.
 */
static Rgb worn(Rgb mark, Rgb old_ground, Rgb new_ground)
{
    static const Rgb black = {0, 0, 0}, white = {255, 255, 255};
    double from = brightness(old_ground), change = brightness(mark) - from;
    Rgb limit = change < 0 ? black : white;
    return change == 0 ? new_ground
                       : colour_mix(new_ground, limit, change / (brightness(limit) - from));
}

void theme_repaint_road(ThemeColours *colours, const Shades paints[N_SURFACES])
{
    /* A theme does without a surface by painting it like a neighbour. */
    static const struct {
        Surface surface, neighbour;
    } disguises[] = {
        {SURFACE_GRAVEL, SURFACE_GRASS},       {SURFACE_KERB, SURFACE_GRAVEL},
        {SURFACE_KERB, SURFACE_ASPHALT},       {SURFACE_EDGE, SURFACE_KERB},
        {SURFACE_EDGE, SURFACE_ASPHALT},       {SURFACE_LANE_LINE, SURFACE_ASPHALT},
        {SURFACE_TYRE_MARKS, SURFACE_ASPHALT},
    };
    const ThemeColours old = *colours;
    gboolean changed[N_SURFACES];
    for (Surface surface = 0; surface < N_SURFACES; surface++) {
        const Shades *shades = &paints[surface];
        changed[surface] = shades->count > 0;
        if (changed[surface]) {
            colours->light[surface] = rgb_from_shade(shades->rgb[0]);
            colours->dark[surface] = rgb_from_shade(shades->rgb[shades->count - 1]);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(disguises); i++) {
        Surface surface = disguises[i].surface, neighbour = disguises[i].neighbour;
        if (!paints[surface].count && changed[neighbour] && look_alike(&old, surface, neighbour)) {
            colours->light[surface] = colours->light[neighbour];
            colours->dark[surface] = colours->dark[neighbour];
            changed[surface] = TRUE;
        }
    }
    const Surface marks = SURFACE_TYRE_MARKS, asphalt = SURFACE_ASPHALT;
    if (changed[asphalt] && !changed[marks]) {
        colours->light[marks] = worn(old.light[marks], old.light[asphalt], colours->light[asphalt]);
        colours->dark[marks] = worn(old.dark[marks], old.dark[asphalt], colours->dark[asphalt]);
    }
    guint n_lines = paints[SURFACE_LANE_LINE].count;
    if (n_lines ? n_lines == 1 : lanes_are_dashed(&old))
        colours->dark[SURFACE_LANE_LINE] = colours->dark[asphalt];
}

ThemeColours theme_colours_with_look(const ThemeColours *plain, const Look *look)
{
    ThemeColours colours = *plain;
    theme_repaint_road(&colours, look->paints);
    if (look->paints[PAINT_FOG].count)
        colours.fog = rgb_from_shade(look->paints[PAINT_FOG].rgb[0]);
    const Shades *sky = &look->paints[PAINT_SKY];
    if (sky->count)
        colours.n_sky = sky->count;
    for (guint i = 0; i < sky->count; i++)
        colours.sky[i] = rgb_from_shade(sky->rgb[i]);
    return colours;
}

SpriteRecipe sprite_recipe(const ThemeSource *source, const Look *look)
{
    ThemeColours colours = theme_colours_with_look(&source->colours, look);
    SpriteRecipe recipe = {.fog = colours.fog, .dust = colours.light[SURFACE_GRAVEL]};
    for (guint i = 0; i < source->kinds->len; i++) {
        const KindSource *kind = &g_array_index(source->kinds, KindSource, i);
        int percent = look_size(look, kind->name);
        for (char **name = kind->former_names; !percent && name && *name; name++)
            percent = look_size(look, *name);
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
