#include "editor/document/draft.h"

#include "editor/document/draft-lock.h"

#include <glib/gstdio.h>
#include <string.h>

#define GROUP "Draft"
#define SUFFIX ".draft"
/* From the first change that the draft lacks, so that a long drag cannot put it off. */
#define DELAY_MS 1000

struct Draft {
    char *path;
    DraftLock *lock; /* NULL unless held */
    GKeyFile *keys;  /* as it was claimed */
};

struct DraftKeeper {
    EditorFile *file;
    Draft *draft;        /* the writer's alone */
    GThreadPool *writer; /* one thread, so that a slow disk keeps the order but not the window */
    gboolean failing;    /* the writer's alone */
    gulong handler;
    guint timer;
    gboolean kept;
};

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "chicane", "drafts", NULL);
}

static Draft *draft_new(const char *name)
{
    g_autofree char *folder = drafts_folder();
    Draft *draft = g_new0(Draft, 1);
    draft->path = g_build_filename(folder, name, NULL);
    draft->keys = g_key_file_new();
    return draft;
}

static gboolean take_lock(Draft *draft)
{
    if (!draft->lock)
        draft->lock = draft_lock_take(draft->path);
    return draft->lock != NULL;
}

static void remove_file(Draft *draft)
{
    g_remove(draft->path);
    g_clear_pointer(&draft->lock, draft_lock_free);
}

void draft_free(Draft *draft)
{
    g_clear_pointer(&draft->lock, draft_lock_free);
    g_key_file_unref(draft->keys);
    g_free(draft->path);
    g_free(draft);
}

void draft_discard(Draft *draft)
{
    remove_file(draft);
    draft_free(draft);
}

/* Reading */

static gint64 seconds_of(const Draft *draft)
{
    return g_key_file_get_int64(draft->keys, GROUP, "Time", NULL);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    gint64 first = seconds_of(*(Draft *const *)a), second = seconds_of(*(Draft *const *)b);
    return (first > second) - (first < second);
}

GPtrArray *drafts_claim_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        Draft *draft = draft_new(name);
        if (g_str_has_suffix(name, SUFFIX) && take_lock(draft) &&
            g_key_file_load_from_file(draft->keys, draft->path, G_KEY_FILE_NONE, NULL))
            g_ptr_array_add(drafts, draft);
        else
            draft_free(draft);
    }
    g_ptr_array_sort(drafts, compare_times);
    return drafts;
}

gboolean drafts_exist(void)
{
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (g_str_has_suffix(name, SUFFIX))
            return TRUE;
    return FALSE;
}

