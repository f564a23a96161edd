/* The placements of the selected section. */
#pragma once

#include "editor/widgets/row-list.h"

#define EDITOR_TYPE_PLACEMENT_LIST (editor_placement_list_get_type())
G_DECLARE_FINAL_TYPE(EditorPlacementList, editor_placement_list, EDITOR, PLACEMENT_LIST,
                     EditorRowList)
