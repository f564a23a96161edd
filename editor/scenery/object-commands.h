/* Edits of the scenery. Each is one undo step. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    guint segment;
    gboolean left;
    int offset; /* as a placement's; brought within its limits */
} ObjectPlace;

/* At the first free place in view of the car. */
void command_place_object(EditorDocument *document, const char *kind);
/* The same, as part of a larger edit. */
void edit_place_object(Edit *edit, EditorDocument *document, const char *kind);
/* Selects it; the car stays. */
void command_drop_object(EditorDocument *document, const char *kind, ObjectPlace place);
/*
 * `grabbed` is a copy made when the drag began. A row moves as a whole, into another section if
 * need be. See editor_document_begin() for `continues`.
 */
void command_move_object(EditorDocument *document, const LapObject *grabbed, ObjectPlace to,
                         gboolean continues);

/* These act on the selected placement. */
void command_duplicate_placement(EditorDocument *document);
void command_remove_placement(EditorDocument *document);
void command_set_kind(EditorDocument *document, const char *kind);

/* NULL unless a brush is active. */
const char *scenery_brush_kind(EditorDocument *document);
/* A drag along the roadside: paints a row or scatters, on the side and at the offset of `from`. */
void command_brush_stroke(EditorDocument *document, ObjectPlace from, ObjectPlace to,
                          gboolean continues);

/* These act on the selected sections. */
void command_paint_sections(EditorDocument *document);
void command_clear_sections(EditorDocument *document);
void command_mark_selected_bends(EditorDocument *document);

void command_mark_all_bends(EditorDocument *document);
