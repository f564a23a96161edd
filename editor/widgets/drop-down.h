/* Drop-downs of names that follow the document. */
#pragma once

#include "export/art/theme.h"

#include <gtk/gtk.h>

/* Its model is a GtkStringList. A `note` is listed after the names, and shown in their place. */
void drop_down_show(GtkDropDown *menu, const char *const *names, guint selected, const char *note);
/* The theme's grounds, in their order. A ground that it lacks is a note. */
void drop_down_show_ground(GtkDropDown *menu, const Theme *theme, const char *ground,
                           const char *note);
/* NULL if a note is selected. */
const char *drop_down_ground(GtkDropDown *menu, const Theme *theme);
