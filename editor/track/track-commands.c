#include "editor/track/track-commands.h"

void command_locate_theme(EditorDocument *document, const char *folder)
{
    Edit edit = editor_document_begin(document, "locate the theme", FALSE);
    g_free(edit.track->theme);
    edit.track->theme = theme_name_at(folder, editor_document_folder(document));
    editor_document_commit(document, edit);
}

void command_keep_stand_ins(EditorDocument *document)
{
    const Build *build = editor_document_build(document);
    Edit edit = editor_document_begin(document, "keep the stand-ins", FALSE);
    track_free(edit.track);
    edit.track = track_copy(build_played_track(build));
    if (build->theme_error) {
        g_free(edit.track->theme);
        edit.track->theme = g_strdup(STAND_IN_THEME);
    }
    editor_document_commit(document, edit);
}
