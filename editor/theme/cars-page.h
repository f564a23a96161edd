/* The theme's cars and traffic: a tile for each, and the keys of the chosen one. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_CARS_PAGE (editor_cars_page_get_type())
G_DECLARE_FINAL_TYPE(EditorCarsPage, editor_cars_page, EDITOR, CARS_PAGE, EditorPanel)
