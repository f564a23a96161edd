#include "editor/document/document-private.h"

#include "editor/document/history-text.h"
#include "editor/document/theme-copy.h"
#include "editor/document/theme-text.h"

#include <string.h>

G_DEFINE_FINAL_TYPE(EditorDocument, editor_document, EDITOR_TYPE_FILE)

static guint driven_signal;

void document_emit_changed(EditorDocument *self, guint changes)
{
    editor_file_emit_changed(EDITOR_FILE(self), changes);
}

char *document_history_text(EditorDocument *self)
{
    const Track *track = self->build->track;
    return history_text_new(track, self->build->section_texts,
                            theme_places_number(self->themes, track->theme));
}

static Track *track_from_history(EditorDocument *self, const char *text)
{
    Track *track = track_from_own_text(text);
    g_autofree char *number = track->theme;
    const ThemePlace *place = self->themes->places->pdata[g_ascii_strtoull(number, NULL, 10)];
    track->theme = g_strdup(place->name);
    return track;
}

guint document_adopt(EditorDocument *self, Build *build)
{
    guint changes = CHANGED_TRACK | CHANGED_SELECTION;
    if (!self->build || build->theme != self->build->theme ||
        strcmp(build->track->theme, self->build->track->theme) != 0)
        changes |= CHANGED_THEME;
    if (!self->dragging.is_catching_up)
        dragging_drop(&self->dragging);
    g_clear_pointer(&self->build, build_free);
    self->build = build;
    self->offered = NULL;
    guint n_segments = track_n_segments(build->track);
    if (self->playhead >= n_segments)
        self->playhead = 0;
    if (MAX(self->loop_first + 1, self->loop_length) > n_segments) {
        self->loop_first = self->loop_length = 0;
        changes |= CHANGED_LOOP;
    }
    return changes;
}

static gboolean is_current_theme(EditorDocument *self, const char *name)
{
    return strcmp(name, self->build->track->theme) == 0;
}

Build *document_build_anyway(EditorDocument *self, const Track *track, GError **error)
{
    Build *build =
        is_current_theme(self, track->theme)
            ? build_new(self->build, track, self->build->theme, self->build->theme_error, NULL)
            : NULL;
    return build ? build : build_with_any_theme(track, self->themes->folder, error);
}

const Build *editor_document_build(EditorDocument *self)
{
    return self->build;
}

const Track *editor_document_track(EditorDocument *self)
{
    return self->build->track;
}

const Lap *editor_document_lap(EditorDocument *self)
{
    return game_lap(self->build->game);
}

Theme *editor_document_theme(EditorDocument *self)
{
    return self->build->theme;
}

Game *editor_document_game(EditorDocument *self)
{
    return self->build->game;
}

Theme *editor_document_find_theme(EditorDocument *self, const char *name, GError **error)
{
    if (self->offered)
        return theme_ref(self->offered);
    if (is_current_theme(self, name))
        return theme_ref(self->build->theme);
    return build_load_theme(name, self->themes->folder, error);
}

void editor_document_offer_theme(EditorDocument *self, Theme *theme)
{
    self->offered = theme;
}

ThemePlaces *editor_document_themes(EditorDocument *self)
{
    return self->themes;
}

Brush *editor_document_brush(EditorDocument *self)
{
    return &self->brush;
}

void editor_document_take_tool(EditorDocument *self, Tool tool)
{
    self->brush.tool = tool;
    document_emit_changed(self, CHANGED_TOOL);
}

const char *editor_document_folder(EditorDocument *self)
{
    return self->themes->folder;
}

gboolean editor_document_reload_theme(EditorDocument *self, GError **error)
{
    const Track *track = self->build->track;
    g_autoptr(Theme) theme = self->offered
                                 ? theme_ref(self->offered)
                                 : build_load_theme(track->theme, self->themes->folder, error);
    Build *build = theme ? build_new(self->build, track, theme, NULL, error) : NULL;
    if (build)
        document_emit_changed(self, document_adopt(self, build) | CHANGED_THEME);
    return build != NULL;
}

void editor_document_refuse(EditorDocument *self, const char *label, const GError *error)
{
    editor_file_refuse(EDITOR_FILE(self), label, error);
}

Edit editor_document_begin(EditorDocument *self, const char *label, gboolean continues)
{
    Edit edit = {.selection = self->selection, .label = label};
    edit.amends = continues && self->before_open_step &&
                  g_strcmp0(history_label(self->history, HISTORY_UNDO), label) == 0;
    if (edit.amends) {
        edit.selection = history_selection(self->history, HISTORY_UNDO);
        edit.track = track_copy(self->before_open_step);
    } else {
        edit.track = track_copy(self->build->track);
        g_clear_pointer(&self->before_open_step, track_free);
    }
    return edit;
}

gboolean document_accept(EditorDocument *self, Proposal *proposal)
{
    const Edit *edit = &proposal->edit;
    if (proposal->error) {
        editor_document_refuse(self, edit->label, proposal->error);
        return FALSE;
    }
    if (!proposal->build) {
        editor_document_select(self, edit->selection);
        return TRUE;
    }
    if (!edit->amends) {
        g_clear_pointer(&self->before_open_step, track_free);
        self->before_open_step = track_copy(self->build->track);
    }
    guint changes = document_adopt(self, g_steal_pointer(&proposal->build));
    g_autofree char *text = document_history_text(self);
    const char *const *amended =
        edit->amends ? history_theme_texts(self->history, HISTORY_UNDO) : NULL;
    g_autofree char *theme_before = g_strdup(amended ? amended[HISTORY_UNDO] : edit->theme_before);
    Selection before = edit->amends ? history_drop_last(self->history) : self->selection;
    if (edit->theme_after)
        history_record_with_theme(self->history, text, edit->label, before, edit->selection,
                                  theme_before, edit->theme_after);
    else if (!history_record(self->history, text, edit->label, before, edit->selection))
        g_clear_pointer(&self->before_open_step, track_free);
    self->selection = edit->selection;
    document_emit_changed(self, changes);
    return TRUE;
}

