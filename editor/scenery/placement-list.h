/* The placements of the selected section. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PLACEMENT_LIST (editor_placement_list_get_type())
G_DECLARE_FINAL_TYPE(EditorPlacementList, editor_placement_list, EDITOR, PLACEMENT_LIST,
                     EditorPanel)
