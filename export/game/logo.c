#include "export/game/logo.h"

#include "engine/racer/screens/data.h"
#include "engine/solid/bitmap.h"
#include "export/game/lettering.h"

#include <math.h>

#define WIDTH VIEW_WIDTH
#define SPACE_DOTS 4
#define TEXT_WIDTH 244
#define SLANT 0.22
/* How much taller than wide a dot may be, and the reverse. */
#define MAX_STRETCH 1.7
#define MAX_SQUASH 1.3

/* By the number of lines: a letter's height, and the depth of its side. */
static const struct {
    int height, depth;
} styles[LOGO_MAX_LINES + 1] = {{0}, {40, 5}, {22, 3}, {14, 2}};

typedef struct {
    guint n_lines;
    char lines[LOGO_MAX_LINES][LOGO_MAX_LINE_LETTERS + 1];
} Layout;

/* A line in the font's own dots: a byte a column, whose bits are its rows. */
typedef struct {
    int n_columns;
    guint8 columns[LOGO_MAX_LINE_LETTERS * (FONT_SIZE + 1)];
} Dots;

enum {
    LOGO_CLEAR,
    LOGO_OUTLINE,
    LOGO_SIDE,
    LOGO_FACE
};

typedef guint8 Pixels[LOGO_ROWS][WIDTH];

/* Breaks between words, or within one that is too long. FALSE if some of the text is left over. */
static gboolean wrap(Layout *layout, const char *text, gsize letters, guint max_lines)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    lettering_wrap(lines, text, letters);
    layout->n_lines = MIN(lines->len, max_lines);
    for (guint i = 0; i < layout->n_lines; i++)
        g_strlcpy(layout->lines[i], lines->pdata[i], sizeof layout->lines[i]);
    return lines->len <= max_lines;
}

static gsize longest_word(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    gsize longest = 0;
    for (char **word = words; *word; word++)
        longest = MAX(longest, strlen(*word));
    return longest;
}

/* The fewest lines on which the letters stay large, as even as they can be. FALSE if cut. */
static gboolean lay_out(Layout *layout, const char *name)
{
    static const gsize most_letters[LOGO_MAX_LINES + 1] = {0, 11, 15, LOGO_MAX_LINE_LETTERS};
    gsize least = MIN(longest_word(name), LOGO_MAX_LINE_LETTERS);
    for (guint n_lines = 1; n_lines <= LOGO_MAX_LINES; n_lines++) {
        for (gsize letters = least; letters <= MAX(least, most_letters[n_lines]); letters++) {
            if (wrap(layout, name, letters, n_lines))
                return TRUE;
        }
    }
    char *last = layout->lines[LOGO_MAX_LINES - 1];
    g_strlcpy(last + MIN(strlen(last), LOGO_MAX_LINE_LETTERS - 3), "...", 4);
    return FALSE;
}

gboolean logo_fits(const char *name)
{
    Layout layout;
    return lay_out(&layout, name);
}

/* Each letter takes only the columns that it uses. */
static Dots dots_of(const Font *font, const char *line)
{
    Dots dots = {0};
    for (; *line; line++) {
        for (int x = 0; x < FONT_SIZE; x++) {
            guint8 column = 0;
            for (int y = 0; y < FONT_SIZE; y++)
                column |= font_pixel(font, *line - ' ', x, y) << y;
            if (column)
                dots.columns[dots.n_columns++] = column;
        }
        if (line[1])
            dots.n_columns += *line == ' ' ? SPACE_DOTS - 1 : 1;
    }
    return dots;
}

static gboolean dot(const Dots *dots, int x, int y)
{
    return x >= 0 && x < dots->n_columns && y >= 0 && y < FONT_SIZE && dots->columns[x] >> y & 1;
}

