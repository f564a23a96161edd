/* The game's lettering: ASCII from the space to the underscore, drawn in font.txt. */
#pragma once

#include "engine/racer/layout.h"

#include <glib.h>

#define FONT_SIZE 7 /* pixels each way, in a cell of 8 */

typedef struct {
    guint8 rows[FONT_GLYPHS][FONT_SIZE]; /* the left pixel is bit 7 */
} Font;

void font_init(Font *font);
/* FALSE outside the glyph. */
gboolean font_pixel(const Font *font, guint glyph, int x, int y);
