/* What the user is told of their own art. */
#pragma once

#include "editor/document/document.h"

/* Gives notice of a lost texture, or of a size for a kind that the theme lacks. */
void art_warn_of_gaps(EditorDocument *document);

/* The error's message for a notice, which has no room for the folder of `file`. */
char *art_brief_message(const GError *error, const char *file);
