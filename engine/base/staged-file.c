/*
 * g_file_replace() is not used, since it empties a linked file before writing it, and leaves part
 * of a new one when the disk fills.
 */
#include "engine/base/staged-file.h"

#include "engine/base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#define KEPT_ATTRIBUTES "unix::mode,unix::uid,unix::gid,xattr::*"

typedef enum {
    COMMIT_BY_RENAME,
    COMMIT_IN_PLACE, /* a new file would lose the old one's hard links or its owner */
    COMMIT_TO_DEVICE,
} Commit;

struct StagedFile {
    char *target, *copy;
    const guint8 *bytes;
    gsize size;
    Commit commit;
};

static gboolean fail(int cause, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "cannot be written: %s",
                g_strerror(cause));
    return FALSE;
}

/* Since a card may be pulled out as soon as a write returns. Not every file system can. */
static void flush(const char *path)
{
    int descriptor = g_open(path, O_RDONLY, 0);
    if (descriptor < 0)
        return;
    g_fsync(descriptor);
    g_close(descriptor, NULL);
}

static gboolean write_at(const char *path, const char *mode, gsize offset, const guint8 *bytes,
                         gsize size, GError **error)
{
    FILE *stream = g_fopen(path, mode);
    if (!stream)
        return fail(errno, error);
    gboolean written = (offset == 0 || fseek(stream, offset, SEEK_SET) == 0) &&
                       (size == 0 || fwrite(bytes, 1, size, stream) == size);
    int cause = errno;
    if (fclose(stream) != 0)
        return fail(errno, error);
    return written || fail(cause, error);
}

static gboolean can_stand_in(const char *copy, const char *target)
{
    GStatBuf status;
    g_autoptr(GFile) file = g_file_new_for_path(copy);
    g_autoptr(GFileInfo) attributes = path_query(target, KEPT_ATTRIBUTES);
    return g_stat(target, &status) == 0 && status.st_nlink == 1 && attributes &&
           g_file_set_attributes_from_info(file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

StagedFile *staged_file_new(const char *path, const void *bytes, gsize size, GError **error)
{
    g_autoptr(StagedFile) file = g_new0(StagedFile, 1);
    file->bytes = bytes;
    file->size = size;
    gboolean exists = g_file_test(path, G_FILE_TEST_EXISTS);
    if (exists && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        file->target = g_strdup(path);
        file->commit = COMMIT_TO_DEVICE;
        return g_steal_pointer(&file);
    }

    file->target = path_real(path);
    if (g_file_test(file->target, G_FILE_TEST_IS_SYMLINK)) {
        fail(ELOOP, error);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *copy = g_build_filename(folder, ".chicane-XXXXXX", NULL);
    /* A private file's contents are never open to others, even for a moment. */
    int descriptor = g_mkstemp_full(copy, O_WRONLY, exists ? 0600 : 0666);
    if (descriptor < 0) {
        fail(errno, error);
        return NULL;
    }
    g_close(descriptor, NULL);
    file->copy = g_steal_pointer(&copy);
    if (!write_at(file->copy, "r+b", 0, bytes, size, error))
        return NULL;
    flush(file->copy);
    if (exists && !can_stand_in(file->copy, file->target))
        file->commit = COMMIT_IN_PLACE;
    return g_steal_pointer(&file);
}

static gboolean cut_to(const char *path, gsize size, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileIOStream) stream = g_file_open_readwrite(file, NULL, error);
    return stream && g_seekable_truncate(G_SEEKABLE(stream), size, NULL, error);
}

/* The file grows first, so that a full disk stops the write before any old byte has changed. */
static gboolean overwrite(StagedFile *file, gsize old_size, GError **error)
{
    gsize shared = MIN(old_size, file->size);
    if (shared < file->size &&
        !write_at(file->target, "r+b", shared, file->bytes + shared, file->size - shared, error)) {
        cut_to(file->target, old_size, NULL);
        return FALSE;
    }
    if (write_at(file->target, "r+b", 0, file->bytes, shared, error) &&
        cut_to(file->target, file->size, error))
        return TRUE;
    g_autofree char *copy = g_steal_pointer(&file->copy);
    g_autofree char *shown = g_filename_display_name(copy);
    g_prefix_error(error, "its new contents are left in %s, as it ", shown);
    return FALSE;
}

static gboolean commit_in_place(StagedFile *file, GError **error)
{
    GStatBuf old;
    if (g_stat(file->target, &old) != 0)
        return fail(errno, error);
    g_chmod(file->target, old.st_mode | 0200);
    gboolean written = overwrite(file, old.st_size, error);
    g_chmod(file->target, old.st_mode);
    flush(file->target);
    return written;
}

gboolean staged_file_commit(StagedFile *file, GError **error)
{
    if (file->commit == COMMIT_TO_DEVICE)
        return write_at(file->target, "wb", 0, file->bytes, file->size, error);
    if (file->commit == COMMIT_IN_PLACE)
        return commit_in_place(file, error);
    if (g_rename(file->copy, file->target) != 0)
        return fail(errno, error);
    g_clear_pointer(&file->copy, g_free);
    g_autofree char *folder = g_path_get_dirname(file->target);
    flush(folder);
    return TRUE;
}

void staged_file_free(StagedFile *file)
{
    if (file->copy)
        g_remove(file->copy);
    g_free(file->copy);
    g_free(file->target);
    g_free(file);
}
