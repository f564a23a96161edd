/*
 * The ways from a track to a game file: a new one, the one that it is in, the example, and a cup of
 * version 0.1.0. It shows as a bar while there is such a cup to offer.
 */
#pragma once

#include "editor/window/opener.h"

#define EDITOR_TYPE_GAME_MAKER (editor_game_maker_get_type())
G_DECLARE_FINAL_TYPE(EditorGameMaker, editor_game_maker, EDITOR, GAME_MAKER, EditorPanel)

/* The opener is in the same window. */
GtkWidget *editor_game_maker_new(EditorOpener *opener);
