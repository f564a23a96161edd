/* A window that borrows one widget of the editor's, and fills the monitor with it. */
#pragma once

#include "editor/widgets/action.h"

#include <adwaita.h>

/* Takes the bin's child. The keys of `actions` work in it, and closing it runs `close_action`. */
GtkWindow *full_screen_open(AdwBin *home, const EditorAction *actions, const char *close_action);
/* Gives the child back, and destroys the window. */
void full_screen_close(GtkWindow *window, AdwBin *home);
