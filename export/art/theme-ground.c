#include "export/art/theme-ground.h"

#include "engine/base/input.h"
#include "engine/track/surroundings.h"

static const ThemeGround stock_grounds[N_GROUND_TYPES] = {
    {GROUND_DEFAULT, GROUND_GRASS, {0, 0, 0}, {0, 0, 0}},
    {"sand", GROUND_SAND, {255, 219, 146}, {219, 182, 109}},
    {"water", GROUND_WATER, {36, 109, 219}, {0, 73, 182}},
    {"pavement", GROUND_PAVEMENT, {182, 182, 182}, {146, 146, 146}},
    {"wall", GROUND_WALL, {182, 146, 109}, {146, 109, 73}},
};

guint theme_n_grounds(G_GNUC_UNUSED const Theme *theme)
{
    return N_GROUND_TYPES;
}

ThemeGround theme_ground(const Theme *theme, guint ground)
{
    g_assert(ground < theme_n_grounds(theme));
    ThemeGround found = stock_grounds[ground];
    if (ground == GROUND_GRASS) {
        found.light = theme_colours(theme)->light[SURFACE_GRASS];
        found.dark = theme_colours(theme)->dark[SURFACE_GRASS];
    }
    return found;
}

gboolean theme_find_ground(const Theme *theme, const char *name, guint *ground, GError **error)
{
    const char *names[THEME_MAX_GROUNDS + 1] = {0};
    for (guint i = 0; i < theme_n_grounds(theme); i++) {
        names[i] = theme_ground(theme, i).name;
        if (g_ascii_strcasecmp(names[i], name) == 0) {
            *ground = i;
            return TRUE;
        }
    }
    return input_fail_unknown("ground", name, names, error);
}
