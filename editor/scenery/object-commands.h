/* Edits of the scenery. Each is one undo step. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    guint segment;
    Side side;  /* never SIDE_BOTH */
    int offset; /* as a placement's, or its `x` on the road; brought within its limits */
} ObjectPlace;

ObjectPlace object_place_of(const LapObject *object);
/* On the road, in the middle of the nearest lane. Any other place stays as it is. */
ObjectPlace object_place_in_lane(const Lap *lap, ObjectPlace place);
/* Whether the kind is made to stand on the road, and so goes there unless it is put elsewhere. */
gboolean kind_is_for_road(const Theme *theme, const char *kind);

/* At the first free place in view of the car. */
void command_place_object(EditorDocument *document, const char *kind);
/* The same, as part of a larger edit, which gives the track this theme. */
void edit_place_object(Edit *edit, EditorDocument *document, const Theme *theme, const char *kind);
/* Selects it; the car stays. */
void command_drop_object(EditorDocument *document, const char *kind, ObjectPlace place);
/*
 * `grabbed` is a copy made when the drag began. A row moves as a whole, into another section if
 * need be, and so do many selected objects. See editor_document_begin() for `continues`.
 */
void command_move_object(EditorDocument *document, const LapObject *grabbed, ObjectPlace to,
                         gboolean continues);

/* These act on the selected placement. Removing takes many selected objects too. */
void command_duplicate_placement(EditorDocument *document);
void command_remove_placement(EditorDocument *document);
void command_set_kind(EditorDocument *document, const char *kind);

/* NULL unless the row or the scatter brush is in hand. */
const char *scenery_brush_kind(EditorDocument *document);
/* A drag along the road: paints a row, scatters or lays ground, on the side of `from`. */
void command_brush_stroke(EditorDocument *document, ObjectPlace from, ObjectPlace to,
                          gboolean continues);
/* Lays the brush's ground on that side of the whole section. */
void command_paint_ground_of_section(EditorDocument *document, ObjectPlace place);

/* These act on the selected sections. */
void command_paint_sections(EditorDocument *document);
void command_clear_sections(EditorDocument *document);
void command_mark_selected_bends(EditorDocument *document);
/* Each starts on the right, or on the left if it is there already. */
void command_add_slalom(EditorDocument *document);
void command_add_roadworks(EditorDocument *document);

void command_mark_all_bends(EditorDocument *document);
