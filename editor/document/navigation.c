#include "editor/document/navigation.h"

void command_go_to(EditorDocument *document, Selection selection)
{
    const Track *track = editor_document_track(document);
    int segment = track_section_start(track, selection.section);
    if (selection.placement != NO_PLACEMENT)
        segment +=
            section_placement(track_section(track, selection.section), selection.placement)->at -
            VIEWING_DISTANCE;
    editor_document_select(document, selection);
    editor_document_seek(document, segment);
}

void command_go_to_object(EditorDocument *document, const LapObject *object)
{
    editor_document_select(document, selection_of(object->section, (int)object->placement));
    editor_document_seek(document, (int)object->segment - VIEWING_DISTANCE);
}

void command_go_to_segment(EditorDocument *document, guint segment)
{
    const Lap *lap = editor_document_lap(document);
    guint section = lap->segments[lap_segment_at(lap, segment)].section;
    editor_document_select(document, selection_of(section, NO_PLACEMENT));
    editor_document_seek(document, segment);
}

void command_select_section(EditorDocument *document, guint section, SelectMode mode)
{
    editor_document_select(
        document, selection_with_section(editor_document_selection(document), section, mode));
}

void command_select_all(EditorDocument *document)
{
    editor_document_select(document,
                           selection_of_run(0, editor_document_track(document)->sections->len));
}

static void step_section(EditorDocument *document, int step)
{
    guint n = editor_document_track(document)->sections->len;
    guint section = (editor_document_selection(document).section + n + step) % n;
    command_go_to(document, selection_of(section, NO_PLACEMENT));
}

void command_go_to_previous_section(EditorDocument *document)
{
    step_section(document, -1);
}

void command_go_to_next_section(EditorDocument *document)
{
    step_section(document, 1);
}
