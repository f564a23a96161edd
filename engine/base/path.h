/* Paths as people type them, and as their files give them, perhaps from Windows or a Mac. */
#pragma once

#include <gio/gio.h>

/*
 * The file that `name` means, seen from `folder`, which may be NULL. Backslashes part folders too,
 * and letter case counts only between files that differ in nothing else. The file may be missing.
 */
char *path_resolve(const char *folder, const char *name);

/* Absolute, with every symbolic link followed, even to a file that is missing. */
char *path_real(const char *path);
/* How to reach `path` from `folder`: it starts with "./" or "../", unless on another drive. */
char *path_relative(const char *path, const char *folder);
/* GIO alone would take `link/..` for the link's own folder. */
GFile *path_to_file(const char *path);
/* NULL if the file is missing. */
GFileInfo *path_query(const char *path, const char *attributes);
/* By any spelling, symbolic link or hard link. The file may be missing. */
gboolean path_is_same_file(const char *a, const char *b);

/* Letter case does not count. */
gboolean path_has_suffix(const char *path, const char *suffix);
/* Adds `suffix`, as in ".nex", unless the name has one: "Lap 1.5" and "St. Ives" have none. */
char *path_with_suffix(const char *path, const char *suffix);

/* Puts "PATH: " before an error that is already set, as valid UTF-8, and returns FALSE. */
gboolean path_prefix_error(GError **error, const char *path);
