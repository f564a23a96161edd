#include "editor/export/export-memory.h"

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

static void load_place(ExportMemory *memory)
{
    g_auto(GStrv) list = load_list("export", memory->track_path);
    for (ExportKind kind = 0; kind < N_EXPORT_KINDS && g_strv_length(list) == 3; kind++) {
        if (g_str_equal(list[0], kind_words[kind])) {
            memory->kind = kind;
            memory->path = g_filename_from_uri(list[1], NULL, NULL);
            memory->mount = g_filename_from_uri(list[2], NULL, NULL);
        }
    }
}

/* Paths are kept as URIs, since they need not be UTF-8. */
static void store_place(const ExportMemory *memory)
{
    if (!memory->track_path || !memory->path)
        return;
    g_autofree char *key = key_for("export", memory->track_path);
    g_autofree char *path = g_filename_to_uri(memory->path, NULL, NULL);
    g_autofree char *mount = g_filename_to_uri(memory->mount, NULL, NULL);
    preference_set_list(key, (const char *[]){kind_words[memory->kind], path, mount, NULL});
}

static void load_cup(ExportMemory *memory)
{
    g_auto(GStrv) own = load_list("cup", memory->track_path);
    g_auto(GStrv) last = preference_get_list(LAST_CUP_KEY);
    memory->cup = cup_from_list((const char *const *)(own[0] ? own : last));
}

static void store_cup(const Cup *cup, const char *key)
{
    g_auto(GStrv) list = cup_to_list(cup);
    preference_set_list(key, (const char *const *)list);
}

static void store_own_cup(const ExportMemory *memory)
{
    if (!memory->track_path)
        return;
    g_autofree char *key = key_for("cup", memory->track_path);
    store_cup(memory->cup, key);
}

ExportMemory *export_memory_load(const char *track_path)
{
    ExportMemory *memory = g_rc_box_new0(ExportMemory);
    memory->track_path = g_strdup(track_path);
    load_place(memory);
    load_cup(memory);
    return memory;
}

ExportMemory *export_memory_ref(ExportMemory *memory)
{
    return g_rc_box_acquire(memory);
}

static void clear(gpointer data)
{
    ExportMemory *memory = data;
    g_free(memory->track_path);
    g_free(memory->path);
    g_free(memory->mount);
    cup_free(memory->cup);
}

void export_memory_unref(ExportMemory *memory)
{
    g_rc_box_release_full(memory, clear);
}

void export_memory_set_track(ExportMemory *memory, const char *track_path)
{
    g_free(memory->track_path);
    memory->track_path = g_strdup(track_path);
    store_place(memory);
    if (export_kind_is_cup(memory->kind))
        store_own_cup(memory);
}

void export_memory_set_cup(ExportMemory *memory, const Cup *cup)
{
    cup_free(memory->cup);
    memory->cup = cup_copy(cup);
    store_cup(cup, LAST_CUP_KEY);
    store_own_cup(memory);
}

char *export_memory_folder(const ExportMemory *memory)
{
    return memory->kind == EXPORT_PAGES ? g_strdup(memory->path) : g_path_get_dirname(memory->path);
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

void export_memory_set_place(ExportMemory *memory, ExportKind kind, const char *path)
{
    char *absolute = g_canonicalize_filename(path, NULL);
    g_free(memory->path);
    g_free(memory->mount);
    memory->kind = kind;
    memory->path = absolute;
    g_autofree char *folder = export_memory_folder(memory);
    memory->mount = find_mount(folder);
    store_place(memory);
}

gboolean export_memory_place_is_there(const ExportMemory *memory)
{
    g_autofree char *folder = export_memory_folder(memory);
    g_autofree char *mount = find_mount(folder);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) && g_strcmp0(mount, memory->mount) == 0;
}
