#include "editor/widgets/surroundings-look.h"

ThemeGround ground_named(const Theme *theme, const char *name)
{
    guint ground = GROUND_GRASS;
    theme_find_ground(theme, name, &ground, NULL);
    return theme_ground(theme, ground);
}

gboolean surroundings_are_bridge(const Theme *theme, const Surroundings *surroundings)
{
    return !surroundings->tunnel && ground_named(theme, surroundings->left).type == GROUND_WATER &&
           ground_named(theme, surroundings->right).type == GROUND_WATER;
}

Rgb paving_colour(Paving paving)
{
    static const Rgb colours[N_PAVINGS] = {[PAVING_ASPHALT] = {62, 66, 76},
                                           [PAVING_DIRT] = {150, 100, 54},
                                           [PAVING_ICE] = {150, 208, 234}};
    return colours[paving];
}

Rgb overhead_colour(const Surroundings *surroundings)
{
    static const Rgb rock = {92, 76, 58};
    static const Rgb skies[N_LIGHTS] = {[LIGHT_DAY] = {140, 196, 250},
                                        [LIGHT_DUSK] = {240, 140, 84},
                                        [LIGHT_NIGHT] = {28, 30, 92},
                                        [LIGHT_FOG] = {186, 190, 194}};
    return surroundings->tunnel ? rock : skies[surroundings->light];
}

const char *surroundings_word(const Theme *theme, const Surroundings *surroundings)
{
    if (surroundings->tunnel)
        return "tunnel";
    if (surroundings_are_bridge(theme, surroundings))
        return "bridge";
    if (surroundings->paving != PAVING_ASPHALT)
        return paving_words[surroundings->paving];
    const char *sides[] = {surroundings->left, surroundings->right};
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
        /* A stock name, since the theme's own may be of any length. */
        GroundType type = ground_named(theme, sides[i]).type;
        if (type != GROUND_GRASS)
            return theme_ground(theme, type).name;
    }
    if (surroundings->light != SECTION_AS_TRACK)
        return light_words[surroundings->light];
    return surroundings->weather == SECTION_AS_TRACK ? NULL : weather_words[surroundings->weather];
}
