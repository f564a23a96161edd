/* Says which of a game's files are missing or cannot be used, and locates them. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_GAME_BAR (editor_game_bar_get_type())
G_DECLARE_FINAL_TYPE(EditorGameBar, editor_game_bar, EDITOR, GAME_BAR, EditorPanel)
