/* The editor's window: the panels round one track or one game. */
#pragma once

#include "editor/document/document.h"

#include <adwaita.h>

#define EDITOR_TYPE_WINDOW (editor_window_get_type())
G_DECLARE_FINAL_TYPE(EditorWindow, editor_window, EDITOR, WINDOW, AdwApplicationWindow)

/* Takes `loaded`; NULL gives the starter circuit. */
EditorWindow *editor_window_new(GtkApplication *application, LoadedTrack *loaded);
/* Takes `file`. */
EditorWindow *editor_window_new_for(GtkApplication *application, EditorFile *file);
EditorFile *editor_window_file(EditorWindow *self);
/* NULL for a game. */
EditorDocument *editor_window_document(EditorWindow *self);
/* Closes it if it has only a template, with no edits. */
void editor_window_make_way(EditorWindow *self);
/* Asks about each draft that a crash has left. */
void editor_window_offer_drafts(EditorWindow *self);
