/* A seed and sliders, and the track that they give. */
#pragma once

#include "editor/window/window.h"

#define EDITOR_TYPE_GENERATE_DIALOG (editor_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(EditorGenerateDialog, editor_generate_dialog, EDITOR, GENERATE_DIALOG,
                     AdwWindow)

/* It opens as it was last left in this window. */
void editor_ask_for_draft(EditorWindow *window);
/* Whether the draft or its picture is behind the controls. */
gboolean editor_generate_dialog_is_busy(EditorGenerateDialog *self);
