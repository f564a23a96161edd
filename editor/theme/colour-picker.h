/*
 * The Next's colours as blocks of red by green, one block for each level of blue.
 *
 * Signals:
 *   picked(guint rgb, gboolean continues)   continues for the rest of a drag, or a run of keys
 */
#pragma once

#include <gtk/gtk.h>

#define EDITOR_TYPE_COLOUR_PICKER (editor_colour_picker_get_type())
G_DECLARE_FINAL_TYPE(EditorColourPicker, editor_colour_picker, EDITOR, COLOUR_PICKER, GtkWidget)

/* Marks the nearest colour. For the sky it offers only the four blues that the sky can have. */
void editor_colour_picker_show(EditorColourPicker *self, guint32 rgb, gboolean for_sky);
