/* Edits of the track as a whole. */
#pragma once

#include "editor/document/document.h"

void command_rename(EditorDocument *document, const char *name);
