#include "editor/document/file-changes.h"

#include "engine/base/output.h"
#include "engine/base/path.h"
#include "engine/solid/model.h"
#include "export/art/png.h"

#include <glib/gstdio.h>

#define MAX_BYTES MAX(PNG_MAX_FILE_BYTES, SOLID_MAX_FILE_BYTES)

typedef struct {
    char *name;
    GBytes *before, *after;
} Change;

struct FileChanges {
    GArray *changes;
};

static void clear_change(gpointer data)
{
    Change *change = data;
    g_free(change->name);
    g_bytes_unref(change->before);
    g_bytes_unref(change->after);
}

FileChanges *file_changes_new(void)
{
    FileChanges *changes = g_new(FileChanges, 1);
    changes->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(changes->changes, clear_change);
    return changes;
}

void file_changes_free(FileChanges *changes)
{
    g_array_unref(changes->changes);
    g_free(changes);
}

static const Change *change_at(const FileChanges *changes, guint index)
{
    return &g_array_index(changes->changes, Change, index);
}

void file_changes_add(FileChanges *changes, const char *name, GBytes *before, GBytes *after)
{
    for (guint i = changes->changes->len; i-- > 0;)
        if (g_str_equal(change_at(changes, i)->name, name))
            g_array_remove_index(changes->changes, i);
    Change change = {g_strdup(name), before ? g_bytes_ref(before) : NULL, g_bytes_ref(after)};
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

gboolean file_changes_merge(FileChanges *changes, const FileChanges *more)
{
    for (guint i = 0; i < more->changes->len; i++)
        for (guint j = 0; j < changes->changes->len; j++)
            if (g_str_equal(change_at(more, i)->name, change_at(changes, j)->name) &&
                !g_bytes_equal(change_at(more, i)->after, change_at(changes, j)->after))
                return FALSE;
    for (guint i = 0; i < more->changes->len; i++)
        file_changes_add(changes, change_at(more, i)->name, change_at(more, i)->before,
                         change_at(more, i)->after);
    return TRUE;
}

/* NULL stands for no file. */
static gboolean file_holds(const char *path, GBytes *expected)
{
    if (!expected)
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) found = solid_read_file(path, MAX_BYTES, NULL);
    return found && g_bytes_equal(found, expected);
}

gboolean file_changes_are_made(const FileChanges *changes, const char *folder)
{
    for (guint i = 0; i < changes->changes->len; i++) {
        g_autofree char *path = g_build_filename(folder, change_at(changes, i)->name, NULL);
        if (!file_holds(path, change_at(changes, i)->after))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_file(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return output_make_folder(folder, error) &&
           output_write(path, file_kind_of(path), g_bytes_get_data(bytes, NULL),
                        g_bytes_get_size(bytes), OUTPUT_DEFAULT, error);
}

/* From that of the file `name`, up to `folder` itself. */
static void remove_empty_folders(const char *folder, const char *name)
{
    g_autofree char *parent = g_path_get_dirname(name);
    gboolean is_top = g_str_equal(parent, ".");
    g_autofree char *path = g_build_filename(folder, is_top ? NULL : parent, NULL);
    if (g_rmdir(path) == 0 && !is_top)
        remove_empty_folders(folder, parent);
}

static void take_back_first(const FileChanges *changes, const char *folder, guint count)
{
    while (count-- > 0) {
        const Change *change = change_at(changes, count);
        g_autofree char *path = g_build_filename(folder, change->name, NULL);
        if (change->before)
            write_file(path, change->before, NULL);
        else
            g_unlink(path);
        remove_empty_folders(folder, change->name);
    }
}

static gboolean make_change(const Change *change, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, change->name, NULL);
    if (file_holds(path, change->before))
        return write_file(path, change->after, error);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "another program has changed it");
    return path_prefix_error(error, path);
}

gboolean file_changes_make(const FileChanges *changes, const char *folder, GError **error)
{
    for (guint i = 0; i < changes->changes->len; i++) {
        if (!make_change(change_at(changes, i), folder, error)) {
            remove_empty_folders(folder, change_at(changes, i)->name);
            take_back_first(changes, folder, i);
            return FALSE;
        }
    }
    return TRUE;
}

void file_changes_take_back(const FileChanges *changes, const char *folder)
{
    if (file_changes_are_made(changes, folder))
        take_back_first(changes, folder, changes->changes->len);
}
