/* What belongs to the whole track: name, theme, laps and undulation. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_TRACK_PANEL (editor_track_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorTrackPanel, editor_track_panel, EDITOR, TRACK_PANEL, EditorPanel)
