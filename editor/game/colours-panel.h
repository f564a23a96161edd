/* The colours of a game's panel and screens. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_GAME_COLOURS (editor_game_colours_get_type())
G_DECLARE_FINAL_TYPE(EditorGameColours, editor_game_colours, EDITOR, GAME_COLOURS, EditorPanel)
