#include "editor/export/last-export.h"

#include "editor/document/preferences.h"

#include <glib/gstdio.h>

#define LAST_CUP_KEY "cup"

static const char *const kind_words[N_EXPORT_KINDS] = {"game", "test-drive", "pages",
                                                       "cup",  "web-game",   "web-cup"};

gboolean export_kind_is_cup(ExportKind kind)
{
    return kind == EXPORT_CUP || kind == EXPORT_WEB_CUP;
}

gboolean export_kind_is_web(ExportKind kind)
{
    return kind == EXPORT_WEB_GAME || kind == EXPORT_WEB_CUP;
}

/* A path may hold what a key may not. */
static char *key_for(const char *prefix, const char *track_path)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, track_path, -1);
    return g_strconcat(prefix, "-", digest, NULL);
}

static GStrv load_list(const char *prefix, const char *track_path)
{
    if (!track_path)
        return g_new0(char *, 1);
    g_autofree char *key = key_for(prefix, track_path);
    return preference_get_list(key);
}

static void load_place(LastExport *last)
{
    g_auto(GStrv) list = load_list("export", last->track_path);
    for (ExportKind kind = 0; kind < N_EXPORT_KINDS && g_strv_length(list) == 3; kind++) {
        if (g_str_equal(list[0], kind_words[kind])) {
            last->kind = kind;
            last->path = g_filename_from_uri(list[1], NULL, NULL);
            last->mount = g_filename_from_uri(list[2], NULL, NULL);
        }
    }
}

/* Paths are kept as URIs, since they need not be UTF-8. */
static void store_place(const LastExport *last)
{
    if (!last->track_path || !last->path)
        return;
    g_autofree char *key = key_for("export", last->track_path);
    g_autofree char *path = g_filename_to_uri(last->path, NULL, NULL);
    g_autofree char *mount = g_filename_to_uri(last->mount, NULL, NULL);
    preference_set_list(key, (const char *[]){kind_words[last->kind], path, mount, NULL});
}

static void load_cup(LastExport *last)
{
    g_auto(GStrv) own = load_list("cup", last->track_path);
    g_auto(GStrv) stored = preference_get_list(LAST_CUP_KEY);
    last->cup = cup_from_list((const char *const *)(own[0] ? own : stored));
}

static void store_cup(const Cup *cup, const char *key)
{
    g_auto(GStrv) list = cup_to_list(cup);
    preference_set_list(key, (const char *const *)list);
}

static void store_own_cup(const LastExport *last)
{
    if (!last->track_path)
        return;
    g_autofree char *key = key_for("cup", last->track_path);
    store_cup(last->cup, key);
}

LastExport *last_export_load(const char *track_path)
{
    LastExport *last = g_rc_box_new0(LastExport);
    last->track_path = g_strdup(track_path);
    load_place(last);
    load_cup(last);
    return last;
}

LastExport *last_export_ref(LastExport *last)
{
    return g_rc_box_acquire(last);
}

static void clear(gpointer data)
{
    LastExport *last = data;
    g_free(last->track_path);
    g_free(last->path);
    g_free(last->mount);
    cup_free(last->cup);
}

void last_export_unref(LastExport *last)
{
    g_rc_box_release_full(last, clear);
}

void last_export_set_track(LastExport *last, const char *track_path)
{
    g_free(last->track_path);
    last->track_path = g_strdup(track_path);
    store_place(last);
    if (export_kind_is_cup(last->kind))
        store_own_cup(last);
}

void last_export_set_cup(LastExport *last, const Cup *cup)
{
    cup_free(last->cup);
    last->cup = cup_copy(cup);
    store_cup(cup, LAST_CUP_KEY);
    store_own_cup(last);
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
    last->path = absolute;
    g_autofree char *folder = last_export_folder(last);
    last->mount = find_mount(folder);
    store_place(last);
}

gboolean last_export_place_is_there(const LastExport *last)
{
    g_autofree char *folder = last_export_folder(last);
    g_autofree char *mount = find_mount(folder);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) && g_strcmp0(mount, last->mount) == 0;
}
