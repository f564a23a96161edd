/*
 * During a drag, an edit that continues the last one is built on a thread, and of those that come
 * meanwhile only the latest is kept. Its commit returns TRUE at once; the document changes, or
 * refuses it, when the build is done. Any other change to the document drops it.
 */
#pragma once

#include "editor/document/document.h"

/* On its ending, the last edit is taken or refused before this returns. */
void editor_document_set_dragging(EditorDocument *self, gboolean dragging);
gboolean editor_document_is_dragging(EditorDocument *self);
/* Whether an edit has been committed, and neither taken nor refused yet. */
gboolean editor_document_is_behind(EditorDocument *self);
/* TRUE during the signals for such an edit, which a view must not take for another's doing. */
gboolean editor_document_is_catching_up(EditorDocument *self);
