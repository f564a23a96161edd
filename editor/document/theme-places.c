#include "editor/document/theme-places.h"

#include "engine/base/path.h"
#include "export/art/theme.h"

char *name_within(const char *folder, const char *path)
{
    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *name = g_file_get_relative_path(parent, file);
    return name ? g_strdelimit(name, G_DIR_SEPARATOR_S, '/') : NULL;
}

char *file_stem(const char *path)
{
    char *stem = g_filename_display_basename(path);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem)
        *dot = '\0';
    return stem;
}

char *track_folder(const char *track_path)
{
    g_autofree char *untitled =
        g_build_filename(g_get_user_data_dir(), "chicane", "themes", "untitled", NULL);
    g_autofree char *real = path_real(track_path ? track_path : untitled);
    return g_path_get_dirname(real);
}

char *theme_location(const char *name, const char *folder)
{
    if (theme_stock_index(name) >= 0)
        return NULL;
    g_autofree char *real = path_real(folder);
    g_autofree char *path = path_resolve(real, name);
    return g_canonicalize_filename(path, NULL);
}

char *theme_name_at(const char *location, const char *folder)
{
    g_autofree char *real = path_real(location);
    if (g_str_equal(real, folder))
        return g_strdup(".");
    g_autofree char *name = name_within(folder, location);
    if (!name)
        name = name_within(folder, real);
    /* The "./" keeps a folder called "coast" from being taken for the stock theme. */
    return name ? g_build_path("/", ".", name, NULL) : g_strdup(location);
}

char *theme_relative_name(const char *location, const char *folder)
{
    g_autofree char *above = g_strdup(folder);
    g_autoptr(GString) climb = g_string_new(NULL);
    for (;;) {
        g_autofree char *name = theme_name_at(location, above);
        g_autofree char *child = above;
        above = g_path_get_dirname(child);
        /* On another drive there is no such name. */
        if (g_path_is_absolute(name) ? g_str_equal(above, child) : climb->len == 0)
            return g_steal_pointer(&name);
        if (!g_path_is_absolute(name))
            return g_build_path("/", climb->str, name + strlen("."), NULL);
        g_string_append(climb, "../");
    }
}

char *theme_name_moved(const char *name, const char *from, const char *to)
{
    g_autofree char *location = theme_location(name, from);
    return location && !path_is_same_file(from, to) ? theme_name_at(location, to) : g_strdup(name);
}

static void free_place(gpointer data)
{
    g_autofree ThemePlace *place = data;
    g_free(place->name);
    g_ptr_array_unref(place->origins);
}

ThemePlaces *theme_places_new(const char *folder)
{
    ThemePlaces themes = {g_strdup(folder), g_ptr_array_new_with_free_func(free_place)};
    return g_memdup2(&themes, sizeof themes);
}

void theme_places_free(ThemePlaces *themes)
{
    g_free(themes->folder);
    g_ptr_array_unref(themes->places);
    g_free(themes);
}

static gboolean has_name(gconstpointer place, gconstpointer name)
{
    return g_str_equal(((const ThemePlace *)place)->name, name);
}

guint theme_places_number(ThemePlaces *themes, const char *name)
{
    guint number = 0;
    if (g_ptr_array_find_with_equal_func(themes->places, name, has_name, &number))
        return number;
    ThemePlace place = {.name = g_strdup(name), .origins = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(themes->places, g_memdup2(&place, sizeof place));
    return themes->places->len - 1;
}

ThemePlace *theme_places_get(ThemePlaces *themes, const char *name)
{
    guint number = theme_places_number(themes, name);
    return themes->places->pdata[number];
}

const char *theme_places_made_from(const ThemePlaces *themes, const char *stock)
{
    for (guint i = themes->places->len; i-- > 0;) {
        const ThemePlace *place = themes->places->pdata[i];
        if (g_strcmp0(place->extends, stock) == 0 && !g_path_is_absolute(place->name))
            return place->name;
    }
    return NULL;
}

void theme_places_move(ThemePlaces *themes, const char *folder, const char *old_name,
                       const char *new_name)
{
    g_autofree char *old_folder = themes->folder;
    g_autofree char *saved = theme_location(old_name, old_folder);
    gboolean is_renamed = !g_str_equal(old_name, new_name);
    gboolean is_elsewhere = !path_is_same_file(old_folder, folder);
    themes->folder = g_strdup(folder);
    for (guint i = 0; i < themes->places->len && (is_renamed || is_elsewhere); i++) {
        ThemePlace *place = themes->places->pdata[i];
        g_autofree char *name = place->name;
        g_autofree char *location = theme_location(name, old_folder);
        gboolean is_saved = saved && g_strcmp0(location, saved) == 0;
        place->name = is_saved ? g_strdup(new_name) : theme_name_moved(name, old_folder, folder);
        if (is_saved)
            g_ptr_array_add(place->origins, g_strdup(saved));
        place->is_linked = place->is_linked && !is_elsewhere;
    }
}
