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
