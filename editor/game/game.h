/*
 * The open game file, with what its last build found and what the preview is to show. It always has
 * a path, and is kept whole whichever of its files are missing. It knows no widgets.
 */
#pragma once

#include "editor/document/draft.h"
#include "editor/game/report.h"

#define GAME_NOUN "Game"
#define GAME_TYPE "Games"
#define GAME_SUFFIX "chicane-game"

typedef enum {
    CHANGED_REPORT = CHANGED_FIRST_FREE << 0,
    CHANGED_SHOWING = CHANGED_FIRST_FREE << 1,
    CHANGED_AUDITION = CHANGED_FIRST_FREE << 2,
} GameChange;

#define EDITOR_TYPE_GAME (editor_game_get_type())
G_DECLARE_FINAL_TYPE(EditorGame, editor_game, EDITOR, GAME, EditorFile)

/* Both read nothing that the game names. Errors read "FILE: PLACE: CAUSE". */
EditorGame *editor_game_open(const char *path, GError **error);
EditorGame *editor_game_recover(const Draft *draft, GError **error);

/* These last until the next change. */
const GameFile *editor_game_file(EditorGame *self);
const char *editor_game_folder(EditorGame *self);

/*
 * Takes an edited copy of the file, or refuses it with a notice. `label` and `continues` are as for
 * editor_document_begin().
 */
gboolean editor_game_commit(EditorGame *self, GameFile *edited, const char *label,
                            gboolean continues);
gboolean editor_game_set_text(EditorGame *self, Slot slot, const char *text, const char *label,
                              gboolean continues);

/* NULL before the first build. It may be of the file as it was a moment ago. */
Report *editor_game_report(EditorGame *self);
/* Takes it. */
void editor_game_set_report(EditorGame *self, Report *report);

Showing editor_game_showing(EditorGame *self);
void editor_game_show(EditorGame *self, Showing showing);
/* With the same track and car. */
void editor_game_show_view(EditorGame *self, View view);

/* Has the preview play a tune, under a name by which its row knows it. NULL for both stops it. */
void editor_game_audition(EditorGame *self, const char *name, Tune *tune);
const char *editor_game_audition_name(EditorGame *self);
Tune *editor_game_audition_tune(EditorGame *self);

gboolean game_lists_track(const GameFile *file, const char *folder, const char *track_path);
