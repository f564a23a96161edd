#include "export/game/lineup.h"

#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

struct Lineup {
    ThemeLoader load_theme;
    GHashTable *plain_themes; /* by stock name or absolute path */
    GameEntry entries[GAME_MAX_TRACKS];
    char *paths[GAME_MAX_TRACKS]; /* or NULL */
    guint n_entries;
};

Lineup *lineup_new(ThemeLoader load_theme)
{
    Lineup *lineup = g_new0(Lineup, 1);
    lineup->load_theme = load_theme;
    lineup->plain_themes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)theme_unref);
    return lineup;
}

void lineup_free(Lineup *lineup)
{
    for (guint i = 0; i < lineup->n_entries; i++) {
        track_free((Track *)lineup->entries[i].track);
        theme_unref(lineup->entries[i].theme);
        g_free((char *)lineup->entries[i].label);
        g_free(lineup->paths[i]);
    }
    g_hash_table_unref(lineup->plain_themes);
    g_free(lineup);
}

static Theme *find_plain_theme(Lineup *lineup, const char *name, const char *folder, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    int stock = theme_stock_index(name);
    g_autofree char *key =
        stock >= 0 ? g_strdup(theme_stock_names()[stock]) : g_canonicalize_filename(name, absolute);
    Theme *theme = g_hash_table_lookup(lineup->plain_themes, key);
    if (theme)
        return theme;
    theme = lineup->load_theme(name, folder, error);
    if (theme)
        g_hash_table_insert(lineup->plain_themes, g_steal_pointer(&key), theme);
    return theme;
}

static Theme *dress_theme(const Lineup *lineup, Theme *plain, const Look *look)
{
    for (guint i = 0; i < lineup->n_entries; i++) {
        Theme *other = lineup->entries[i].theme;
        if (theme_plain(other) != plain)
            continue;
        g_autoptr(Theme) theme = theme_with_look(other, look);
        if (theme == other)
            return g_steal_pointer(&theme);
    }
    return theme_with_look(plain, look);
}

gboolean lineup_add(Lineup *lineup, const Track *track, const char *folder, const char *label,
                    GError **error)
{
    g_return_val_if_fail(lineup->n_entries < GAME_MAX_TRACKS, FALSE);
    Theme *plain = find_plain_theme(lineup, track->theme, folder, error);
    if (!plain) {
        g_prefix_error(error, "%s: theme: ", label);
        return FALSE;
    }
    Theme *theme = dress_theme(lineup, plain, &track->look);
    lineup->entries[lineup->n_entries++] = (GameEntry){track_copy(track), theme, g_strdup(label)};
    return TRUE;
}

gboolean lineup_add_file(Lineup *lineup, const char *path, GError **error)
{
    g_autoptr(Track) track = track_load(path, error);
    g_autofree char *folder = track ? theme_folder_of_track(path, track->theme) : NULL;
    g_autofree char *shown = g_filename_display_name(path);
    if (!track || !lineup_add(lineup, track, folder, shown, error))
        return FALSE;
    lineup->paths[lineup->n_entries - 1] = g_strdup(path);
    return TRUE;
}

const GameEntry *lineup_entry(const Lineup *lineup, guint index)
{
    return &lineup->entries[index];
}

GPtrArray *lineup_warnings(const Lineup *lineup)
{
    GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lineup->n_entries; i++) {
        const GameEntry *entry = &lineup->entries[i];
        g_autoptr(GError) warning = NULL;
        if (!theme_check_warnings(entry->theme, &entry->track->look, &warning))
            g_ptr_array_add(warnings, g_strdup_printf("%s: %s", entry->label, warning->message));
    }
    return warnings;
}

GPtrArray *lineup_input_files(const Lineup *lineup)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lineup->n_entries; i++) {
        const char *path = lineup->paths[i], *theme = lineup->entries[i].track->theme;
        if (!path)
            continue;
        g_autofree char *folder = theme_folder_of_track(path, theme);
        g_ptr_array_extend_and_steal(files, theme_input_files(theme, folder));
        g_ptr_array_add(files, g_strdup(path));
    }
    return files;
}

Game *lineup_build(const Lineup *lineup, const GameOptions *options, GError **error)
{
    return game_build_cup(lineup->entries, lineup->n_entries, options, error);
}
