/* Shared by the files that make up the document. */
#pragma once

#include "editor/document/document.h"

struct _EditorDocument {
    GObject parent;
    Build *build;
    char *path;
    char *checksum; /* of the file when it was last read or written */
    FileState file_state;
    char *theme_base; /* stays put through Save As, so theme paths in the history keep working */
    Theme *offered;   /* borrowed */
    char *saved_text; /* NULL for a recovered draft */
    History *history;
    Track *before_open_step; /* NULL unless the last step may still be amended */
    Selection selection;
    double playhead;
    NextTiming timing;
    guint loop_first, loop_length;
};

void document_emit_changed(EditorDocument *self, guint changes);
/* Takes the build. Returns what changed. */
guint document_adopt(EditorDocument *self, Build *build);
/* Builds any valid track, with stand-ins if it must. */
Build *document_build_anyway(EditorDocument *self, const Track *track, GError **error);
