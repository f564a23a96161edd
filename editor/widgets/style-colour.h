/* The style's colours, for what is drawn by hand. */
#pragma once

#include <gtk/gtk.h>

/* `name` is one of the `colour` classes in style.css. */
GdkRGBA desktop_colour(const char *name);
