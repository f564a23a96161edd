/* Where the user sets the emulator's command. Each change is kept at once. */
#pragma once

#include <gtk/gtk.h>

void editor_show_preferences(GtkWindow *parent);
