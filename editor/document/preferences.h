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
/* Empty by default. */
GStrv preference_get_list(const char *key);
void preference_set_list(const char *key, const char *const *values);
