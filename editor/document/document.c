#include "editor/document/document.h"

#include "editor/document/theme-path.h"

#include <gio/gio.h>
#include <string.h>

struct _EditorDocument {
    GObject parent;
    Track *track;
    Theme *theme;
    Game *game;
    char *path;
    char *theme_base; /* stays put through Save As, so theme paths in the history keep working */
    char *saved_text;
    History *history;
    gboolean last_step_open; /* to being amended */
    Selection selection;
    double playhead;
    NextTiming timing;
    guint loop_first, loop_length;
};

G_DEFINE_FINAL_TYPE(EditorDocument, editor_document, G_TYPE_OBJECT)

static guint changed_signal, notice_signal;

static void emit_changed(EditorDocument *self, guint changes)
{
    g_signal_emit(self, changed_signal, 0, changes);
}

/* Makes a copy of `track` the document's, if it builds. Returns what changed, or 0. */
static guint adopt(EditorDocument *self, const Track *track, Theme *theme, GError **error)
{
    Game *game = theme ? game_build(track, theme, NULL, error) : NULL;
    if (!game)
        return 0;
    guint changes = CHANGED_TRACK | CHANGED_SELECTION | (theme != self->theme ? CHANGED_THEME : 0);
    g_clear_pointer(&self->game, game_unref);
    g_clear_pointer(&self->theme, theme_unref);
    g_clear_pointer(&self->track, track_free);
    self->game = game;
    self->theme = theme_ref(theme);
    self->track = track_copy(track);
    if (self->playhead >= track_n_segments(track))
        self->playhead = 0;
    if (MAX(self->loop_first + 1, self->loop_length) > track_n_segments(track)) {
        self->loop_first = self->loop_length = 0;
        changes |= CHANGED_LOOP;
    }
    return changes;
}

static void mark_saved(EditorDocument *self, const char *path)
{
    char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(self->path);
    self->path = absolute;
    g_free(self->saved_text);
    self->saved_text = g_strdup(history_text(self->history));
    self->last_step_open = FALSE;
}

static gboolean start_afresh(EditorDocument *self, const Track *track, const char *path,
                             GError **error)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : g_get_current_dir();
    /* Baking takes time, and a stock theme cannot have changed on disk. */
    gboolean same_stock = self->track && theme_stock_index(track->theme) >= 0 &&
                          strcmp(track->theme, self->track->theme) == 0;
    g_autoptr(Theme) theme =
        same_stock ? theme_ref(self->theme) : theme_load(track->theme, folder, error);
    if (!theme)
        g_prefix_error(error, "theme: ");
    if (!adopt(self, track, theme, error))
        return FALSE;

    g_autofree char *text = track_to_text(track);
    g_clear_pointer(&self->history, history_free);
    self->history = history_new(text);
    g_free(self->theme_base);
    self->theme_base = g_canonicalize_filename(folder, NULL);
    self->selection = selection_of(0, NO_PLACEMENT);
    self->playhead = 0;
    self->loop_first = self->loop_length = 0;
    mark_saved(self, path);
    emit_changed(self, CHANGED_ALL);
    return TRUE;
}

/* For text that the editor itself made. */
static Track *parse_own_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    Track *track = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    return track;
}

void editor_document_reset(EditorDocument *self)
{
    g_autoptr(GBytes) text =
        g_resources_lookup_data(EDITOR_RESOURCES "/document/starter.chicane", 0, NULL);
    g_autoptr(Track) track = parse_own_text(g_bytes_get_data(text, NULL));
    g_autoptr(GError) error = NULL;
    start_afresh(self, track, NULL, &error);
    g_assert_no_error(error);
}

gboolean editor_document_open(EditorDocument *self, const char *path, GError **error)
{
    g_autoptr(Track) track = track_load(path, error);
    if (!track)
        return FALSE;
    if (start_afresh(self, track, path, error))
        return TRUE;
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", shown);
    return FALSE;
}

gboolean editor_document_save(EditorDocument *self, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(Track) track = track_copy(self->track);
    g_free(track->theme);
    track->theme = theme_path_rebase(self->track->theme, self->theme_base, folder);
    if (!track_save(track, path, error))
        return FALSE;
    mark_saved(self, path);
    emit_changed(self, CHANGED_FILE);
    return TRUE;
}

const char *editor_document_path(EditorDocument *self)
{
    return self->path;
}

gboolean editor_document_is_modified(EditorDocument *self)
{
    return strcmp(self->saved_text, history_text(self->history)) != 0;
}

const Track *editor_document_track(EditorDocument *self)
{
    return self->track;
}

const Lap *editor_document_lap(EditorDocument *self)
{
    return game_lap(self->game);
}

Theme *editor_document_theme(EditorDocument *self)
{
    return self->theme;
}

Game *editor_document_game(EditorDocument *self)
{
    return self->game;
}

Theme *editor_document_find_theme(EditorDocument *self, const char *name, GError **error)
{
    if (strcmp(name, self->track->theme) == 0)
        return theme_ref(self->theme);
    return theme_load(name, self->theme_base, error);
}

const char *editor_document_theme_base(EditorDocument *self)
{
    return self->theme_base;
}

gboolean editor_document_reload_theme(EditorDocument *self, GError **error)
{
    g_autoptr(Track) track = track_copy(self->track);
    g_autoptr(Theme) theme = theme_load(track->theme, self->theme_base, error);
    guint changes = adopt(self, track, theme, error);
    if (changes)
        emit_changed(self, changes);
    return changes != 0;
}

