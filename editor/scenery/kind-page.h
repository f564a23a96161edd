/* The name and the keys of the brush's kind. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_KIND_PAGE (editor_kind_page_get_type())
G_DECLARE_FINAL_TYPE(EditorKindPage, editor_kind_page, EDITOR, KIND_PAGE, EditorPanel)

/* After the brush's kind has changed. */
void editor_kind_page_refresh(EditorKindPage *self);
void editor_kind_page_focus(EditorKindPage *self);
