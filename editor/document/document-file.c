/* The document and its file. */
#include "editor/document/document-private.h"

#include "editor/document/theme-copy.h"
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"

#include <string.h>

static void mark_saved(EditorDocument *self, const char *path, const char *checksum)
{
    editor_file_mark_saved(EDITOR_FILE(self), path, checksum);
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
    document_adopt(self, g_steal_pointer(&loaded->build));
    g_autofree char *text = document_history_text(self);
    editor_file_start(EDITOR_FILE(self), text, loaded->path, loaded->checksum, loaded->unsaved);
    self->history = editor_file_history(EDITOR_FILE(self));
    g_clear_pointer(&self->before_open_step, track_free);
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
    if (!theme_copy_plan(&copy, self->themes, track->theme, editor_document_path(self), absolute,
                         error))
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

    g_autofree char *folder = track_folder(absolute);
    theme_places_move(self->themes, folder, old_name, copy.name);
    guint changes = renamed ? document_adopt(self, g_steal_pointer(&renamed)) : 0;
    g_autofree char *text = track_to_text(track);
    g_autofree char *checksum = text_checksum(text);
    mark_saved(self, absolute, checksum);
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
    g_autoptr(Track) track = track_load_with_checksum(editor_document_path(self), &checksum, error);
    if (!track)
        return FALSE;
    g_autofree char *written = track->theme;
    g_autofree char *folder = theme_folder_of_track(editor_document_path(self), written);
    track->theme = theme_name_moved(written, folder, self->themes->folder);
    Build *build = document_build_anyway(self, track, error);
    if (!build)
        return FALSE;
    Selection before = self->selection;
    self->selection = selection_of(MIN(before.section, track->sections->len - 1), NO_PLACEMENT);
    guint changes = document_adopt(self, build);
    mark_linked(self, track->theme);
    g_autofree char *text = document_history_text(self);
    history_record(self->history, text, "reload the file", before, self->selection);
    mark_saved(self, editor_document_path(self), checksum);
    document_emit_changed(self, changes | CHANGED_FILE);
    return TRUE;
}

const char *editor_document_path(EditorDocument *self)
{
    return editor_file_path(EDITOR_FILE(self));
}

GPtrArray *editor_document_inputs(EditorDocument *self)
{
    GPtrArray *inputs = theme_input_files(self->build->track->theme, self->themes->folder);
    if (editor_document_path(self))
        g_ptr_array_add(inputs, g_strdup(editor_document_path(self)));
    return inputs;
}

gboolean editor_document_is_modified(EditorDocument *self)
{
    return editor_file_is_modified(EDITOR_FILE(self));
}

static const char *name_of(EditorFile *file)
{
    return editor_document_track(EDITOR_DOCUMENT(file))->name;
}

static const char *folder_of(EditorFile *file)
{
    return editor_document_folder(EDITOR_DOCUMENT(file));
}

static char *to_text(EditorFile *file)
{
    return track_to_text(editor_document_track(EDITOR_DOCUMENT(file)));
}

static gboolean save(EditorFile *file, const char *path, OutputFlags flags, GError **error)
{
    return editor_document_save(EDITOR_DOCUMENT(file), path, flags, error);
}

static gboolean reload(EditorFile *file, GError **error)
{
    return editor_document_reload(EDITOR_DOCUMENT(file), error);
}

static void travel(EditorFile *file, HistoryDirection direction)
{
    editor_document_travel(EDITOR_DOCUMENT(file), direction);
}

void document_fill_file_class(EditorFileClass *klass)
{
    klass->noun = "Track";
    klass->plural = TRACK_TYPE;
    klass->suffix = TRACK_SUFFIX;
    klass->name = name_of;
    klass->folder = folder_of;
    klass->to_text = to_text;
    klass->save = save;
    klass->reload = reload;
    klass->travel = travel;
}
