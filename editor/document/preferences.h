/*
 * What the editor remembers from run to run, in chicane/preferences.ini under the user's
 * configuration folder. Each call reads the file, so several running editors agree. It is only a
 * convenience: a missing or unreadable value gives the default, and a failed write is let pass.
 */
#pragma once

#include <glib.h>

int preference_get_int(const char *key, int fallback);
void preference_set_int(const char *key, int value);
char *preference_get_string(const char *key, const char *fallback);
void preference_set_string(const char *key, const char *value);
GStrv preference_keys(void);
/* For something that is remembered of one file, since a path may hold what a key may not. */
char *preference_key_for(const char *prefix, const char *path);
/* Empty by default. */
GStrv preference_get_list(const char *key);
void preference_set_list(const char *key, const char *const *values);
