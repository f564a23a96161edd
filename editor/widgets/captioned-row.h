/* Rows that are laid out as an EditorSettingRow is, for what is no key of the track. */
#pragma once

#include <gtk/gtk.h>

/* Appends a row named `title`, for the caller to add its controls to. The last two may be NULL. */
GtkBox *captioned_row_add(GtkBox *column, const char *title, const char *unit, const char *help);
/* For buttons that share the rest of such a row. */
GtkBox *linked_box_new(void);
/* For screen readers. Returns the widget. */
GtkWidget *widget_labelled(gpointer widget, const char *label);
/* A flat button of that type, with only an icon. */
GtkWidget *small_button_new(GType type, const char *icon, const char *title);
