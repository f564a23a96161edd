#include "export/art/theme-ground.h"

#include "engine/base/input.h"

guint theme_n_grounds(const Theme *theme)
{
    return theme_grounds(theme)->count;
}

ThemeGround theme_ground(const Theme *theme, guint ground)
{
    g_assert(ground < theme_n_grounds(theme));
    ThemeGround found = theme_grounds(theme)->list[ground];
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