/* Paths are kept as URIs, since a key file holds only UTF-8. */
static char *get_path(const Draft *draft, const char *key)
{
    g_autofree char *uri = g_key_file_get_string(draft->keys, GROUP, key, NULL);
    return uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

char *draft_name(const Draft *draft)
{
    char *name = g_key_file_get_string(draft->keys, GROUP, "Name", NULL);
    return name ? name : g_strdup("");
}

char *draft_file_path(const Draft *draft)
{
    return get_path(draft, "File");
}

GDateTime *draft_time(const Draft *draft)
{
    return g_date_time_new_from_unix_local(CLAMP(seconds_of(draft), 0, G_MAXUINT32));
}

char *draft_checksum(const Draft *draft)
{
    return g_key_file_get_string(draft->keys, GROUP, "Checksum", NULL);
}

char *draft_text(const Draft *draft, const char *noun)
{
    return g_key_file_get_string(draft->keys, GROUP, noun, NULL);
}

LoadedTrack *draft_load(const Draft *draft, GError **error)
{
    g_autofree char *text = g_key_file_get_string(draft->keys, GROUP, "Track", error);
    g_autoptr(Track) track = text ? track_parse(text, strlen(text), error) : NULL;
    g_autofree char *base = get_path(draft, "ThemeBase");
    g_autofree char *path = draft_file_path(draft);
    LoadedTrack *loaded = track ? loaded_track_new(track, base, path, error) : NULL;
    if (!loaded) {
        g_prefix_error(error, "%s: ", draft->path);
        return NULL;
    }
    g_autoptr(Track) saved = path ? track_load(path, NULL) : NULL;
    loaded->theme_is_linked = saved && g_str_equal(saved->theme, loaded->build->track->theme);
    loaded->checksum = draft_checksum(draft);
    loaded->unsaved = TRUE;
    return loaded;
}

/* Writing */

/* The writer adds the file's text to the keys, since a long one is slow to escape. */
typedef struct {
    GKeyFile *keys; /* NULL asks for the draft to be removed */
    const char *noun;
    char *text;
} Order;

static gboolean write_draft(Draft *draft, const Order *order, GError **error)
{
    g_autofree char *folder = drafts_folder();
    gsize size = 0;
    g_key_file_set_string(order->keys, GROUP, order->noun, order->text);
    g_autofree char *text = g_key_file_to_data(order->keys, &size, NULL);
    take_lock(draft);
    /* For its mode. If this fails so does the write, which says why. */
    g_mkdir_with_parents(folder, 0700);
    return output_write(draft->path, FILE_OTHER, text, size, OUTPUT_DEFAULT, error);
}

typedef struct {
    EditorFile *file;
    char *cause;
} Failure;

static void report_failure(gpointer data)
{
    g_autofree Failure *failure = data;
    editor_file_notice(failure->file, "Cannot keep a draft: %s", failure->cause);
    g_object_unref(failure->file);
    g_free(failure->cause);
}

static void write_or_remove(gpointer job, gpointer data)
{
    g_autofree Order *order = job;
    DraftKeeper *keeper = data;
    g_autoptr(GError) error = NULL;
    if (!order->keys) {
        remove_file(keeper->draft);
    } else if (!write_draft(keeper->draft, order, &error) && !keeper->failing) {
        Failure failure = {g_object_ref(keeper->file), g_utf8_make_valid(error->message, -1)};
        g_idle_add_once(report_failure, g_memdup2(&failure, sizeof failure));
    }
    keeper->failing = error != NULL;
    g_clear_pointer(&order->keys, g_key_file_unref);
    g_free(order->text);
}

static void set_path(GKeyFile *keys, const char *key, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_key_file_set_string(keys, GROUP, key, uri);
}

static void keep(gpointer data)
{
    DraftKeeper *keeper = data;
    EditorFile *file = keeper->file;
    const EditorFileClass *klass = EDITOR_FILE_GET_CLASS(file);
    GKeyFile *keys = g_key_file_new();
    g_key_file_set_string(keys, GROUP, "Name", klass->name(file));
    g_key_file_set_int64(keys, GROUP, "Time", g_get_real_time() / G_USEC_PER_SEC);
    set_path(keys, "ThemeBase", klass->folder(file));
    if (editor_file_path(file))
        set_path(keys, "File", editor_file_path(file));
    if (editor_file_checksum(file))
        g_key_file_set_string(keys, GROUP, "Checksum", editor_file_checksum(file));
    const Order order = {keys, klass->noun, klass->to_text(file)};
    g_thread_pool_push(keeper->writer, g_memdup2(&order, sizeof order), NULL);
    keeper->timer = 0;
    keeper->kept = TRUE;
}

static void on_changed(DraftKeeper *keeper, guint changes)
{
    if (!(changes & (CHANGED_CONTENTS | CHANGED_FILE)))
        return;
    if (editor_file_is_modified(keeper->file)) {
        if (!keeper->timer)
            keeper->timer = g_timeout_add_once(DELAY_MS, keep, keeper);
        return;
    }
    g_clear_handle_id(&keeper->timer, g_source_remove);
    if (keeper->kept)
        g_thread_pool_push(keeper->writer, g_new0(Order, 1), NULL);
    keeper->kept = FALSE;
}

DraftKeeper *draft_keeper_new(EditorFile *file, Draft *recovered)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, SUFFIX, NULL);
    DraftKeeper *keeper = g_new0(DraftKeeper, 1);
    keeper->file = g_object_ref(file);
    keeper->draft = recovered ? recovered : draft_new(name);
    keeper->kept = recovered != NULL;
    keeper->writer = g_thread_pool_new(write_or_remove, keeper, 1, FALSE, NULL);
    keeper->handler = g_signal_connect_swapped(file, "changed", G_CALLBACK(on_changed), keeper);
    return keeper;
}

void draft_keeper_free(DraftKeeper *keeper)
{
    g_clear_handle_id(&keeper->timer, g_source_remove);
    g_signal_handler_disconnect(keeper->file, keeper->handler);
    g_thread_pool_free(keeper->writer, FALSE, TRUE);
    draft_discard(keeper->draft);
    g_object_unref(keeper->file);
    g_free(keeper);
}
