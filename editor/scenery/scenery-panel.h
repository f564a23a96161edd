/* The theme's kinds, the selected section's placements, and the settings of one. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_SCENERY_PANEL (editor_scenery_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorSceneryPanel, editor_scenery_panel, EDITOR, SCENERY_PANEL, EditorPanel)
