/* The game's name as a logo: the font enlarged, rounded, slanted and given depth. */
#pragma once

#include "export/game/style.h"

#define LOGO_MAX_LINES 3
#define LOGO_MAX_LINE_LETTERS 19

/*
 * As wide as the screen, and LOGO_ROWS high. `name` has only the font's letters, and single spaces
 * between its words. It is not empty.
 */
GdkPixbuf *logo_draw(const Style *style, const char *name);
/* Whether the logo has the whole name. */
gboolean logo_fits(const char *name);
