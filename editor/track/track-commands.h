/* Edits of the track as a whole. */
#pragma once

#include "editor/document/document.h"

/* Names the theme in this folder, by a path relative to the track. */
void command_locate_theme(EditorDocument *document, const char *folder);
/* Makes the stand-ins for missing art the track's own. */
void command_keep_stand_ins(EditorDocument *document);
