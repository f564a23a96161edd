/* The theme's colours and art. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_THEME_PANEL (editor_theme_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorThemePanel, editor_theme_panel, EDITOR, THEME_PANEL, EditorPanel)
