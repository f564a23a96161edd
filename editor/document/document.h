/*
 * The open track with its theme, built game, history, selection and playhead. It knows no widgets.
 *
 * Signals:
 *   changed(guint changes)     a set of DocumentChange
 *   notice(const char *text)   why an edit was refused, or what else it had to change
 */
#pragma once

#include "editor/document/history.h"
#include "editor/document/loaded-track.h"
#include "editor/document/theme-places.h"
#include "engine/base/output.h"
#include "engine/next/next.h"

typedef enum {
    CHANGED_TRACK = 1 << 0, /* and with it the lap, the game and the history */
    CHANGED_THEME = 1 << 1,
    CHANGED_SELECTION = 1 << 2,
    CHANGED_FILE = 1 << 3,
    CHANGED_PLAYHEAD = 1 << 4,
    CHANGED_BY_SEEK = 1 << 5, /* the playhead jumped, and the car must follow */
    CHANGED_REFUSED = 1 << 6, /* nothing did, so controls must show the old values again */
    CHANGED_TIMING = 1 << 7,
    CHANGED_LOOP = 1 << 8,
    CHANGED_TOOL = 1 << 9, /* see brush.h */
    CHANGED_ALL = (1 << 10) - 1,
} DocumentChange;

#define EDITOR_TYPE_DOCUMENT (editor_document_get_type())
G_DECLARE_FINAL_TYPE(EditorDocument, editor_document, EDITOR, DOCUMENT, GObject)

/* Holds the starter circuit. */
EditorDocument *editor_document_new(void);
/* Takes `loaded`. */
EditorDocument *editor_document_new_from(LoadedTrack *loaded);

/* Files. A failure leaves the document as it was. */

typedef enum {
    FILE_AS_LEFT,
    FILE_CHANGED, /* by another program */
    FILE_GONE,
} FileState;

/* Takes `loaded`, and starts a new history. */
void editor_document_replace(EditorDocument *self, LoadedTrack *loaded);
gboolean editor_document_open(EditorDocument *self, const char *path, GError **error);
/* Brings the theme into the file's folder, and gives notice if that takes a copy. */
gboolean editor_document_save(EditorDocument *self, const char *path, OutputFlags flags,
                              GError **error);
/* Reads the file again, as a step that can be undone. */
gboolean editor_document_reload(EditorDocument *self, GError **error);
/* NULL until it is opened or saved. */
const char *editor_document_path(EditorDocument *self);
/* Compares the file with what was last read or written. */
FileState editor_document_check_file(EditorDocument *self);
/* As last checked. */
FileState editor_document_file_state(EditorDocument *self);
/* Since the file was last read or written. */
gboolean editor_document_has_edits(EditorDocument *self);
/* It has edits, or its file no longer holds it. */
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
/* Says "Cannot LABEL: CAUSE", and has the controls show the old values again. */
void editor_document_refuse(EditorDocument *self, const char *label, const GError *error);
void editor_document_notice(EditorDocument *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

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
