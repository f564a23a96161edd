/* Files to write in one folder: all of them, or none. */
#pragma once

#include <glib.h>

typedef struct FileChanges FileChanges;

FileChanges *file_changes_new(void);
void file_changes_free(FileChanges *changes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileChanges, file_changes_free)

/* `name` is relative, and replaces any earlier change to it. `before` is NULL for a new file. */
void file_changes_add(FileChanges *changes, const char *name, GBytes *before, GBytes *after);
gboolean file_changes_add_copy(FileChanges *changes, const char *name, const char *source,
                               GError **error);
/* Adds those of `more`, unless one would give a file other contents than are planned for it. */
gboolean file_changes_merge(FileChanges *changes, const FileChanges *more);

/* Whether the folder's files hold what would be written. */
gboolean file_changes_are_made(const FileChanges *changes, const char *folder);
/* Makes the folder if need be. Fails at a file that is not as `before` says. */
gboolean file_changes_make(const FileChanges *changes, const char *folder, GError **error);
/*
 * For when the command that has just made them fails; never for undo, by when others may rely on
 * the files. It does nothing if any has been changed since.
 */
void file_changes_take_back(const FileChanges *changes, const char *folder);
