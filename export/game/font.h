/* The game's lettering: ASCII from the space to the underscore, drawn in font.txt. */
#pragma once

#include "engine/racer/layout.h"

#include <glib.h>

#define FONT_SIZE 7 /* pixels each way, in a cell of 8 */

typedef struct {
    guint8 rows[FONT_GLYPHS][FONT_SIZE]; /* the left pixel is bit 7 */
} Font;

void font_init(Font *font);
/* A Spectrum font of 768 bytes, or a picture. Errors give the cause; the caller adds the file. */
gboolean font_read(Font *font, GBytes *file, GError **error);
/* FALSE outside the glyph. */
gboolean font_pixel(const Font *font, guint glyph, int x, int y);
