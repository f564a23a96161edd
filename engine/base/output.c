#include "engine/base/output.h"

#include "engine/base/path.h"
#include "engine/base/staged-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

G_DEFINE_QUARK(chicane_output_error, output_error)

/* By its mode too, which does not stop root. */
static gboolean is_read_only(const char *path)
{
    GStatBuf status;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_stat(path, &status) != 0)
        return FALSE;
    g_autoptr(GFileInfo) info = path_query(path, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
    return !(status.st_mode & 0222) ||
           (info && !g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE));
}

gboolean output_check(const char *path, FileKind kind, OutputFlags flags, GError **error)
{
    FileKind old = file_kind_of(path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, "cannot replace it: it is a folder");
    else if (old != FILE_OTHER && old != kind && !(flags & OUTPUT_REPLACE_FOREIGN))
        g_set_error(error, OUTPUT_ERROR, OUTPUT_ERROR_OTHER_KIND,
                    "this is %s, and would be replaced with %s; give another name",
                    file_kind_noun(old), file_kind_noun(kind));
    else if (!(flags & OUTPUT_REPLACE_READ_ONLY) && is_read_only(path))
        g_set_error(error, OUTPUT_ERROR, OUTPUT_ERROR_READ_ONLY, "the file is read-only");
    else
        return TRUE;
    return path_prefix_error(error, path);
}

gboolean output_check_inputs(const char *path, const GPtrArray *inputs, GError **error)
{
    for (guint i = 0; i < inputs->len; i++) {
        if (!path_is_same_file(path, inputs->pdata[i]))
            continue;
        g_autofree char *shown = g_filename_display_name(inputs->pdata[i]);
        g_set_error(error, OUTPUT_ERROR, OUTPUT_ERROR_IS_INPUT,
                    "the output would replace the input %s; give another name", shown);
        return path_prefix_error(error, path);
    }
    return TRUE;
}

gboolean output_make_folder(const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) == 0)
        return TRUE;
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "cannot make the folder: %s",
                g_strerror(cause));
    return path_prefix_error(error, folder);
}

gboolean output_write_set(const OutputFile *outputs, guint n_outputs, OutputFlags flags,
                          GError **error)
{
    g_autoptr(GPtrArray) staged = g_ptr_array_new_with_free_func((GDestroyNotify)staged_file_free);
    for (const OutputFile *output = outputs; output < outputs + n_outputs; output++) {
        if (!output_check(output->path, output->kind, flags, error))
            return FALSE;
        StagedFile *file = staged_file_new(output->path, output->bytes, output->size, error);
        if (!file)
            return path_prefix_error(error, output->path);
        g_ptr_array_add(staged, file);
    }
    for (guint i = 0; i < n_outputs; i++)
        if (!staged_file_commit(staged->pdata[i], error))
            return path_prefix_error(error, outputs[i].path);
    return TRUE;
}

gboolean output_write(const char *path, FileKind kind, const void *bytes, gsize size,
                      OutputFlags flags, GError **error)
{
    return output_write_set(&(OutputFile){path, kind, bytes, size}, 1, flags, error);
}

static gboolean has_something_to_lose(const OutputFile *output)
{
    g_autoptr(GMappedFile) old = g_file_test(output->path, G_FILE_TEST_IS_REGULAR)
                                     ? g_mapped_file_new(output->path, FALSE, NULL)
                                     : NULL;
    gsize size = old ? g_mapped_file_get_length(old) : 0;
    return size > 0 && (size != output->size ||
                        memcmp(g_mapped_file_get_contents(old), output->bytes, size) != 0);
}

static gboolean move_aside(const char *path, const char *backup, GError **error)
{
    g_autoptr(GFile) earlier = path_to_file(backup);
    if (!g_file_query_exists(earlier, NULL))
        return TRUE;
    for (guint n = 1;; n++) {
        g_autofree char *name = g_strdup_printf("%s.~%u~", path, n);
        g_autoptr(GFile) numbered = path_to_file(name);
        if (!g_file_query_exists(numbered, NULL))
            return g_file_move(earlier, numbered, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
    }
}

static gboolean back_up(const char *path, const char *backup, GError **error)
{
    g_autoptr(GFile) from = path_to_file(path);
    g_autoptr(GFile) to = path_to_file(backup);
    return (move_aside(path, backup, error) &&
            g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error)) ||
           path_prefix_error(error, backup);
}

gboolean output_write_keeping_old(const OutputFile *output, char **kept, GError **error)
{
    *kept = NULL;
    if (!output_check(output->path, output->kind, OUTPUT_DEFAULT, error))
        return FALSE;
    if (has_something_to_lose(output)) {
        g_autofree char *backup = g_strconcat(output->path, "~", NULL);
        if (!back_up(output->path, backup, error))
            return FALSE;
        *kept = g_steal_pointer(&backup);
    }
    return output_write_set(output, 1, OUTPUT_DEFAULT, error);
}
