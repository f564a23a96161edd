/* Edits that concern the theme. Each is one undo step. */
#pragma once

#include "editor/document/document.h"

/* Kinds that the new theme lacks become its kinds of the nearest size. */
void command_set_theme(EditorDocument *document, const char *name);
