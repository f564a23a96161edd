/* The 256x192 picture of a Next, enlarged by a whole number so that its pixels stay square. */
#pragma once

#include <gtk/gtk.h>

#define SCREEN_WIDTH 256
#define SCREEN_HEIGHT 192

#define EDITOR_TYPE_SCREEN (editor_screen_get_type())
G_DECLARE_FINAL_TYPE(EditorScreen, editor_screen, EDITOR, SCREEN, GtkWidget)

/* Copies the picture out of next_machine_screen(), leaving its border. */
void editor_screen_show(EditorScreen *self, const guint32 *next_screen);
