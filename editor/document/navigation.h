/* Moving the selection and the car together. */
#pragma once

#include "editor/document/document.h"

/* From this many segments away an object beside the road is large, yet wholly on screen. */
#define VIEWING_DISTANCE 6

/* Selects, and stands the car where it sees the selection. */
void command_go_to(EditorDocument *document, Selection selection);
/* Selects the placement, and stands the car before this one object of its row. */
void command_go_to_object(EditorDocument *document, const LapObject *object);
/* Stands the car on a segment and selects its section. */
void command_go_to_segment(EditorDocument *document, guint segment);
/* As a click on a section does, with or without Ctrl or Shift. The car stays. */
void command_select_section(EditorDocument *document, guint section, SelectMode mode);
/* Moves the end of the selection that is away from the section where it began, and returns it. */
guint command_extend_selection(EditorDocument *document, int steps);
void command_select_all(EditorDocument *document);
void command_go_to_previous_section(EditorDocument *document);
void command_go_to_next_section(EditorDocument *document);
