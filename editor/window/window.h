/* The editor's window: the panels round one document. */
#pragma once

#include "editor/document/document.h"

#include <adwaita.h>

#define EDITOR_TYPE_WINDOW (editor_window_get_type())
G_DECLARE_FINAL_TYPE(EditorWindow, editor_window, EDITOR, WINDOW, AdwApplicationWindow)

EditorWindow *editor_window_new(GtkApplication *application);
EditorDocument *editor_window_document(EditorWindow *self);
/* Replaces the document without asking. A failure is shown in a dialog. */
void editor_window_open(EditorWindow *self, const char *path);
