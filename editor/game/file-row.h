/* A card for one file of the game, which takes a chosen or a dropped one. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_FILE_ROW (editor_file_row_get_type())
G_DECLARE_FINAL_TYPE(EditorFileRow, editor_file_row, EDITOR, FILE_ROW, EditorPanel)

/*
 * `key` is one of file_uses. A list gets a row for each item that it could have, named as in
 * "tracks[2]", and the first that is empty adds to it. Any other is named by its key.
 */
void file_rows_append(GtkBox *box, const char *key);
