/* Paths that one of people's files gives to another, perhaps written on Windows or a Mac. */
#pragma once

#include <glib.h>

/*
 * The file that `name` means, seen from `folder`, which may be NULL. Backslashes part folders too,
 * and letter case counts only between files that differ in nothing else. The file may be missing.
 */
char *path_resolve(const char *folder, const char *name);

/* Letter case does not count. */
gboolean path_has_suffix(const char *path, const char *suffix);

/* Puts "PATH: " before an error that is already set, as valid UTF-8, and returns FALSE. */
gboolean path_prefix_error(GError **error, const char *path);
