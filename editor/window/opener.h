/*
 * The ways to another track: a template, a file that is chosen, recent or dropped, a route and the
 * generator. It shows nothing but their dialogs.
 */
#pragma once

#include "editor/window/saver.h"

#define EDITOR_TYPE_OPENER (editor_opener_get_type())
G_DECLARE_FINAL_TYPE(EditorOpener, editor_opener, EDITOR, OPENER, EditorPanel)

/* The saver and the bar are in the same window. */
EditorOpener *editor_opener_new(EditorSaver *saver, EditorFileBar *file_bar);
/* Opens the tracks and routes that are dropped on the widget. */
void editor_opener_accept_drops(EditorOpener *self, GtkWidget *widget, GtkPropagationPhase phase);
/* "open-recent", which takes a path as a byte string. */
GAction *editor_opener_new_recent_action(EditorOpener *self);
