/*
 * The game running on the emulated Next, with the controls to drive and to scrub.
 *
 * Its properties are the states of its actions: autopilot, paused, looping, muted, xray, layer,
 * timing and full-screen.
 */
#pragma once

#include "editor/widgets/panel.h"

#define EDITOR_TYPE_PREVIEW (editor_preview_get_type())
G_DECLARE_FINAL_TYPE(EditorPreview, editor_preview, EDITOR, PREVIEW, EditorPanel)

/* Takes the keyboard. */
void editor_preview_drive(EditorPreview *self);
/* Stands a moving car where it is, and leaves the selection. FALSE if it was not moving. */
gboolean editor_preview_halt(EditorPreview *self);
/* Lets go of every key, for when their releases will go to another window. */
void editor_preview_release_keys(EditorPreview *self);
/* FALSE while the picture cannot change, and nothing is emulated. */
gboolean editor_preview_is_running(EditorPreview *self);
/* Whether an edit or a command has yet to show in the picture. */
gboolean editor_preview_is_behind(EditorPreview *self);
