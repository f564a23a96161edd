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
