/* The user's own theme on disk: where it lives, and what must be written to give it a new kind. */
#pragma once

#include "editor/theme/file-changes.h"

/* An unused path beside the track or, for NULL, among the user's data. */
char *own_theme_new_folder(const char *track_path);
/* Whether this theme was made for a track that had no file yet. */
gboolean own_theme_is_sheltered(const char *name);
FileChanges *own_theme_copy(const char *from_folder, const char *to_folder, GError **error);

/* What a kind made from this file would be called: lower case, with dashes. */
char *own_theme_kind_name(const char *art_path);
/* Whether art for a kind of this name would have to overwrite a file. */
gboolean own_theme_name_is_taken(const char *json_path, const char *kind, const char *art_path);
/*
 * Checks a PNG or OBJ file, and plans its copy and its entry in the theme. If `extends` names a
 * stock theme, the JSON file is a new one.
 */
FileChanges *own_theme_add_kind(const char *json_path, const char *extends, const char *kind,
                                const char *art_path, GError **error);
