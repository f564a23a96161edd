/* The controls for one setting. A template chooses which by giving the widget its key as name. */
#pragma once

#include "editor/document/settings.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_SETTING_ROW (editor_setting_row_get_type())
G_DECLARE_FINAL_TYPE(EditorSettingRow, editor_setting_row, EDITOR, SETTING_ROW, EditorPanel)

/* Appends a row for each of the owner's settings that a template has not already put in the box. */
void setting_rows_fill(GtkBox *box, SettingOwner owner);
