/* The user's own art in a track's theme. */
#pragma once

#include "editor/document/document.h"

/*
 * Makes a PNG or OBJ file a kind of the user's own theme, and places one ahead of the car. It lands
 * later; see bake-queue.h. Undo takes back what it did to the track, and leaves the theme's files.
 */
void command_add_art(EditorDocument *document, const char *path);
