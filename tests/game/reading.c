#include "tests/game/reading.h"

#include "engine/racer/screens/data.h"
#include "export/game/font.h"

#define ROWS 192
#define CELL 8

/* As lettering.c and table.c draw a heading. */
#define HEADING_TOP 7
#define HEADING_LETTERS 16
#define HEADING_PITCH 15
#define HEADING_DOT_ROWS 3

/* As RRRGGGBBB. */
static guint colour_at(const NextMachine *machine, guint x, guint y)
{
    guint32 pixel = next_machine_screen(
        machine)[(y + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH + NEXT_SCREEN_BORDER + x];
    return (pixel >> 15 & 0700) | (pixel >> 10 & 0070) | (pixel >> 5 & 0007);
}

/* 0 if these are no letter's rows. */
static char letter_of(const guint8 rows[FONT_SIZE])
{
    static Font font;
    static gboolean has_font;
    if (!has_font)
        font_init(&font);
    has_font = TRUE;
    for (guint glyph = 0; glyph < FONT_GLYPHS; glyph++) {
        if (memcmp(font.rows[glyph], rows, FONT_SIZE) == 0)
            return (char)(' ' + glyph);
    }
    return 0;
}

/* For each pixel, which of the eight from it rightwards are ink: greener than any ground. */
typedef struct {
    guint8 dots[ROWS][VIEW_WIDTH];
} Ink;

static char letter_at(const Ink *ink, guint x, guint y)
{
    guint8 rows[FONT_SIZE];
    for (guint row = 0; row < FONT_SIZE; row++)
        rows[row] = ink->dots[y + row][x];
    return letter_of(rows);
}

static void read_line(const Ink *ink, guint y, GString *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    gboolean has_word = FALSE;
    for (guint x = 0; x < VIEW_WIDTH; x++) {
        char word[VIEW_WIDTH / CELL + 1] = "";
        guint length = 0;
        gboolean is_word = FALSE;
        for (char letter; x + length * CELL < VIEW_WIDTH &&
                          (letter = letter_at(ink, x + length * CELL, y)) > ' ';) {
            word[length++] = letter;
            is_word |= g_ascii_isalnum(letter);
        }
        /* A stray dot or dash may be scenery. */
        if (is_word || length > 2) {
            g_string_append_printf(line, "%s%s", line->len ? " " : "", word);
            x += length * CELL;
        }
        has_word |= is_word;
    }
    if (has_word)
        g_string_append_printf(text, "%s\n", line->str);
}

static char *read_lines(const NextMachine *machine, guint top, GString *text)
{
    g_autofree Ink *ink = g_new(Ink, 1);
    for (guint y = top; y < ROWS; y++) {
        guint8 dots = 0;
        for (guint x = VIEW_WIDTH; x-- > 0;)
            ink->dots[y][x] = dots = dots >> 1 | ((colour_at(machine, x, y) & 0070) >= 0030) << 7;
    }
    for (guint y = top; y + FONT_SIZE <= ROWS; y++)
        read_line(ink, y, text);
    return g_string_free(text, FALSE);
}

static gboolean is_heading_dot(const NextMachine *machine, guint left, guint dot_row)
{
    const ScreenData *data = (const ScreenData *)next_machine_page(machine, PAGE_SCREEN_DATA);
    for (guint row = dot_row * HEADING_DOT_ROWS; row < (dot_row + 1) * HEADING_DOT_ROWS; row++) {
        const guint8 *pair = data->palette + (gsize)2 * (INK_CHROME + row * 2 / HEADING_DOT_ROWS);
        if (colour_at(machine, left - row / 4, HEADING_TOP + row) !=
            (pair[0] * 2U | (pair[1] & 1U)))
            return FALSE;
    }
    return TRUE;
}

static char heading_letter_at(const NextMachine *machine, guint left)
{
    guint8 rows[FONT_SIZE] = {0};
    for (guint y = 0; y < FONT_SIZE; y++) {
        for (guint x = 0; x < FONT_SIZE; x++)
            rows[y] |= is_heading_dot(machine, left + 2 * x, y) << (7 - x);
    }
    return letter_of(rows);
}

/* It is centred, so each length is tried. */
static GString *read_heading(const NextMachine *machine)
{
    for (guint length = HEADING_LETTERS; length > 0; length--) {
        char heading[HEADING_LETTERS + 1] = "";
        for (guint i = 0; i < length; i++)
            heading[i] =
                heading_letter_at(machine, 130 - length * HEADING_PITCH / 2 + i * HEADING_PITCH);
        if (strlen(heading) == length && *heading != ' ')
            return g_string_append_c(g_string_new(heading), '\n');
    }
    return g_string_new(NULL);
}

char *read_panel(const NextMachine *machine)
{
    return read_lines(machine, VIEW_ROWS, g_string_new(NULL));
}

char *read_screen(const NextMachine *machine)
{
    return read_lines(machine, 0, read_heading(machine));
}
