/* A swatch for each of the theme's colours, and the picker that changes the chosen one. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_COLOUR_EDITOR (editor_colour_editor_get_type())
G_DECLARE_FINAL_TYPE(EditorColourEditor, editor_colour_editor, EDITOR, COLOUR_EDITOR, EditorPanel)
