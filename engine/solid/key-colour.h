/* Pictures that mark their background with a colour instead of with alpha. */
#pragma once

#include "engine/solid/bitmap.h"

/* Clears a magenta background, and takes its tint out of the edges. Other pictures are left alone.
 */
void key_colour_remove(GdkPixbuf *bitmap);
/* Likewise pure green or cyan round one figure. Not for landscapes, where those are paint. */
void key_colour_remove_screen(GdkPixbuf *bitmap);
