/* The button that adds a track which is open in another window, or one that is shipped. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_TRACK_MENU (editor_track_menu_get_type())
G_DECLARE_FINAL_TYPE(EditorTrackMenu, editor_track_menu, EDITOR, TRACK_MENU, EditorPanel)
