/* The sections of the lap, in order. */
#pragma once

#include "editor/widgets/row-list.h"

#define EDITOR_TYPE_SECTION_LIST (editor_section_list_get_type())
G_DECLARE_FINAL_TYPE(EditorSectionList, editor_section_list, EDITOR, SECTION_LIST, EditorRowList)

/* As in "Left 90°". */
char *section_name(const Section *section);
