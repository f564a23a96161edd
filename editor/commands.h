/* What the user can do to a document, besides setting one value. Each edit is one undo step. */
#pragma once

#include "editor/document.h"

/* Selects, and stands the car where it sees the selection. */
void command_go_to(EditorDocument *document, Selection selection);
/* Selects the placement, and stands the car before this one object of its row. */
void command_go_to_object(EditorDocument *document, const LapObject *object);
/* Stands the car on a segment and selects its section. */
void command_go_to_segment(EditorDocument *document, guint segment);

void command_add_section(EditorDocument *document);
void command_remove_section(EditorDocument *document);
void command_move_section_earlier(EditorDocument *document);
void command_move_section_later(EditorDocument *document);

/* At the first free place in view of the car. */
void command_place_object(EditorDocument *document, const char *kind);
void command_remove_placement(EditorDocument *document);
void command_set_kind(EditorDocument *document, const char *kind);

void command_rename(EditorDocument *document, const char *name);
/* Kinds that the new theme lacks become its kinds of the nearest size. */
void command_set_theme(EditorDocument *document, const char *name);
