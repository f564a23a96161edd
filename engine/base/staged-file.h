/* A file's new contents, whole on the disk beside it and ready to take its place. See output.h. */
#pragma once

#include <glib.h>

typedef struct StagedFile StagedFile;

/* Borrows `bytes`. Errors give the cause; the caller adds the file. */
StagedFile *staged_file_new(const char *path, const void *bytes, gsize size, GError **error);
gboolean staged_file_commit(StagedFile *file, GError **error);
/* Leaves nothing behind. */
void staged_file_free(StagedFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StagedFile, staged_file_free)
