/* Watches the open file. Follows another program's change, or says why it cannot. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_FILE_BAR (editor_file_bar_get_type())
G_DECLARE_FINAL_TYPE(EditorFileBar, editor_file_bar, EDITOR, FILE_BAR, EditorPanel)

/* Checks the file now. Not every file system reports changes. */
void editor_file_bar_look(EditorFileBar *self);
