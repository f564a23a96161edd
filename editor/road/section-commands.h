/* Edits of whole sections. Each is one undo step. */
#pragma once

#include "editor/document/document.h"

void command_add_section(EditorDocument *document);
void command_remove_section(EditorDocument *document);
void command_move_section_earlier(EditorDocument *document);
void command_move_section_later(EditorDocument *document);
