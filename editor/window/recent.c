#include "editor/window/recent.h"

#include "editor/document/preferences.h"
#include "editor/game/game.h"
#include "editor/widgets/panel.h"
#include "engine/base/path.h"

#include <string.h>

#define KEY "recent"
#define MAX_RECENT 10

void recent_add(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_auto(GStrv) old = preference_get_list(KEY);
    if (g_strcmp0(old[0], uri) == 0)
        return;
    const char *uris[MAX_RECENT + 1] = {uri};
    for (guint i = 0, n_uris = 1; old[i] && n_uris < MAX_RECENT; i++)
        if (strcmp(old[i], uri) != 0)
            uris[n_uris++] = old[i];
    preference_set_list(KEY, uris);
}

static char *open_game_with(const char *track_path)
{
    g_autoptr(GPtrArray) files = editor_open_files();
    for (guint i = 0; i < files->len; i++) {
        gpointer game = files->pdata[i];
        if (EDITOR_IS_GAME(game) &&
            game_lists_track(editor_game_file(game), editor_game_folder(game), track_path))
            return g_strdup(editor_file_path(game));
    }
    return NULL;
}

static gboolean is_game_with(const char *path, const char *track_path)
{
    g_autoptr(GameFile) game = path && game_file_is_at(path) ? game_file_load(path, NULL) : NULL;
    g_autofree char *folder = game ? game_file_folder(path) : NULL;
    return game && game_lists_track(game, folder, track_path);
}

/* Gives the first by name. */
static char *game_in_folder_with(const char *folder, const char *track_path)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    char *found = NULL;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (path_has_suffix(name, GAME_FILE_SUFFIX) && (!found || strcmp(path, found) < 0) &&
            is_game_with(path, track_path)) {
            g_free(found);
            found = g_steal_pointer(&path);
        }
    }
    return found;
}

char *recent_game_with(const char *track_path)
{
    char *open = open_game_with(track_path);
    if (open)
        return open;
    g_auto(GStrv) uris = preference_get_list(KEY);
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (is_game_with(path, track_path))
            return g_steal_pointer(&path);
    }
    g_autofree char *folder = g_path_get_dirname(track_path);
    return game_in_folder_with(folder, track_path);
}

static char *label_for(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *folder_name = g_filename_display_basename(folder);
    g_autofree char *name = g_filename_display_basename(path);
    GString *label = g_string_new(NULL);
    g_string_printf(label, "%s — %s", name, folder_name);
    g_string_replace(label, "_", "__", 0); /* a lone one would mark a mnemonic */
    return g_string_free(label, FALSE);
}

void recent_fill_menu(GMenu *menu, const char *action)
{
    g_menu_remove_all(menu);
    g_auto(GStrv) uris = preference_get_list(KEY);
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *label = label_for(path);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target_value(item, action, g_variant_new_bytestring(path));
        g_menu_append_item(menu, item);
    }
    /* The action does not exist, which greys the item. */
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        g_menu_append(menu, "No Recent Files", "win.nothing");
}
