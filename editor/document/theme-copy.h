/* Brings a theme into the folder where its track is saved, so that the two can be moved as one. */
#pragma once

#include "editor/document/file-changes.h"
#include "editor/document/theme-places.h"

typedef struct {
    char *name;         /* of the theme, for the saved track; never absolute */
    FileChanges *files; /* to be written in `folder`; NULL if there is nothing to copy */
    char *folder;
} ThemeCopy;

/*
 * Plans for a track with the theme `name` to be saved as `new_path`. `old_path` may be NULL. The
 * copy gets a new folder, unless there is one that holds the very same files.
 */
gboolean theme_copy_plan(ThemeCopy *copy, ThemePlaces *themes, const char *name,
                         const char *old_path, const char *new_path, GError **error);
void theme_copy_clear(ThemeCopy *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ThemeCopy, theme_copy_clear)

/*
 * A copy has only the files that the theme named at the time. After an undo or a redo has changed
 * its JSON file, this brings any others from where it was copied.
 */
void theme_copy_complete(ThemePlaces *themes, const char *name);

/* Whether it was made for a track that had no file. */
gboolean theme_is_sheltered(const char *location);
/* An unused path, for a theme of this track's own. `track_path` may be NULL. */
char *theme_new_folder(const char *track_path);
/* Whether its JSON file can be read, and with that its other files be known. */
gboolean theme_is_readable(const char *name, const char *folder);

/*
 * Plans the copy of a picture or mesh, with the files that it names, in `subfolder`. Returns the
 * name of the copy.
 */
char *art_plan_copy(FileChanges *changes, const char *subfolder, const char *art_path,
                    GError **error);
