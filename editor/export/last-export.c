#include "editor/export/last-export.h"

#include "editor/document/preferences.h"

#include <glib/gstdio.h>

static const char *const kind_words[N_EXPORT_KINDS] = {"game", "test-drive", "pages", "web-game"};
static const char *const cup_words[N_EXPORT_KINDS] = {
    [EXPORT_GAME] = "cup", [EXPORT_WEB_GAME] = "web-cup"};

LastExport *last_export_load_key(const char *key)
{
    LastExport *last = g_rc_box_new0(LastExport);
    g_auto(GStrv) list = preference_get_list(key);
    for (ExportKind kind = 0; kind < N_EXPORT_KINDS && g_strv_length(list) == 3; kind++) {
        gboolean is_cup = g_strcmp0(list[0], cup_words[kind]) == 0;
        if (is_cup || g_str_equal(list[0], kind_words[kind])) {
            last->kind = kind;
            last->was_cup = is_cup;
            last->path = g_filename_from_uri(list[1], NULL, NULL);
            last->mount = g_filename_from_uri(list[2], NULL, NULL);
        }
    }
    return last;
}

LastExport *last_export_load(const char *file_path)
{
    if (!file_path)
        return g_rc_box_new0(LastExport);
    g_autofree char *key = preference_key_for(LAST_EXPORT_PREFIX, file_path);
    LastExport *last = last_export_load_key(key);
    last->file_path = g_strdup(file_path);
    return last;
}

/* Paths are kept as URIs, since they need not be UTF-8. */
static void store_place(const LastExport *last, const char *file_path)
{
    if (!file_path || !last->path || !last->mount)
        return;
    g_autofree char *key = preference_key_for(LAST_EXPORT_PREFIX, file_path);
    g_autofree char *path = g_filename_to_uri(last->path, NULL, NULL);
    g_autofree char *mount = g_filename_to_uri(last->mount, NULL, NULL);
    preference_set_list(key, (const char *[]){kind_words[last->kind], path, mount, NULL});
}

LastExport *last_export_ref(LastExport *last)
{
    return g_rc_box_acquire(last);
}

static void clear(gpointer data)
{
    LastExport *last = data;
    g_free(last->file_path);
    g_free(last->path);
    g_free(last->mount);
}

void last_export_unref(LastExport *last)
{
    g_rc_box_release_full(last, clear);
}

void last_export_set_file(LastExport *last, const char *file_path)
{
    g_free(last->file_path);
    last->file_path = g_strdup(file_path);
    store_place(last, last->file_path);
}

void last_export_hand_over(const LastExport *last, const char *game_path)
{
    if (last->was_cup)
        store_place(last, game_path);
}

char *last_export_folder(const LastExport *last)
{
    return last->kind == EXPORT_PAGES ? g_strdup(last->path) : g_path_get_dirname(last->path);
}

/* The highest folder on the way up that is on the same device. */
static char *find_mount(const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(folder);
    GStatBuf here, above;
    if (g_str_equal(parent, folder) || g_stat(folder, &here) != 0 || g_stat(parent, &above) != 0 ||
        here.st_dev != above.st_dev)
        return g_strdup(folder);
    return find_mount(parent);
}

void last_export_set_place(LastExport *last, ExportKind kind, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(last->path);
    g_free(last->mount);
    last->kind = kind;
    last->was_cup = FALSE;
    last->path = absolute;
    g_autofree char *folder = last_export_folder(last);
    last->mount = find_mount(folder);
    store_place(last, last->file_path);
}

gboolean last_export_place_is_there(const LastExport *last)
{
    g_autofree char *folder = last_export_folder(last);
    g_autofree char *mount = find_mount(folder);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) && g_strcmp0(mount, last->mount) == 0;
}
