/*
 * Reloads a document's theme when its files change. A load that fails keeps the old art.
 *
 * Signals:
 *   problem(const char *text)   why the files on disk do not load; NULL once they do
 */
#pragma once

#include "editor/document/document.h"

#define EDITOR_TYPE_ART_WATCH (editor_art_watch_get_type())
G_DECLARE_FINAL_TYPE(EditorArtWatch, editor_art_watch, EDITOR, ART_WATCH, GObject)

EditorArtWatch *art_watch_new(EditorDocument *document);
