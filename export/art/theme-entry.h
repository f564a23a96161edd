/* A car or a kind as a theme gives it: whole, or as changes to the one that it inherits. */
#pragma once

#include "export/art/theme-chain.h"

/*
 * The entry `name` in the file's `group`, with any keys that it inherits. The reference is new, and
 * NULL if no theme has the entry. The themes that `chain` extends must have been read without
 * error.
 */
json_t *theme_entry(const ThemeChain *chain, const char *group, const char *name);
