/* Changes the text of a theme.json, and leaves the rest as its author laid it out. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* `text` must be a JSON object that lacks the kind. */
char *theme_text_add_kind(const char *text, const char *kind, const json_t *entry);
