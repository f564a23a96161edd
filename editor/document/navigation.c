#include "editor/document/navigation.h"

void command_go_to(EditorDocument *document, Selection selection)
{
    const Track *track = editor_document_track(document);
    int segment = track_section_start(track, selection.section);
    if (selection.placement >= 0)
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

guint command_extend_selection(EditorDocument *document, int steps)
{
    Selection selection = editor_document_selection(document);
    int end = (int)selection.section, n = (int)editor_document_track(document)->sections->len;
    int outwards = end + 1 < n && selection_has_section(&selection, end + 1) ? 1 : -1;
    while (end + outwards >= 0 && end + outwards < n &&
           selection_has_section(&selection, end + outwards))
        end += outwards;
    end = CLAMP(end + steps, 0, n - 1);
    command_select_section(document, end, SELECT_UP_TO);
    return end;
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
