/* The kinds of the user's own theme. Each of these lands later; see theme-change.h. */
#pragma once

#include "editor/document/document.h"

/*
 * Makes a picture or a model a kind, places one ahead of the car, and shows its keys. Undo takes
 * back what it did to the track, and leaves the kind.
 */
void command_add_art(EditorDocument *document, const char *path);
/* The track follows. The theme remembers the old name, for other tracks. */
void command_rename_kind(EditorDocument *document, const char *kind, const char *name);
/* With its objects. Its files stay. */
void command_remove_kind(EditorDocument *document, const char *kind);
