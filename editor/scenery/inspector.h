/* The exact values of the selected placement, and the size of its kind. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_INSPECTOR (editor_inspector_get_type())
G_DECLARE_FINAL_TYPE(EditorInspector, editor_inspector, EDITOR, INSPECTOR, EditorPanel)
