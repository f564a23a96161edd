/*
 * What an open track and an open game share: a file, a history and a way to tell the user.
 *
 * Signals:
 *   changed(guint changes)     a set of FileChange, and of the subclass's own
 *   notice(const char *text)   why an edit was refused, or what else it had to change
 */
#pragma once

#include "editor/document/history.h"
#include "engine/base/output.h"

#include <glib-object.h>

typedef enum {
    CHANGED_CONTENTS = 1 << 0, /* and with them the history */
    CHANGED_FILE = 1 << 1,
    CHANGED_REFUSED = 1 << 2, /* nothing did, so controls must show the old values again */
    CHANGED_FIRST_FREE = 1 << 3,
    CHANGED_ALL = G_MAXINT,
} FileChange;

typedef enum {
    FILE_AS_LEFT,
    FILE_CHANGED, /* by another program */
    FILE_GONE,
} FileState;

#define EDITOR_TYPE_FILE (editor_file_get_type())
G_DECLARE_DERIVABLE_TYPE(EditorFile, editor_file, EDITOR, FILE, GObject)

/* A failure leaves everything as it was. */
struct _EditorFileClass {
    GObjectClass parent_class;
    const char *noun, *plural; /* as in "Track" and "Tracks" */
    const char *suffix;        /* without its dot */
    const char *(*name)(EditorFile *self);
    const char *(*folder)(EditorFile *self); /* where its relative names start from */
    char *(*to_text)(EditorFile *self);
    gboolean (*save)(EditorFile *self, const char *path, OutputFlags flags, GError **error);
    /* Reads the file again, as a step that can be undone. */
    gboolean (*reload)(EditorFile *self, GError **error);
    void (*travel)(EditorFile *self, HistoryDirection direction);
};

/* NULL until it is opened or saved. */
const char *editor_file_path(EditorFile *self);
/* Of the file when it was last read or written; NULL if it never was. */
const char *editor_file_checksum(EditorFile *self);
/* Its name, or else its file's. */
char *editor_file_label(EditorFile *self);
History *editor_file_history(EditorFile *self);

/* Compares the file with what was last read or written. */
FileState editor_file_check(EditorFile *self);
/* As last checked. */
FileState editor_file_state(EditorFile *self);
/* Since the file was last read or written. */
gboolean editor_file_has_edits(EditorFile *self);
/* It has edits, or its file no longer holds it. */
gboolean editor_file_is_modified(EditorFile *self);

void editor_file_notice(EditorFile *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Says "Cannot LABEL: CAUSE", and has the controls show the old values again. */
void editor_file_refuse(EditorFile *self, const char *label, const GError *error);

/* For subclasses. */

void editor_file_emit_changed(EditorFile *self, guint changes);
/* Starts a new history. If it is `unsaved`, the file does not hold this text. */
void editor_file_start(EditorFile *self, const char *text, const char *path, const char *checksum,
                       gboolean unsaved);
/* That file now holds the history's text. */
void editor_file_mark_saved(EditorFile *self, const char *path, const char *checksum);
