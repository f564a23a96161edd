/* The credits or the ending's text, with each line marked that the game cannot show whole. */
#pragma once

#include "editor/game/file-uses.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_LINES_ROW (editor_lines_row_get_type())
G_DECLARE_FINAL_TYPE(EditorLinesRow, editor_lines_row, EDITOR, LINES_ROW, EditorPanel)

/* For VIEW_CREDITS or VIEW_ENDING. It is named by its key. */
GtkWidget *lines_row_new(View view, int height);
