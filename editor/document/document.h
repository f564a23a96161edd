/* The open track with its theme, built game, selection and playhead. It knows no widgets. */
#pragma once

#include "editor/document/edited-file.h"
#include "editor/document/loaded-track.h"
#include "editor/document/theme-places.h"
#include "engine/next/next.h"

typedef enum {
    CHANGED_TRACK = CHANGED_CONTENTS, /* and with it the lap and the game */
    CHANGED_THEME = CHANGED_FIRST_FREE << 0,
    CHANGED_SELECTION = CHANGED_FIRST_FREE << 1,
    CHANGED_PLAYHEAD = CHANGED_FIRST_FREE << 2,
    CHANGED_BY_SEEK = CHANGED_FIRST_FREE << 3, /* the playhead jumped, and the car must follow */
    CHANGED_TIMING = CHANGED_FIRST_FREE << 4,
    CHANGED_LOOP = CHANGED_FIRST_FREE << 5,
    CHANGED_TOOL = CHANGED_FIRST_FREE << 6, /* see brush.h */
} DocumentChange;

#define EDITOR_TYPE_DOCUMENT (editor_document_get_type())
G_DECLARE_FINAL_TYPE(EditorDocument, editor_document, EDITOR, DOCUMENT, EditorFile)

/* Holds the starter circuit. */
EditorDocument *editor_document_new(void);
/* Takes `loaded`. */
EditorDocument *editor_document_new_from(LoadedTrack *loaded);

/* Files. A failure leaves the document as it was. */

/* Takes `loaded`, and starts a new history. */
void editor_document_replace(EditorDocument *self, LoadedTrack *loaded);
gboolean editor_document_open(EditorDocument *self, const char *path, GError **error);
/* Brings the theme into the file's folder, and gives notice if that takes a copy. */
gboolean editor_document_save(EditorDocument *self, const char *path, OutputFlags flags,
                              GError **error);
/* Reads the file again, as a step that can be undone. */
gboolean editor_document_reload(EditorDocument *self, GError **error);
/* These two, and the two that tell the user, are as in edited-file.h. */
const char *editor_document_path(EditorDocument *self);
gboolean editor_document_is_modified(EditorDocument *self);

/* Contents, which last until the next change. */

const Track *editor_document_track(EditorDocument *self);
/* Says what stands in for missing art. The lap, theme and game are those with the stand-ins. */
const Build *editor_document_build(EditorDocument *self);
const Lap *editor_document_lap(EditorDocument *self);
Theme *editor_document_theme(EditorDocument *self);
Game *editor_document_game(EditorDocument *self);
/* The theme that the track would have under this name. */
Theme *editor_document_find_theme(EditorDocument *self, const char *name, GError **error);
/* A theme loaded elsewhere, for the next commit or reload to use. Withdraw it after, with NULL. */
void editor_document_offer_theme(EditorDocument *self, Theme *theme);
ThemePlaces *editor_document_themes(EditorDocument *self);
/* Where the theme's relative name starts from; see track_folder(). */
const char *editor_document_folder(EditorDocument *self);
/* The paths of the track's file and its theme's. */
GPtrArray *editor_document_inputs(EditorDocument *self);
/* Reads the theme from disk again, with no undo step. A failure keeps the old art. */
gboolean editor_document_reload_theme(EditorDocument *self, GError **error);

/* Editing: change a copy, then commit it. */

typedef struct {
    Track *track;
    Selection selection;
    const char *label; /* completes "Cannot ...", as in "add a section" */
    gboolean amends;
    gboolean selects_objects; /* by their new numbers; any other edit ends such a selection */
    /* If the theme's file was changed with it, and undo is to take that back. Offer the theme. */
    const char *theme_before, *theme_after;
} Edit;

/*
 * An edit that `continues` the last one of the same label replaces it and starts from the track as
 * it was before it. A drag is then one step, and dragging back loses nothing.
 */
Edit editor_document_begin(EditorDocument *self, const char *label, gboolean continues);
/*
 * Takes the edit's track. One that cannot be built into a game is refused with a notice, as is one
 * that would bring in the first stand-ins.
 */
gboolean editor_document_commit(EditorDocument *self, Edit edit);
/* Takes back the last commit as if it had never been made, if an edit could still continue it. */
void editor_document_cancel_step(EditorDocument *self);
void editor_document_refuse(EditorDocument *self, const char *label, const GError *error);
#define editor_document_notice(self, ...) editor_file_notice(EDITOR_FILE(self), __VA_ARGS__)

/* NULL if there is no step that way. */
const char *editor_document_history_label(EditorDocument *self, HistoryDirection direction);
void editor_document_travel(EditorDocument *self, HistoryDirection direction);

/* Selection and playhead */

Selection editor_document_selection(EditorDocument *self);
void editor_document_select(EditorDocument *self, Selection selection);

/* In segments from the start line. */
double editor_document_playhead(EditorDocument *self);
/* Sends the car there. The segment may lie beyond either end of the lap. */
void editor_document_seek(EditorDocument *self, int segment);
/* Says where the car has driven to. */
void editor_document_follow_car(EditorDocument *self, double position);

/* How the track is played and measured. Neither is saved with it. */

NextTiming editor_document_timing(EditorDocument *self);
void editor_document_set_timing(EditorDocument *self, NextTiming timing);
/* The stretch that the car repeats, which may cross the line. 0 segments is none. */
void editor_document_loop(EditorDocument *self, guint *first_segment, guint *n_segments);
void editor_document_set_loop(EditorDocument *self, guint first_segment, guint n_segments);
