#include "editor/track/track-commands.h"

void command_rename(EditorDocument *document, const char *name)
{
    Edit edit = editor_document_begin(document, "rename the track", TRUE);
    g_free(edit.track->name);
    edit.track->name = g_strdup(name);
    editor_document_commit(document, edit);
}
