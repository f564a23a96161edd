/* The cars that the player chooses from, one at a time. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_CARS_PANEL (editor_cars_panel_get_type())
G_DECLARE_FINAL_TYPE(EditorCarsPanel, editor_cars_panel, EDITOR, CARS_PANEL, EditorPanel)
