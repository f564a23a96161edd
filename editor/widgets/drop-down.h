/* Drop-downs of names that follow the document. */
#pragma once

#include "engine/track/kind-effect.h"
#include "export/art/theme.h"

#include <gtk/gtk.h>

/* Ends with NULL. */
extern const char *const effect_titles[N_KIND_EFFECTS + 1];

/* An empty one that fills its row. `label` is for screen readers. */
GtkDropDown *drop_down_new(const char *label);
/* Its model is a GtkStringList. A `note` is listed after the names, and shown in their place. */
void drop_down_show(GtkDropDown *menu, const char *const *names, guint selected, const char *note);
/* The theme's kinds, in their order. One that it lacks is a note, as is NULL for several. */
void drop_down_show_kind(GtkDropDown *menu, const Theme *theme, const char *kind);
/* The theme's grounds, in their order. A ground that it lacks is a note. */
void drop_down_show_ground(GtkDropDown *menu, const Theme *theme, const char *ground,
                           const char *note);
/* NULL if a note is selected. */
const char *drop_down_ground(GtkDropDown *menu, const Theme *theme);