/* Where two dots meet only at a corner of an empty place, its half towards them is filled. */
static gboolean covers(const Dots *dots, double x, double y)
{
    int column = (int)floor(x), row = (int)floor(y);
    if (dot(dots, column, row))
        return TRUE;
    for (int across = -1; across <= 1; across += 2) {
        for (int down = -1; down <= 1; down += 2) {
            gboolean is_step = dot(dots, column + across, row) && dot(dots, column, row + down);
            gboolean is_square_corner = dot(dots, column + across, row + down) &&
                                        dot(dots, column + across, row - down) &&
                                        dot(dots, column - across, row + down);
            if (is_step && !is_square_corner &&
                (x - column - 0.5) * across + (y - row - 0.5) * down >= 0)
                return TRUE;
        }
    }
    return FALSE;
}

static void draw_faces(Pixels pixels, const Dots *dots, int top, int height, double dot_width)
{
    for (int y = 0; y < height; y++) {
        double lean = SLANT * (height / 2.0 - y);
        for (int x = 0; x < WIDTH; x++) {
            double column = (x + 1.5 - WIDTH / 2.0 - lean) / dot_width + dots->n_columns / 2.0;
            if (covers(dots, column, (y + 0.5) * FONT_SIZE / height))
                pixels[top + y][x] = LOGO_FACE;
        }
    }
}

/* Puts `kind` in the clear places at this offset from any kind above it. */
static void spread(Pixels pixels, guint8 kind, int across, int down)
{
    for (int y = MAX(0, down); y < LOGO_ROWS + MIN(0, down); y++) {
        for (int x = MAX(0, across); x < WIDTH + MIN(0, across); x++) {
            if (pixels[y][x] == LOGO_CLEAR && pixels[y - down][x - across] > kind)
                pixels[y][x] = kind;
        }
    }
}

/* The top edge of each letter glints. `faces` has the face's colour on each row. */
static GdkPixbuf *paint(Pixels pixels, const Style *style, const Colour9 *faces)
{
    GdkPixbuf *logo = bitmap_new_clear(WIDTH, LOGO_ROWS);
    for (int y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < WIDTH; x++) {
            gboolean glints = y == 0 || pixels[y - 1][x] != LOGO_FACE;
            const Colour9 colours[] = {[LOGO_SIDE] = style->chrome_side,
                                       [LOGO_FACE] = glints ? style->chrome[0] : faces[y]};
            Rgb rgb = rgb_from_colour9(colours[pixels[y][x]]);
            if (pixels[y][x] != LOGO_CLEAR)
                memcpy(bitmap_pixel(logo, x, y), (guint8[]){rgb.red, rgb.green, rgb.blue, 255}, 4);
        }
    }
    return logo;
}

GdkPixbuf *logo_draw(const Style *style, const char *name)
{
    Layout layout;
    lay_out(&layout, name);
    Dots dots[LOGO_MAX_LINES];
    int widest = 1;
    for (guint i = 0; i < layout.n_lines; i++) {
        dots[i] = dots_of(&style->font, layout.lines[i]);
        widest = MAX(widest, dots[i].n_columns);
    }
    int height = styles[layout.n_lines].height, depth = styles[layout.n_lines].depth;
    double dot_width = MIN((TEXT_WIDTH - SLANT * height) / widest, MAX_SQUASH * height / FONT_SIZE);
    height = MIN(height, (int)(MAX_STRETCH * dot_width * FONT_SIZE));

    Pixels pixels = {0};
    Colour9 faces[LOGO_ROWS] = {0};
    int pitch = height + depth + 2;
    int top = (LOGO_ROWS - (int)layout.n_lines * pitch) / 2 + 1;
    for (guint i = 0; i < layout.n_lines; i++, top += pitch) {
        draw_faces(pixels, &dots[i], top, height, dot_width);
        for (int y = 0; y < height; y++)
            faces[top + y] = style->chrome[y * CHROME_SHADES / height];
    }
    for (int step = 1; step <= depth; step++)
        spread(pixels, LOGO_SIDE, step / 2, step);
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++)
            spread(pixels, LOGO_OUTLINE, across, down);
    }
    return paint(pixels, style, faces);
}
