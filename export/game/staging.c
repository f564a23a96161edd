#include "export/game/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct {
    const char *name;
    GBytes *bytes;
} Entry;

struct Staging {
    GArray *entries;
};

static void entry_clear(gpointer data)
{
    g_bytes_unref(((Entry *)data)->bytes);
}

Staging *staging_new(void)
{
    Staging *staging = g_new(Staging, 1);
    staging->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(staging->entries, entry_clear);
    return staging;
}

void staging_free(Staging *staging)
{
    g_array_unref(staging->entries);
    g_free(staging);
}

void staging_add(Staging *staging, const char *name, GBytes *bytes)
{
    g_array_append_vals(staging->entries, &(Entry){name, bytes}, 1);
}

static gboolean fail(const char *path, const char *attempt, int cause, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: cannot %s: %s", path,
                attempt, g_strerror(cause));
    return FALSE;
}

typedef gboolean (*Step)(GBytes *bytes, const char *staged, const char *target, GError **error);

static gboolean stage(GBytes *bytes, const char *staged, const char *target, GError **error)
{
    /* The one thing that would stop a rename halfway through the set. */
    if (g_file_test(target, G_FILE_TEST_IS_DIR))
        return fail(target, "replace it", EISDIR, error);
    if (g_file_set_contents_full(staged, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                 G_FILE_SET_CONTENTS_DURABLE, 0666, error))
        return TRUE;
    g_prefix_error(error, "%s: ", target);
    return FALSE;
}

static gboolean put_in_place(G_GNUC_UNUSED GBytes *bytes, const char *staged, const char *target,
                             GError **error)
{
    return g_rename(staged, target) == 0 || fail(target, "replace it", errno, error);
}

static gboolean discard(G_GNUC_UNUSED GBytes *bytes, const char *staged,
                        G_GNUC_UNUSED const char *target, G_GNUC_UNUSED GError **error)
{
    g_remove(staged);
    return TRUE;
}

static gboolean for_each(const Staging *staging, Step step, const char *scratch, const char *folder,
                         GError **error)
{
    for (guint i = 0; i < staging->entries->len; i++) {
        const Entry *entry = &g_array_index(staging->entries, Entry, i);
        g_autofree char *staged = g_build_filename(scratch, entry->name, NULL);
        g_autofree char *target = g_build_filename(folder, entry->name, NULL);
        if (!step(entry->bytes, staged, target, error))
            return FALSE;
    }
    return TRUE;
}

/* Not every file system can, and the files themselves are flushed already. */
static void flush_names(const char *folder)
{
    int descriptor = g_open(folder, O_RDONLY, 0);
    if (descriptor < 0)
        return;
    g_fsync(descriptor);
    g_close(descriptor, NULL);
}

gboolean staging_write(const Staging *staging, const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(folder, "make the folder", errno, error);
    g_autofree char *scratch = g_build_filename(folder, ".chicane-XXXXXX", NULL);
    if (!g_mkdtemp(scratch))
        return fail(folder, "write in the folder", errno, error);
    gboolean written = for_each(staging, stage, scratch, folder, error) &&
                       for_each(staging, put_in_place, scratch, folder, error);
    for_each(staging, discard, scratch, folder, NULL);
    g_rmdir(scratch);
    flush_names(folder);
    return written;
}
