#include "export/game/banners.h"

static const char *const words[BANNERS] = {
    [BANNER_GO] = "GO!",
    "1",
    "2",
    "3",
    [BANNER_PAUSE] = "PAUSE",
    [BANNER_FINISH] = "FINISH",
    [BANNER_TIME_UP] = "TIME UP",
};

/* The glyph at twice its size, one pixel in from the cell's corner. */
static gboolean is_letter(const Font *font, guint glyph, int x, int y)
{
    return x > 0 && y > 0 && font_pixel(font, glyph, (x - 1) / 2, (y - 1) / 2);
}

static void draw_letter(guint8 *cell, const Font *font, guint glyph, const guint8 *entries)
{
    for (int y = 0; y < BAKED_CELL_SIZE; y++) {
        for (int x = 0; x < BAKED_CELL_SIZE; x++) {
            guint8 entry = 0;
            for (int near = 0; near < 9; near++) {
                if (is_letter(font, glyph, x + near % 3 - 1, y + near / 3 - 1))
                    entry = entries[0];
            }
            if (is_letter(font, glyph, x, y))
                entry = entries[1 + (y - 1) / 5];
            cell[(y * BAKED_CELL_SIZE + x) / 2] |= x % 2 ? entry : entry << 4;
        }
    }
}

void banners_add(Directory *directory, const Font *font, guint16 images[BANNERS])
{
    const BakedInks *inks = &directory->art->banner_inks;
    guint16 glyph_cells[FONT_GLYPHS] = {0};
    for (guint banner = 0; banner < BANNERS; banner++) {
        guint16 cells[BAKED_MAX_COLUMNS];
        guint length = strlen(words[banner]);
        for (guint i = 0; i < length; i++) {
            guint glyph = words[banner][i] - ' ';
            if (glyph != 0 && !glyph_cells[glyph]) {
                guint8 cell[BAKED_CELL_BYTES] = {0};
                draw_letter(cell, font, glyph, inks->entries);
                glyph_cells[glyph] = directory_add_cell(directory, cell);
            }
            cells[i] = glyph_cells[glyph];
        }
        images[banner] = directory_add_grid(directory, cells, length, 1, inks->palette);
    }
}
