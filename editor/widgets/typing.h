/* Numbers that have been typed but not yet entered. */
#pragma once

#include <gtk/gtk.h>

/* Applies the one in the widget's window, if any. */
void finish_typing(GtkWidget *widget);