void editor_document_notice(EditorDocument *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_signal_emit(self, notice_signal, 0, text);
}

/* The user is looking at the place, so a leading `sections[3].curve: ` would only be noise. */
static const char *without_place(const char *message)
{
    const char *space = strchr(message, ' ');
    return space && space > message && space[-1] == ':' ? space + 1 : message;
}

static guint adopt_or_refuse(EditorDocument *self, const Track *track, const char *label)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Theme) theme = editor_document_find_theme(self, track->theme, &error);
    guint changes = adopt(self, track, theme, &error);
    if (error) {
        editor_document_notice(self, "Cannot %s: %s", label, without_place(error->message));
        emit_changed(self, CHANGED_REFUSED);
    }
    return changes;
}

Edit editor_document_begin(EditorDocument *self, const char *label, gboolean continues)
{
    Edit edit = {.selection = self->selection, .label = label};
    edit.amends = continues && self->last_step_open &&
                  g_strcmp0(history_label(self->history, HISTORY_UNDO), label) == 0;
    if (edit.amends) {
        g_autofree char *text = history_peek(self->history, HISTORY_UNDO, &edit.selection);
        edit.track = parse_own_text(text);
    } else {
        edit.track = track_copy(self->track);
        self->last_step_open = FALSE;
    }
    return edit;
}

gboolean editor_document_commit(EditorDocument *self, Edit edit)
{
    g_autoptr(Track) track = edit.track;
    if (track_equal(track, self->track)) {
        editor_document_select(self, edit.selection);
        return TRUE;
    }
    guint changes = adopt_or_refuse(self, track, edit.label);
    if (!changes)
        return FALSE;
    if (edit.amends)
        history_drop_last(self->history);
    g_autofree char *text = track_to_text(track);
    self->last_step_open =
        history_record(self->history, text, edit.label, self->selection, edit.selection);
    self->selection = edit.selection;
    emit_changed(self, changes);
    return TRUE;
}

const char *editor_document_history_label(EditorDocument *self, HistoryDirection direction)
{
    return history_label(self->history, direction);
}

static void travel(EditorDocument *self, HistoryDirection direction, gboolean forget)
{
    Selection selection;
    g_autofree char *text = history_peek(self->history, direction, &selection);
    g_autoptr(Track) track = parse_own_text(text);
    guint changes = adopt_or_refuse(self, track, direction == HISTORY_UNDO ? "undo" : "redo");
    if (!changes)
        return;
    if (forget)
        history_drop_last(self->history);
    else
        history_move(self->history, direction);
    self->last_step_open = FALSE;
    self->selection = selection;
    emit_changed(self, changes);
}

void editor_document_travel(EditorDocument *self, HistoryDirection direction)
{
    if (history_label(self->history, direction))
        travel(self, direction, FALSE);
}

void editor_document_cancel_step(EditorDocument *self)
{
    if (self->last_step_open)
        travel(self, HISTORY_UNDO, TRUE);
}

Selection editor_document_selection(EditorDocument *self)
{
    return self->selection;
}

void editor_document_select(EditorDocument *self, Selection selection)
{
    g_return_if_fail(selection.section < self->track->sections->len);
    if (selection_equal(&selection, &self->selection))
        return;
    self->selection = selection;
    self->last_step_open = FALSE;
    emit_changed(self, CHANGED_SELECTION);
}

double editor_document_playhead(EditorDocument *self)
{
    return self->playhead;
}

void editor_document_seek(EditorDocument *self, int segment)
{
    self->playhead = lap_segment_at(editor_document_lap(self), segment);
    emit_changed(self, CHANGED_PLAYHEAD | CHANGED_BY_SEEK);
}

void editor_document_follow_car(EditorDocument *self, double position)
{
    if (position == self->playhead)
        return;
    self->playhead = position;
    emit_changed(self, CHANGED_PLAYHEAD);
}

NextTiming editor_document_timing(EditorDocument *self)
{
    return self->timing;
}

void editor_document_set_timing(EditorDocument *self, NextTiming timing)
{
    if (timing == self->timing)
        return;
    self->timing = timing;
    emit_changed(self, CHANGED_TIMING);
}

void editor_document_loop(EditorDocument *self, guint *first_segment, guint *n_segments)
{
    *first_segment = self->loop_first;
    *n_segments = self->loop_length;
}

void editor_document_set_loop(EditorDocument *self, guint first_segment, guint n_segments)
{
    const Lap *lap = editor_document_lap(self);
    self->loop_first = n_segments ? lap_segment_at(lap, first_segment) : 0;
    self->loop_length = MIN(n_segments, lap->n_segments);
    emit_changed(self, CHANGED_LOOP);
}

static void editor_document_finalize(GObject *object)
{
    EditorDocument *self = EDITOR_DOCUMENT(object);
    g_clear_pointer(&self->game, game_unref);
    g_clear_pointer(&self->theme, theme_unref);
    g_clear_pointer(&self->track, track_free);
    g_clear_pointer(&self->history, history_free);
    g_free(self->path);
    g_free(self->theme_base);
    g_free(self->saved_text);
    G_OBJECT_CLASS(editor_document_parent_class)->finalize(object);
}

static void editor_document_class_init(EditorDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_document_finalize;
    changed_signal = g_signal_new("changed", EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    notice_signal = g_signal_new("notice", EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void editor_document_init(EditorDocument *self)
{
    editor_document_reset(self);
}

EditorDocument *editor_document_new(void)
{
    return g_object_new(EDITOR_TYPE_DOCUMENT, NULL);
}
