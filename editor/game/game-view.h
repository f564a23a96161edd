/* The body of a game's window: tabs for all that is in the file, its memory, and the preview. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_GAME_VIEW (editor_game_view_get_type())
G_DECLARE_FINAL_TYPE(EditorGameView, editor_game_view, EDITOR, GAME_VIEW, EditorPanel)
