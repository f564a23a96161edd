/* A row for each colour of a model: its paint, whether it glows, and for the player its braking. */
#pragma once

#include "editor/theme/art.h"
#include "editor/widgets/panel.h"

#define EDITOR_TYPE_MODEL_COLOURS (editor_model_colours_get_type())
G_DECLARE_FINAL_TYPE(EditorModelColours, editor_model_colours, EDITOR, MODEL_COLOURS, EditorPanel)

/* `entry` is the art's whole one, or NULL. Another model is read in the background. */
void editor_model_colours_show(EditorModelColours *self, Art art, json_t *entry);
