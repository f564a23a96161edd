/* A track names its own theme by a path relative to the file, which must survive Save As. */
#pragma once

#include <glib.h>

/* How a track in `new_folder` names the theme that is `name` to a track in `old_folder`. */
char *theme_path_rebase(const char *name, const char *old_folder, const char *new_folder);
