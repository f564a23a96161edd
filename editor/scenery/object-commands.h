/* Edits of single placements. Each is one undo step. */
#pragma once

#include "editor/document/document.h"

/* At the first free place in view of the car. */
void command_place_object(EditorDocument *document, const char *kind);
void command_remove_placement(EditorDocument *document);
void command_set_kind(EditorDocument *document, const char *kind);
