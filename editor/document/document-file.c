/* The document and its file. */
#include "editor/document/document-private.h"
#include "editor/document/theme-path.h"

#include <stdlib.h>
#include <string.h>

/* Takes the checksum. */
static void mark_saved(EditorDocument *self, char *checksum)
{
    g_free(self->checksum);
    self->checksum = checksum;
    g_free(self->saved_text);
    self->saved_text = g_strdup(history_text(self->history));
    self->file_state = FILE_AS_LEFT;
    g_clear_pointer(&self->before_open_step, track_free);
}

void editor_document_replace(EditorDocument *self, LoadedTrack *loaded)
{
    g_autofree char *text = track_to_text(loaded->build->track);
    document_adopt(self, g_steal_pointer(&loaded->build));
    g_clear_pointer(&self->history, history_free);
    self->history = history_new(text);
    g_free(self->theme_base);
    self->theme_base = g_steal_pointer(&loaded->theme_base);
    g_free(self->path);
    self->path = g_steal_pointer(&loaded->path);
    mark_saved(self, g_steal_pointer(&loaded->checksum));
    if (loaded->unsaved)
        g_clear_pointer(&self->saved_text, g_free);
    loaded_track_free(loaded);
    self->selection = selection_of(0, NO_PLACEMENT);
    self->playhead = 0;
    self->loop_first = self->loop_length = 0;
    document_emit_changed(self, CHANGED_ALL);
}

gboolean editor_document_open(EditorDocument *self, const char *path, GError **error)
{
    LoadedTrack *loaded = loaded_track_from_file(path, error);
    if (loaded)
        editor_document_replace(self, loaded);
    return loaded != NULL;
}

static void rebase_theme(Track *track, const char *old_folder, const char *new_folder)
{
    g_autofree char *name = track->theme;
    track->theme = theme_path_rebase(name, old_folder, new_folder);
}

gboolean editor_document_save(EditorDocument *self, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autoptr(Track) track = track_copy(self->build->track);
    rebase_theme(track, self->theme_base, folder);
    if (!track_save(track, path, OUTPUT_DEFAULT, error))
        return FALSE;
    g_free(self->path);
    self->path = g_steal_pointer(&absolute);
    g_autofree char *text = track_to_text(track);
    mark_saved(self, track_text_checksum(text));
    document_emit_changed(self, CHANGED_FILE);
    return TRUE;
}

gboolean editor_document_reload(EditorDocument *self, GError **error)
{
    g_autofree char *checksum = NULL;
    g_autoptr(Track) track = track_load_with_checksum(self->path, &checksum, error);
    if (!track)
        return FALSE;
    g_autofree char *folder = g_path_get_dirname(self->path);
    rebase_theme(track, folder, self->theme_base);
    Build *build = document_build_anyway(self, track, error);
    if (!build)
        return FALSE;
    Selection before = self->selection;
    self->selection = selection_of(MIN(before.section, track->sections->len - 1), NO_PLACEMENT);
    guint changes = document_adopt(self, build);
    g_autofree char *text = track_to_text(track);
    history_record(self->history, text, "reload the file", before, self->selection);
    mark_saved(self, g_steal_pointer(&checksum));
    document_emit_changed(self, changes | CHANGED_FILE);
    return TRUE;
}

FileState editor_document_check_file(EditorDocument *self)
{
    if (!self->path)
        return FILE_AS_LEFT;
    g_autofree char *checksum = track_file_checksum(self->path);
    FileState state = g_file_test(self->path, G_FILE_TEST_EXISTS) ? FILE_CHANGED : FILE_GONE;
    if (checksum && g_strcmp0(checksum, self->checksum) == 0)
        state = FILE_AS_LEFT;
    if (state != self->file_state) {
        self->file_state = state;
        document_emit_changed(self, CHANGED_FILE);
    }
    return state;
}

FileState editor_document_file_state(EditorDocument *self)
{
    return self->file_state;
}

const char *editor_document_path(EditorDocument *self)
{
    return self->path;
}

gboolean editor_document_has_edits(EditorDocument *self)
{
    return g_strcmp0(self->saved_text, history_text(self->history)) != 0;
}

gboolean editor_document_is_modified(EditorDocument *self)
{
    return self->file_state != FILE_AS_LEFT || editor_document_has_edits(self);
}