gboolean editor_document_commit(EditorDocument *self, Edit edit)
{
    if (edit.selection.placement == MANY_OBJECTS && !edit.selects_objects)
        edit.selection.placement = NO_PLACEMENT;
    if (self->dragging.is_on && edit.amends && !self->offered) {
        dragging_put_off(self, edit);
        return TRUE;
    }
    dragging_drop(&self->dragging);
    g_autoptr(Proposal) proposal = proposal_new(self, edit);
    threads_hold_back();
    proposal_work_out(proposal);
    threads_let_go();
    return document_accept(self, proposal);
}

const char *editor_document_history_label(EditorDocument *self, HistoryDirection direction)
{
    return history_label(self->history, direction);
}

/* For a step that changed the theme's file. Its theme is that of the track after it. */
static Build *build_with_theme_revised(EditorDocument *self, const Track *track,
                                       const char *const *texts, HistoryDirection direction,
                                       GError **error)
{
    const char *name = (direction == HISTORY_UNDO ? self->build->track : track)->theme;
    g_autoptr(GError) failure = NULL;
    if (!theme_text_revise(name, self->themes->folder, texts[!direction], texts[direction],
                           &failure))
        editor_document_notice(self, "The theme stays as it is: %s", failure->message);
    theme_copy_complete(self->themes, name);
    return build_with_any_theme(track, self->themes->folder, error);
}

static void travel(EditorDocument *self, HistoryDirection direction, gboolean forget)
{
    Selection selection;
    g_autofree char *text = history_peek(self->history, direction, &selection);
    g_autoptr(Track) track = track_from_history(self, text);
    g_autoptr(GError) error = NULL;
    const char *const *texts = history_theme_texts(self->history, direction);
    Build *build = texts ? build_with_theme_revised(self, track, texts, direction, &error)
                         : document_build_anyway(self, track, &error);
    if (!build) {
        editor_document_refuse(self, direction == HISTORY_UNDO ? "undo" : "redo", error);
        return;
    }
    guint changes = document_adopt(self, build);
    if (forget)
        history_drop_last(self->history);
    else
        history_move(self->history, direction);
    g_clear_pointer(&self->before_open_step, track_free);
    self->selection = selection;
    document_emit_changed(self, changes);
}

void editor_document_travel(EditorDocument *self, HistoryDirection direction)
{
    if (history_label(self->history, direction))
        travel(self, direction, FALSE);
}

void editor_document_cancel_step(EditorDocument *self)
{
    if (self->before_open_step)
        travel(self, HISTORY_UNDO, TRUE);
}

Selection editor_document_selection(EditorDocument *self)
{
    return self->selection;
}

void editor_document_select(EditorDocument *self, Selection selection)
{
    g_return_if_fail(selection.section < self->build->track->sections->len);
    if (selection_equal(&selection, &self->selection))
        return;
    self->selection = selection;
    g_clear_pointer(&self->before_open_step, track_free);
    document_emit_changed(self, CHANGED_SELECTION);
}

double editor_document_playhead(EditorDocument *self)
{
    return self->playhead;
}

void editor_document_seek(EditorDocument *self, int segment)
{
    self->playhead = lap_segment_at(editor_document_lap(self), segment);
    document_emit_changed(self, CHANGED_PLAYHEAD | CHANGED_BY_SEEK);
}

void editor_document_follow_car(EditorDocument *self, double position)
{
    if (position == self->playhead)
        return;
    self->playhead = position;
    document_emit_changed(self, CHANGED_PLAYHEAD);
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
    document_emit_changed(self, CHANGED_TIMING);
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
    document_emit_changed(self, CHANGED_LOOP);
}

const DriveLog *editor_document_drive_log(EditorDocument *self)
{
    return self->drive_log;
}

void editor_document_set_drive_log(EditorDocument *self, DriveLog *log)
{
    g_clear_pointer(&self->drive_log, drive_log_free);
    self->drive_log = log;
    g_signal_emit(self, driven_signal, 0);
}

static void editor_document_finalize(GObject *object)
{
    EditorDocument *self = EDITOR_DOCUMENT(object);
    dragging_clear(&self->dragging);
    g_clear_pointer(&self->drive_log, drive_log_free);
    g_clear_pointer(&self->build, build_free);
    g_clear_pointer(&self->before_open_step, track_free);
    g_clear_pointer(&self->themes, theme_places_free);
    G_OBJECT_CLASS(editor_document_parent_class)->finalize(object);
}

static void editor_document_class_init(EditorDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = editor_document_finalize;
    document_fill_file_class(EDITOR_FILE_CLASS(klass));
    driven_signal = g_signal_new("driven", EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void editor_document_init(EditorDocument *self)
{
    self->brush = (Brush){.ground = g_intern_static_string("water"),
                          .spacing = 8,
                          .density = 15,
                          .side = SIDE_BOTH,
                          .reach = 14,
                          .offset = 100};
}

EditorDocument *editor_document_new_from(LoadedTrack *loaded)
{
    EditorDocument *self = g_object_new(EDITOR_TYPE_DOCUMENT, NULL);
    editor_document_replace(self, loaded);
    return self;
}

EditorDocument *editor_document_new(void)
{
    return editor_document_new_from(loaded_track_from_template(STARTER_TEMPLATE));
}
