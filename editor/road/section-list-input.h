/* Selecting several sections in the list, dragging them to a new place, and their context menu. */
#pragma once

#include "editor/widgets/row-list.h"

void section_list_add_input(EditorRowList *list);
