/* What many selected objects are, and what can be done to them together. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_HANDFUL_INSPECTOR (editor_handful_inspector_get_type())
G_DECLARE_FINAL_TYPE(EditorHandfulInspector, editor_handful_inspector, EDITOR, HANDFUL_INSPECTOR,
                     EditorPanel)
