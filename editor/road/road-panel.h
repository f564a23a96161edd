/* The section list with its buttons, and the shape of the selected section. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_ROAD_PANEL (editor_road_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorRoadPanel, editor_road_panel, EDITOR, ROAD_PANEL, EditorPanel)
