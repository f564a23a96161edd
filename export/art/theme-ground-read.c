#include "export/art/theme-ground-read.h"

#include "engine/track/surroundings.h"
#include "export/art/theme-look.h"

static const ThemeGround stock_grounds[N_GROUND_TYPES] = {
    {GROUND_DEFAULT, GROUND_GRASS, {0, 0, 0}, {0, 0, 0}},
    {"sand", GROUND_SAND, {255, 219, 146}, {219, 182, 109}},
    {"water", GROUND_WATER, {36, 109, 219}, {0, 73, 182}},
    {"pavement", GROUND_PAVEMENT, {182, 182, 182}, {146, 146, 146}},
    {"wall", GROUND_WALL, {182, 146, 109}, {146, 109, 73}},
};

ThemeGrounds theme_stock_grounds(void)
{
    ThemeGrounds grounds = {.count = N_GROUND_TYPES};
    memcpy(grounds.list, stock_grounds, sizeof stock_grounds);
    return grounds;
}

static gboolean read_like(Field like, gboolean is_stock, GroundType *type, GError **error)
{
    const char *words[N_GROUND_TYPES + 1] = {0};
    for (guint i = 0; i < N_GROUND_TYPES; i++)
        words[i] = stock_grounds[i].name;
    int chosen = (int)*type;
    if (!field_word(like, words, &chosen, error))
        return FALSE;
    if (is_stock && chosen != (int)*type)
        return field_fail(like, error, "\"%s\" is a stock ground; give the new one another name",
                          words[*type]);
    *type = (GroundType)chosen;
    return TRUE;
}

static gboolean read_ground(Field entry, guint number, gboolean is_new, ThemeGround *ground,
                            ThemeColours *colours, GError **error)
{
    static const char *const keys[] = {"like", "colours", NULL};
    if (!field_object(entry, keys, error))
        return FALSE;
    Field like = field_member(entry, "like"), paint = field_member(entry, "colours");
    Shades shades = {0};
    if ((is_new && (!field_require(like, error) || !field_require(paint, error))) ||
        !read_like(like, number < N_GROUND_TYPES, &ground->type, error) ||
        !shades_read(paint, 2, &shades, error))
        return FALSE;
    if (number == GROUND_GRASS) {
        theme_repaint_road(colours, (Shades[N_SURFACES]){[SURFACE_GRASS] = shades});
    } else if (shades.count > 0) {
        ground->light = rgb_from_shade(shades.rgb[0]);
        ground->dark = rgb_from_shade(shades.rgb[shades.count - 1]);
    }
    return TRUE;
}

gboolean theme_read_grounds(Field entries, ThemeGrounds *grounds, ThemeColours *colours,
                            GError **error)
{
    if (!field_object(entries, NULL, error))
        return FALSE;
    const char *name;
    json_t *value;
    json_object_foreach(entries.json, name, value)
    {
        Field entry = field_entry(entries, name, value);
        if (!entry.json)
            continue;
        if (!*name)
            return field_fail(entries, error, "a ground needs a name");
        guint number = 0;
        while (number < grounds->count && g_ascii_strcasecmp(grounds->list[number].name, name) != 0)
            number++;
        if (number == THEME_MAX_GROUNDS)
            return field_fail(entries, error,
                              "more than %d grounds, counting the stock and inherited ones",
                              THEME_MAX_GROUNDS);
        gboolean is_new = number == grounds->count;
        if (is_new) {
            g_autofree char *lower = g_ascii_strdown(name, -1);
            grounds->list[grounds->count++] = (ThemeGround){.name = g_intern_string(lower)};
        }
        if (!read_ground(entry, number, is_new, &grounds->list[number], colours, error))
            return FALSE;
    }
    return TRUE;
}
