/* The game running on the emulated Next, with the controls to drive and to scrub. */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PREVIEW (editor_preview_get_type())
G_DECLARE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR, PREVIEW, EditorPanel)

/* Takes the keyboard. */
void editor_preview_drive(EditorPreview *self);
/* Lets go of every key, for when their releases will go to another window. */
void editor_preview_release_keys(EditorPreview *self);
