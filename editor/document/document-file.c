/* The document and its file. */
#include "editor/document/document-private.h"

#include "editor/document/theme-copy.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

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

static void mark_linked(EditorDocument *self, const char *theme)
{
    theme_places_get(self->themes, theme)->is_linked = !g_path_is_absolute(theme);
}

void editor_document_replace(EditorDocument *self, LoadedTrack *loaded)
{
    g_autofree char *folder = track_folder(loaded->path);
    g_clear_pointer(&self->themes, theme_places_free);
    self->themes = theme_places_new(folder);
    if (loaded->theme_is_linked)
        mark_linked(self, loaded->build->track->theme);
    self->n_tracks++;
    g_autofree char *text = document_history_text(self, loaded->build->track);
    document_adopt(self, g_steal_pointer(&loaded->build));
    g_clear_pointer(&self->history, history_free);
    self->history = history_new(text);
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

/* The art first, so that no track on disk ever lacks it. */
static gboolean write_track(const Track *track, const char *path, const ThemeCopy *copy,
                            OutputFlags flags, GError **error)
{
    if (!output_check(path, FILE_TRACK, flags, error) ||
        (copy->files && !file_changes_make(copy->files, copy->folder, error)))
        return FALSE;
    if (track_save(track, path, flags, error))
        return TRUE;
    if (copy->files)
        file_changes_take_back(copy->files, copy->folder);
    return FALSE;
}

gboolean editor_document_save(EditorDocument *self, const char *path, OutputFlags flags,
                              GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(Track) track = track_copy(self->build->track);
    g_auto(ThemeCopy) copy = {0};
    if (!theme_copy_plan(&copy, self->themes, track->theme, self->path, absolute, error))
        return FALSE;
    g_autofree char *old_name = track->theme;
    track->theme = g_strdup(copy.name);
    g_autoptr(Build) renamed = NULL;
    if (!g_str_equal(old_name, copy.name) &&
        !(renamed =
              build_new(self->build, track, self->build->theme, self->build->theme_error, error)))
        return FALSE;
    if (!write_track(track, absolute, &copy, flags, error))
        return FALSE;

    g_free(self->path);
    self->path = g_steal_pointer(&absolute);
    g_autofree char *folder = track_folder(self->path);
    theme_places_move(self->themes, folder, old_name, copy.name);
    guint changes = renamed ? document_adopt(self, g_steal_pointer(&renamed)) : 0;
    g_autofree char *text = track_to_text(track);
    mark_saved(self, track_text_checksum(text));
    document_emit_changed(self, changes | CHANGED_FILE);
    if (copy.folder) {
        g_autofree char *shown = g_filename_display_basename(copy.folder);
        editor_document_notice(self, "The track now uses a copy of its theme, in “%s” beside it",
                               shown);
    }
    return TRUE;
}

gboolean editor_document_reload(EditorDocument *self, GError **error)
{
    g_autofree char *checksum = NULL;
    g_autoptr(Track) track = track_load_with_checksum(self->path, &checksum, error);
    if (!track)
        return FALSE;
    g_autofree char *written = track->theme;
    g_autofree char *folder = theme_folder_of_track(self->path, written);
    track->theme = theme_name_moved(written, folder, self->themes->folder);
    Build *build = document_build_anyway(self, track, error);
    if (!build)
        return FALSE;
    Selection before = self->selection;
    self->selection = selection_of(MIN(before.section, track->sections->len - 1), NO_PLACEMENT);
    guint changes = document_adopt(self, build);
    mark_linked(self, track->theme);
    g_autofree char *text = document_history_text(self, track);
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

GPtrArray *editor_document_inputs(EditorDocument *self)
{
    GPtrArray *inputs = theme_input_files(self->build->track->theme, self->themes->folder);
    if (self->path)
        g_ptr_array_add(inputs, g_strdup(self->path));
    return inputs;
}

gboolean editor_document_has_edits(EditorDocument *self)
{
    return g_strcmp0(self->saved_text, history_text(self->history)) != 0;
}

gboolean editor_document_is_modified(EditorDocument *self)
{
    return self->file_state != FILE_AS_LEFT || editor_document_has_edits(self);
}
