/* Pictures that mark their background with magenta instead of with alpha. */
#pragma once

#include "engine/solid/bitmap.h"

/* Clears such a background, and takes its tint out of the edges. Other pictures are left alone. */
void key_colour_remove(GdkPixbuf *bitmap);
