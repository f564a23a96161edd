/* A set of files to write, which can be taken back and written again. */
#pragma once

#include <glib.h>

typedef struct FileChanges FileChanges;

/* `folder` holds all the files. It is made if need be, and removed if taking back empties it. */
FileChanges *file_changes_new(const char *folder);
void file_changes_free(FileChanges *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileChanges, file_changes_free)

/* `name` is relative to the folder. `before` is NULL for a new file. */
void file_changes_add(FileChanges *changes, const char *name, GBytes *before, GBytes *after);
gboolean file_changes_add_copy(FileChanges *changes, const char *name, const char *source,
                               GError **error);

/* Each file is replaced whole, in order. A failure takes back what was done. */
gboolean file_changes_apply(const FileChanges *changes, GError **error);
/* Returns FALSE, doing nothing, if someone else has changed any of the files since. */
gboolean file_changes_revert(const FileChanges *changes);
