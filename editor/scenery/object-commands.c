#include "editor/scenery/object-commands.h"

#include "editor/document/navigation.h"

#define PLACES_TO_TRY 16

static gboolean place_is_free(const Lap *lap, guint segment, gboolean left)
{
    for (guint i = 0; i < lap->n_objects; i++)
        if (lap->objects[i].segment == segment && lap->objects[i].left == left)
            return FALSE;
    return TRUE;
}

void command_place_object(EditorDocument *document, const char *kind)
{
    const Lap *lap = editor_document_lap(document);
    double nearest = editor_document_playhead(document) + VIEWING_DISTANCE;
    guint segment = 0;
    gboolean left = FALSE;
    for (int place = 0; place < PLACES_TO_TRY; place++) {
        int further = place / 2;
        segment = lap_segment_at(lap, nearest + further);
        left = place % 2;
        if (place_is_free(lap, segment, left))
            break;
    }

    Edit edit = editor_document_begin(document, "place an object", FALSE);
    guint index = lap->segments[segment].section;
    Section *section = track_section(edit.track, index);
    edit.selection = selection_of(index, (int)section->placements->len);
    Placement *placement = section_add_placement(section, kind);
    placement->at = segment - track_section_start(edit.track, index);
    placement->side = left ? SIDE_LEFT : SIDE_RIGHT;
    editor_document_commit(document, edit);
}

void command_remove_placement(EditorDocument *document)
{
    if (editor_document_selection(document).placement == NO_PLACEMENT)
        return;
    Edit edit = editor_document_begin(document, "remove the object", FALSE);
    GArray *placements = track_section(edit.track, edit.selection.section)->placements;
    g_array_remove_index(placements, edit.selection.placement);
    edit.selection.placement = MIN(edit.selection.placement, (int)placements->len - 1);
    editor_document_commit(document, edit);
}

void command_set_kind(EditorDocument *document, const char *kind)
{
    if (editor_document_selection(document).placement == NO_PLACEMENT)
        return;
    Edit edit = editor_document_begin(document, "change the kind", FALSE);
    const Section *section = track_section(edit.track, edit.selection.section);
    placement_set_kind(section_placement(section, edit.selection.placement), kind);
    editor_document_commit(document, edit);
}
