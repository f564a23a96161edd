/* The theme's grounds: their colours, what each is like, and adding more. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_GROUNDS_PAGE (editor_grounds_page_get_type())
G_DECLARE_FINAL_TYPE(EditorGroundsPage, editor_grounds_page, EDITOR, GROUNDS_PAGE, EditorPanel)
