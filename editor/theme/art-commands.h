/* The user's own art in a track's theme. */
#pragma once

#include "editor/document/document.h"

/*
 * Makes a PNG or OBJ file a kind of the user's own theme, and places one ahead of the car. It is
 * one undo step, which lands later; see bake-queue.h.
 */
void command_add_art(EditorDocument *document, const char *path);

/* From now on undo and redo reach the theme's files, and saving brings a sheltered theme along. */
void art_follow_document(EditorDocument *document);

/* How the document's track would name a theme in this folder. */
char *art_theme_name(EditorDocument *document, const char *folder);
/* The error's message for a notice, which has no room for the folder of `file`. */
char *art_brief_message(const GError *error, const char *file);
