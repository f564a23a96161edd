/*
 * Gives the keyboard back to where it was when a popover closes. GTK hands it to the next widget
 * along or, after a submenu, leaves it in the hidden menu, where no key reaches the window.
 */
#pragma once

#include <gtk/gtk.h>

/* For as long as the window lasts. */
void keep_focus_after_popovers(GtkWindow *window);
