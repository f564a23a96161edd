#include "editor/theme/file-changes.h"

#include "engine/solid/model.h"
#include "export/art/png.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define MAX_BYTES MAX(PNG_MAX_FILE_BYTES, SOLID_MAX_FILE_BYTES)

typedef struct {
    char *path;
    GBytes *before, *after;
} Change;

struct FileChanges {
    char *folder;
    GArray *changes;
};

static void clear_change(gpointer data)
{
    Change *change = data;
    g_free(change->path);
    g_bytes_unref(change->before);
    g_bytes_unref(change->after);
}

FileChanges *file_changes_new(const char *folder)
{
    FileChanges *changes = g_new(FileChanges, 1);
    *changes = (FileChanges){g_strdup(folder), g_array_new(FALSE, FALSE, sizeof(Change))};
    g_array_set_clear_func(changes->changes, clear_change);
    return changes;
}

void file_changes_free(FileChanges *changes)
{
    g_free(changes->folder);
    g_array_unref(changes->changes);
    g_free(changes);
}

void file_changes_add(FileChanges *changes, const char *name, GBytes *before, GBytes *after)
{
    Change change = {g_build_filename(changes->folder, name, NULL),
                     before ? g_bytes_ref(before) : NULL, g_bytes_ref(after)};
    g_array_append_val(changes->changes, change);
}

gboolean file_changes_add_copy(FileChanges *changes, const char *name, const char *source,
                               GError **error)
{
    g_autoptr(GBytes) bytes = solid_read_file(source, MAX_BYTES, error);
    if (bytes)
        file_changes_add(changes, name, NULL, bytes);
    return bytes != NULL;
}

/* NULL stands for no file. */
static gboolean file_holds(const char *path, GBytes *expected)
{
    if (!expected)
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) found = solid_read_file(path, MAX_BYTES, NULL);
    return found && g_bytes_equal(found, expected);
}

static gboolean write_file(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        int cause = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: %s", folder,
                    g_strerror(cause));
        return FALSE;
    }
    return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                               error);
}

static void remove_empty_folders(const char *file, const char *top)
{
    g_autofree char *folder = g_strdup(file);
    for (char *slash; (slash = strrchr(folder, '/')) && (gsize)(slash - folder) >= strlen(top);) {
        *slash = '\0';
        g_rmdir(folder);
    }
}

static const Change *change_at(const FileChanges *changes, guint index)
{
    return &g_array_index(changes->changes, Change, index);
}

static void revert_first(const FileChanges *changes, guint count)
{
    while (count-- > 0) {
        const Change *change = change_at(changes, count);
        if (change->before)
            write_file(change->path, change->before, NULL);
        else
            g_unlink(change->path);
        remove_empty_folders(change->path, changes->folder);
    }
}

static gboolean apply(const Change *change, GError **error)
{
    if (file_holds(change->path, change->before))
        return write_file(change->path, change->after, error);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "%s: another program has changed it",
                change->path);
    return FALSE;
}

static gboolean is_in_place(const FileChanges *changes)
{
    for (guint i = 0; i < changes->changes->len; i++)
        if (!file_holds(change_at(changes, i)->path, change_at(changes, i)->after))
            return FALSE;
    return TRUE;
}

gboolean file_changes_apply(const FileChanges *changes, GError **error)
{
    for (guint i = 0; i < changes->changes->len; i++) {
        if (!apply(change_at(changes, i), error)) {
            remove_empty_folders(change_at(changes, i)->path, changes->folder);
            revert_first(changes, i);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean file_changes_revert(const FileChanges *changes)
{
    gboolean untouched = is_in_place(changes);
    if (untouched)
        revert_first(changes, changes->changes->len);
    return untouched;
}
