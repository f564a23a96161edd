#include "editor/road/section-commands.h"

#include "editor/document/navigation.h"

#define NEW_SECTION_LENGTH 40

void command_add_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "add a section", FALSE);
    int room = TRACK_MAX_SEGMENTS - track_n_segments(edit.track);
    edit.selection = selection_of(edit.selection.section + 1, NO_PLACEMENT);
    track_insert_section(edit.track, edit.selection.section, CLAMP(room, 1, NEW_SECTION_LENGTH));
    if (editor_document_commit(document, edit))
        command_go_to(document, edit.selection);
}

void command_remove_section(EditorDocument *document)
{
    Edit edit = editor_document_begin(document, "remove the section", FALSE);
    g_array_remove_index(edit.track->sections, edit.selection.section);
    edit.selection.section = MIN(edit.selection.section, edit.track->sections->len - 1);
    edit.selection.placement = NO_PLACEMENT;
    editor_document_commit(document, edit);
}

static void move_section(EditorDocument *document, int places)
{
    int from = editor_document_selection(document).section, to = from + places;
    if (to < 0 || to >= (int)editor_document_track(document)->sections->len)
        return;
    Edit edit = editor_document_begin(document, "move the section", FALSE);
    track_move_section(edit.track, from, to);
    edit.selection.section = to;
    editor_document_commit(document, edit);
}

void command_move_section_earlier(EditorDocument *document)
{
    move_section(document, -1);
}

void command_move_section_later(EditorDocument *document)
{
    move_section(document, 1);
}
