/* The settings of the scenery's brushes. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_BRUSH_OPTIONS (editor_brush_options_get_type())
G_DECLARE_FINAL_TYPE(EditorBrushOptions, editor_brush_options, EDITOR, BRUSH_OPTIONS, EditorPanel)

/* After the tool or the kind on the brush has changed. */
void editor_brush_options_refresh(EditorBrushOptions *self);
