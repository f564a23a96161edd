#include "export/game/font.h"

#include "export/game/embedded.h"

/* font.txt has eight glyphs abreast, with a space between them and a blank line below. */
#define GLYPHS_ABREAST 8
#define PITCH (FONT_SIZE + 1)

void font_init(Font *font)
{
    g_autoptr(GBytes) text = embedded_file("font.txt");
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
    *font = (Font){0};
    for (guint glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        for (guint y = 0; y < FONT_SIZE; y++) {
            const char *dots =
                lines[glyph / GLYPHS_ABREAST * PITCH + y] + glyph % GLYPHS_ABREAST * PITCH;
            for (guint x = 0; x < FONT_SIZE; x++)
                font->rows[glyph][y] |= (dots[x] == '#') << (7 - x);
        }
    }
}

gboolean font_pixel(const Font *font, guint glyph, int x, int y)
{
    return x >= 0 && x < FONT_SIZE && y >= 0 && y < FONT_SIZE &&
           font->rows[glyph][y] >> (7 - x) & 1;
}
