/* Selecting many objects, and edits of them all. Each edit is one undo step. */
#pragma once

#include "editor/scenery/object-commands.h"

gboolean has_many_objects(EditorDocument *document);
/* The numbers in the lap of the selected objects, however they were selected. */
GArray *selected_objects(EditorDocument *document);

/* `objects` are numbers in the lap. SELECT_UP_TO adds them, and SELECT_TOGGLE flips each. */
void command_select_objects(EditorDocument *document, const GArray *objects, SelectMode mode);
void command_select_object(EditorDocument *document, guint object, SelectMode mode);
/* Narrows a mixed selection to the kind; otherwise selects all of that kind. */
void command_select_kind(EditorDocument *document, const char *kind);
/* Widens the selection to every object of its kinds. */
void command_select_same_kinds(EditorDocument *document);
void command_select_objects_of_sections(EditorDocument *document);

/* These act on the selected objects. See editor_document_begin() for `continues`. */
void command_drag_objects(EditorDocument *document, const LapObject *grabbed, ObjectPlace to,
                          gboolean continues);
void command_move_objects_ahead(EditorDocument *document);
void command_move_objects_back(EditorDocument *document);
void command_move_objects_outwards(EditorDocument *document);
void command_move_objects_inwards(EditorDocument *document);
void command_mirror_objects(EditorDocument *document);
void command_swap_sides(EditorDocument *document);
void command_replace_objects(EditorDocument *document, const char *kind);
void command_thin_objects(EditorDocument *document);
void command_remove_objects(EditorDocument *document);

/* Whether the erasing or the thinning brush is in hand, and acts on this object. */
gboolean brush_rubs(EditorDocument *document, const LapObject *object);
/* A stroke of that brush. `touched` has the objects' numbers from before the stroke began. */
void command_rub(EditorDocument *document, const GArray *touched, gboolean continues);
/* The same along the selected sections, on the brush's side. */
void command_rub_sections(EditorDocument *document);
