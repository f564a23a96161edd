/* Shared by the files that make up the document. */
#pragma once

#include "editor/document/brush.h"
#include "editor/document/driven.h"
#include "editor/document/proposal.h"
#include "editor/document/threads.h"

/* See dragging.h. */
typedef struct {
    gboolean is_on, is_catching_up;
    Proposal *running; /* the thread's until it rings */
    GThread *thread;
    Doorbell *bell;
    gboolean is_wanted;
    Edit waiting; /* for the one that is running; it has no track if none is */
    gint64 start; /* of the running one */
    guint rest;   /* the timeout that the next one waits for */
} Dragging;

struct _EditorDocument {
    EditorFile parent;
    Build *build;
    ThemePlaces *themes;
    Theme *offered;          /* borrowed */
    History *history;        /* the parent's */
    Track *before_open_step; /* NULL unless the last step may still be amended */
    Selection selection;
    double playhead;
    NextTiming timing;
    guint loop_first, loop_length;
    Brush brush;
    Dragging dragging;
    DriveLog *drive_log;
    GQueue bakes;   /* the head has started, and its task keeps the document */
    guint n_tracks; /* that it has held, by which a bake knows that it is stale */
};

void document_fill_file_class(EditorFileClass *klass);
void document_emit_changed(EditorDocument *self, guint changes);
char *document_history_text(EditorDocument *self);
/* Takes the build. Returns what changed. */
guint document_adopt(EditorDocument *self, Build *build);
/* Builds any valid track, with stand-ins if it must. */
Build *document_build_anyway(EditorDocument *self, const Track *track, GError **error);
/* Takes or refuses an edit that has been worked out. */
gboolean document_accept(EditorDocument *self, Proposal *proposal);

/* Takes the edit's track. */
void dragging_put_off(EditorDocument *self, Edit edit);
/* What has been put off will not be taken. */
void dragging_drop(Dragging *dragging);
void dragging_clear(Dragging *dragging);
