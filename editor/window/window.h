/* The editor's window: the panels round one document. */
#pragma once

#include "editor/document/document.h"

#include <adwaita.h>

#define EDITOR_TYPE_WINDOW (editor_window_get_type())
G_DECLARE_FINAL_TYPE(EditorWindow, editor_window, EDITOR, WINDOW, AdwApplicationWindow)

/* Takes `loaded`; NULL gives the starter circuit. */
EditorWindow *editor_window_new(GtkApplication *application, LoadedTrack *loaded);
EditorDocument *editor_window_document(EditorWindow *self);
/* Asks about each draft that a crash has left. */
void editor_window_offer_drafts(EditorWindow *self);
