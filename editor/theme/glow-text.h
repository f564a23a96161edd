/* The key `glow` as a line of text, such as "lamp, #ff49db, glass=#ffdb6d", or "none". */
#pragma once

#include "engine/base/field.h"

/* Empty for NULL. */
char *glow_to_text(json_t *glow);
/* Null for an empty text. The theme's reader finds any mistake. */
json_t *glow_from_text(const char *text);
gboolean glow_text_has(const char *text, const char *colour);
char *glow_text_toggle(const char *text, const char *colour);
