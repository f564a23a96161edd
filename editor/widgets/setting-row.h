/* The controls for one setting. A template chooses which by giving the widget its key as name. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_SETTING_ROW (editor_setting_row_get_type())
G_DECLARE_FINAL_TYPE(EditorSettingRow, editor_setting_row, EDITOR, SETTING_ROW, EditorPanel)
