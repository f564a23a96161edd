#include "export/game/portrait.h"

#include "engine/racer/screens/data.h"
#include "export/art/picture.h"

#define PAGE_ROWS (NEXT_PAGE_SIZE / VIEW_WIDTH)
#define ROWS (PORTRAIT_PAGES * PAGE_ROWS)
#define LETTER (FONT_SIZE + 1)

/* From the picture's top. */
#define CAR_FOOT 84
#define PANEL_TOP 88
#define PANEL_LEFT 20
#define FIRST_LINE (PANEL_TOP + 6)
#define LINE_HEIGHT 10
#define LABEL_LEFT 29
#define BAR_LEFT 76
#define BAR_CELLS 20
#define CELL_WIDTH 6
#define FIGURE_LEFT 203
#define PIPS_LEFT 238
#define PIPS_MIDDLE 44
#define PIP_SIZE 8
#define PIP_PITCH 11

/* The bars have inks of their own, and the car the rest. */
#define BAR_COLOURS 4
#define INK_BAR INK_LINES
#define INK_UNLIT (INK_BAR + 2 * BAR_COLOURS)
#define FIRST_CAR_INK (INK_UNLIT + 1)

G_STATIC_ASSERT(PORTRAIT_HEIGHT < CAR_FOOT);

static void fill(guint8 *pixels, int left, int top, int width, int height, guint8 ink)
{
    for (gssize y = top; y < top + height; y++)
        memset(pixels + y * VIEW_WIDTH + left, ink, width);
}

static void write_text(guint8 *pixels, const Font *font, const char *text, int left, int top,
                       guint8 ink)
{
    for (; *text; text++, left += LETTER) {
        for (int i = 0; i < LETTER * LETTER; i++) {
            int x = i % LETTER, y = i / LETTER;
            if (font_pixel(font, *text - ' ', x, y))
                fill(pixels, left + x, top + y, 1, 1, ink + y / 2);
            else if (font_pixel(font, *text - ' ', x - 1, y - 1))
                fill(pixels, left + x, top + y, 1, 1, INK_BLACK);
        }
    }
}

static void draw_rating(guint8 *pixels, const Font *font, int line, const char *label, int figure,
                        double share)
{
    int top = FIRST_LINE + line * LINE_HEIGHT;
    write_text(pixels, font, label, LABEL_LEFT, top, INK_LABEL);
    for (int cell = 0; cell < BAR_CELLS; cell++) {
        gboolean is_lit = cell == 0 || cell < lround(share * BAR_CELLS);
        int left = BAR_LEFT + cell * CELL_WIDTH,
            ink = INK_BAR + 2 * (cell * BAR_COLOURS / BAR_CELLS);
        fill(pixels, left, top, CELL_WIDTH - 1, FONT_SIZE, is_lit ? ink + 1 : INK_UNLIT);
        if (is_lit)
            fill(pixels, left, top, CELL_WIDTH - 1, 3, ink);
    }
    g_autofree char *digits = g_strdup_printf("%3d", figure);
    write_text(pixels, font, digits, FIGURE_LEFT, top, INK_VALUE);
}

static void draw_panel(guint8 *pixels, const GameCar *car, const Font *font)
{
    static const guint8 frame[] = {INK_BLACK, INK_EDGE_LIGHT, INK_EDGE_DARK, INK_GROUND};
    for (int i = 0; i < (int)sizeof frame; i++)
        fill(pixels, PANEL_LEFT + i, PANEL_TOP + i, VIEW_WIDTH - 2 * (PANEL_LEFT + i),
             ROWS - PANEL_TOP - 2 * i, frame[i]);
    const double slowest = GAME_CAR_MIN_SPEED - 20;
    draw_rating(pixels, font, 0, "SPEED", car->top_speed,
                (car->top_speed - slowest) / (GAME_CAR_MAX_SPEED - slowest));
    draw_rating(pixels, font, 1, "ACCEL", car->acceleration, car->acceleration / 100.0);
    draw_rating(pixels, font, 2, "GRIP", car->grip, car->grip / 100.0);
}

/* Which of the cars this is. */
static void draw_pips(guint8 *pixels, int car, int n_cars)
{
    for (int i = 0; i < n_cars && n_cars > 1; i++) {
        int top = PIPS_MIDDLE + i * PIP_PITCH - n_cars * PIP_PITCH / 2;
        fill(pixels, PIPS_LEFT, top, PIP_SIZE, PIP_SIZE, INK_BLACK);
        fill(pixels, PIPS_LEFT + 1, top + 1, PIP_SIZE - 2, PIP_SIZE - 2,
             i == car ? INK_PROMPT : INK_EDGE_DARK);
    }
}

/* An oval on the floor, with a dithered rim. */
static void draw_shadow(guint8 *pixels, int width)
{
    double half_width = 0.58 * width, half_height = 3 + width / 20.0;
    for (int y = 0; y < PANEL_TOP; y++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            double far = hypot((x - (VIEW_WIDTH - 1) / 2.0) / half_width,
                               (y - (CAR_FOOT + 3 - half_height)) / half_height);
            if (far < ((x + y) % 2 ? 0.86 : 1))
                pixels[y * VIEW_WIDTH + x] = INK_SHADOW;
        }
    }
}

static void draw_car(guint8 *pixels, const GdkPixbuf *picture, Colour9 palette[256])
{
    int width = gdk_pixbuf_get_width(picture), height = gdk_pixbuf_get_height(picture);
    guint8 inks[INK_FLOOR - FIRST_CAR_INK];
    for (gsize i = 0; i < sizeof inks; i++)
        inks[i] = FIRST_CAR_INK + i;
    g_autofree guint8 *reduced = g_malloc0((gsize)width * height);
    picture_reduce(picture, inks, sizeof inks, reduced, palette);
    draw_shadow(pixels, width);
    for (int i = 0; i < width * height; i++) {
        if (reduced[i])
            fill(pixels, (VIEW_WIDTH - width) / 2 + i % width, CAR_FOOT - height + i / width, 1, 1,
                 reduced[i]);
    }
}

guint8 *portrait_draw(const Garage *garage, guint car, const Style *style)
{
    /* Octal digits are red, green and blue. Each colour of a bar is light over dark. */
    static const Colour9 bars[2 * BAR_COLOURS] = {0373, 0051, 0673, 0460, 0763, 0740, 0733, 0700};
    Colour9 palette[256] = {[INK_UNLIT] = style->line};
    memcpy(palette + INK_BAR, bars, sizeof bars);
    guint8 *pixels = g_malloc0((gsize)ROWS * VIEW_WIDTH);
    draw_car(pixels, ((const GuestCar *)garage->looks[car]->pdata[0])->portrait, palette);
    draw_panel(pixels, &g_array_index(garage->cars, GameCar, car), &style->font);
    draw_pips(pixels, (int)car, (int)garage->cars->len);
    memcpy(pixels, palette + INK_LINES, (INK_FLOOR - INK_LINES) * sizeof *palette);
    return pixels;
}
