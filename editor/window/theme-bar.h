/* Says why a track is shown with stand-in art, and offers the ways out. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_THEME_BAR (editor_theme_bar_get_type())
G_DECLARE_FINAL_TYPE(EditorThemeBar, editor_theme_bar, EDITOR, THEME_BAR, EditorPanel)
