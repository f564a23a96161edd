/* Rows for a game's texts, numbers and switches. Each is named by its key, and shows a view. */
#pragma once

#include "editor/game/file-uses.h"
#include "editor/widgets/panel.h"
#include "export/game/lettering.h"

#define EDITOR_TYPE_VALUE_ROW (editor_value_row_get_type())
G_DECLARE_FINAL_TYPE(EditorValueRow, editor_value_row, EDITOR, VALUE_ROW, EditorPanel)

/* One that says what the game will cut or cannot show. `control` may be NULL for the field's own.
 */
GtkWidget *text_row_new(Slot slot, View view, const FieldControl *control, TextUse use);
/* A slider over the control's range. A number that is not given shows as `usual`. */
GtkWidget *number_row_new(const char *key, View view, const FieldControl *control, double usual);
/* Ticked, the key holds `word`; and otherwise nothing. */
GtkWidget *check_row_new(const char *key, View view, const char *title, const char *word);
