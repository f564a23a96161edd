/* A user's font, whose letters are 8 dots each way. */
#include "export/game/font.h"

#include "engine/base/input.h"
#include "engine/solid/bitmap.h"

#define CELL 8
#define SPECTRUM_FONT_BYTES (96 * CELL)
#define CODE_PAGE_CELLS 128
#define UNLIKE_CHANNELS 96

typedef guint8 Cells[FONT_GLYPHS][CELL];

static gboolean is_ink(const guint8 *pixel, const guint8 *paper)
{
    if (paper[3] < BITMAP_FAINTEST_ALPHA || pixel[3] < BITMAP_FAINTEST_ALPHA)
        return pixel[3] >= 128;
    return ABS(pixel[0] - paper[0]) + ABS(pixel[1] - paper[1]) + ABS(pixel[2] - paper[2]) >
           UNLIKE_CHANNELS;
}

/* Whether it has any dot. */
static gboolean read_cell(const GdkPixbuf *sheet, int number, guint8 rows[CELL])
{
    int abreast = gdk_pixbuf_get_width(sheet) / CELL;
    guint8 any = 0;
    for (int y = 0; y < CELL; y++) {
        const guint8 *pixel =
            bitmap_pixel(sheet, number % abreast * CELL, number / abreast * CELL + y);
        rows[y] = 0;
        for (int x = 0; x < CELL; x++, pixel += 4)
            rows[y] |= is_ink(pixel, bitmap_pixel(sheet, 0, 0)) << (7 - x);
        any |= rows[y];
    }
    return any != 0;
}

static gboolean read_sheet(GBytes *file, Cells cells, GError **error)
{
    g_autoptr(GdkPixbuf) sheet = bitmap_decode(file, BITMAP_MAX_SIDE, error);
    if (!sheet)
        return FALSE;
    int width = gdk_pixbuf_get_width(sheet), height = gdk_pixbuf_get_height(sheet);
    int n_cells = width / CELL * (height / CELL);
    /* A whole code page has its space where a sheet that begins with one has "@". */
    int first = n_cells >= CODE_PAGE_CELLS && !read_cell(sheet, ' ', cells[0]) ? ' ' : 0;
    if (width % CELL || height % CELL || n_cells < FONT_GLYPHS ||
        read_cell(sheet, first, cells[0]) || !read_cell(sheet, first + 1, cells[1])) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "it is %d by %d pixels, but a font is a grid of at least %d letters of 8 by 8, "
                    "in ASCII's order from the space",
                    width, height, FONT_GLYPHS);
        return FALSE;
    }
    for (int glyph = 0; glyph < FONT_GLYPHS; glyph++)
        read_cell(sheet, first + glyph, cells[glyph]);
    return TRUE;
}

/* The shadow needs a row and a column, so the emptier edge each way joins its neighbour. */
static void narrow(Font *font, Cells cells)
{
    int left = 0, right = 0, top = 0, bottom = 0;
    for (guint glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        top += cells[glyph][0] != 0;
        bottom += cells[glyph][CELL - 1] != 0;
        for (int y = 0; y < CELL; y++) {
            left += cells[glyph][y] >> 7;
            right += cells[glyph][y] & 1;
        }
    }
    *font = (Font){0};
    for (guint glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        for (int y = 0; y < CELL; y++) {
            guint8 dots = cells[glyph][y];
            dots = left < right ? dots << 1 | (dots & 0x80) : (dots & 0xFE) | (dots & 1) << 1;
            font->rows[glyph][CLAMP(y - (top < bottom), 0, FONT_SIZE - 1)] |= dots;
        }
    }
}

gboolean font_read(Font *font, GBytes *file, GError **error)
{
    Cells cells = {0};
    if (!bitmap_is_png(file) && g_bytes_get_size(file) == (gsize)SPECTRUM_FONT_BYTES)
        memcpy(cells, g_bytes_get_data(file, NULL), sizeof cells);
    else if (!read_sheet(file, cells, error))
        return FALSE;
    narrow(font, cells);
    return TRUE;
}
