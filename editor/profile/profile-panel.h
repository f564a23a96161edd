/* Height, curve, lanes and cost along the lap, and its problems. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PROFILE_PANEL (editor_profile_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorProfilePanel, editor_profile_panel, EDITOR, PROFILE_PANEL, EditorPanel)
