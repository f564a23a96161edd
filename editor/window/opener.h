/*
 * The ways to another track or game: a template, a file that is chosen, recent or dropped, a route
 * and the generator. It shows nothing but their dialogs.
 */
#pragma once

#include "editor/window/saver.h"

#define EDITOR_TYPE_OPENER (editor_opener_get_type())
G_DECLARE_FINAL_TYPE(EditorOpener, editor_opener, EDITOR, OPENER, EditorPanel)

/* The saver and the bar are in the same window. */
EditorOpener *editor_opener_new(EditorSaver *saver, EditorFileBar *file_bar);
/* Opens the tracks, games and routes that are dropped on the widget. */
void editor_opener_accept_drops(EditorOpener *self, GtkWidget *widget, GtkPropagationPhase phase);
/* "open-recent", and "open-beside" for a window of its own. Each takes a path as a byte string. */
void editor_opener_add_path_actions(EditorOpener *self, GActionMap *window);
/* Shows its window, opening one if need be. NULL, with an error shown, if it cannot be read. */
GtkWindow *editor_opener_show_game(EditorOpener *self, const char *path);

/* Beyond its own actions, those that only a track's window has. */
extern const EditorActionGroup opener_track_actions;
