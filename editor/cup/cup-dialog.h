/* Assembles a cup from the open track, files and the shipped tracks. */
#pragma once

#include "editor/cup/cup.h"

#include <adwaita.h>

/*
 * Signals:
 *   changed(const Cup *cup)
 *   accepted()                the user wants it exported, and the dialog has closed
 */
#define EDITOR_TYPE_CUP_DIALOG (editor_cup_dialog_get_type())
G_DECLARE_FINAL_TYPE(EditorCupDialog, editor_cup_dialog, EDITOR, CUP_DIALOG, AdwWindow)

/* Starts from a copy of `cup`, or from the open track if that has no members. */
GtkWindow *editor_cup_dialog_new(EditorDocument *document, const Cup *cup);
