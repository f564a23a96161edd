/*
 * A colour that opens the picker.
 *
 * Signals:
 *   picked(guint rgb, gboolean continues)   as the picker's
 */
#pragma once

#include <adwaita.h>

#define EDITOR_TYPE_SWATCH_BUTTON (editor_swatch_button_get_type())
G_DECLARE_FINAL_TYPE(EditorSwatchButton, editor_swatch_button, EDITOR, SWATCH_BUTTON, AdwBin)

/* `title` is its name and its tooltip. */
EditorSwatchButton *editor_swatch_button_new(const char *title);
void editor_swatch_button_show(EditorSwatchButton *self, guint32 rgb);
guint32 editor_swatch_button_colour(EditorSwatchButton *self);
