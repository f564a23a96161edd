/* Saves the track or game, with the questions that this asks. It shows nothing but those. */
#pragma once

#include "editor/window/file-bar.h"

#define EDITOR_TYPE_SAVER (editor_saver_get_type())
G_DECLARE_FINAL_TYPE(EditorSaver, editor_saver, EDITOR, SAVER, EditorPanel)

/* The bar is in the same window. */
EditorSaver *editor_saver_new(EditorFileBar *file_bar);

/*
 * Takes a step that loses the document, once its changes are saved or given up. Does nothing while
 * an earlier step waits. `owner` is in the same window.
 */
void editor_saver_guard(EditorSaver *self, void (*step)(GtkWidget *owner), gpointer owner);
gboolean editor_saver_has_step_waiting(EditorSaver *self);
