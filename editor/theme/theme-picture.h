#pragma once

#include "export/art/theme.h"

#include <gtk/gtk.h>

/* A postcard of the theme: its sky, horizon, road and tree. Any thread may draw one. */
GdkTexture *theme_picture_new(const Theme *theme);
