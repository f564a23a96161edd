/* How the window reaches the import dialog. */
#pragma once

#include "editor/widgets/action.h"

/* Its owner is the EditorWindow. */
extern const EditorAction import_actions[];

/* Reads the file and then shows the dialog, or the error. */
void editor_import_route(GtkWidget *window, const char *path);
