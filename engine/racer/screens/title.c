/* The title: the logo, the turning car, and the controls. */
#include "../input.h"
#include "../screens.h"
#include "../sound.h"
#include "backdrop.h"
#include "canvas.h"
#include "lettering.h"
#include "pace.h"
#include "solid.h"

#define PATIENCE SECONDS(12)
#define FIRST_TURN 88 /* the nose is coming round */

/*
 * Above the band only buffer A shows, and below it only B. The rows that neither shows follow each
 * other in memory, and hold a clean copy of the floor and then a clear row.
 */
#define CLEAN_FLOOR STRIP_TOP
#define CLEAR_ROW (CLEAN_FLOOR + FLOOR_ROWS)

#define HINT_LETTERS 31
#define HINT_TICKS 128

static const char hints[][HINT_LETTERS + 1] = {
    "DRIVE: Q A O P, CURSORS OR PAD ",
    " SPACE:GEAR  H:PAUSE  R:RESTART",
};

static uint8_t hint, letters_typed;
static bool started;

static void draw_logo(void)
{
    for (uint8_t row = 0; row < LOGO_ROWS; row++) {
        brush_y = LOGO_TOP + row;
        brush_ink = screen_data.logo_inks[row];
        canvas_logo_row(screen_data.logo[row]);
        pace_keep();
    }
}

static void keep_clean_floor(void)
{
    for (brush_y = CLEAN_FLOOR; brush_y != CLEAR_ROW; brush_y++)
        canvas_copy_row(brush_y - CLEAN_FLOOR + HORIZON);
    canvas_copy_row(0);
}

static void clean_band(void)
{
    for (brush_y = BAND_TOP; brush_y != HORIZON; brush_y++)
        canvas_copy_row(CLEAR_ROW);
    for (; brush_y != STRIP_TOP - 1; brush_y++)
        canvas_copy_row(brush_y - HORIZON + CLEAN_FLOOR);
}

/* One letter at a time, which is all that a frame has room for. */
static void type_hint(void)
{
    uint8_t due = pace_ticks / HINT_TICKS % 2;
    if (hint != due) {
        hint = due;
        letters_typed = 0;
    }
    if (letters_typed == HINT_LETTERS)
        return;
    canvas_page = CANVAS_B;
    brush_x = LETTER_WIDTH / 2 + letters_typed * LETTER_WIDTH;
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_GROUND;
    canvas_block(brush_x + LETTER_WIDTH - 1, GLYPH_ROWS + 1);
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_LABEL;
    letter_draw(hints[hint][letters_typed++]);
}

static void draw_still_parts(void)
{
    backdrop_draw();
    keep_clean_floor();
    draw_logo();
    canvas_page = CANVAS_B;
    backdrop_draw_strip();
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PROMPT;
    line_add("PRESS SPACE OR FIRE");
    line_draw_centred();
    pace_start();
    for (letters_typed = hint = 0; letters_typed != HINT_LETTERS; pace_keep())
        type_hint();
}

static bool next_frame(void)
{
    if (!backdrop_next_frame())
        return false;
    started = input_pressed & (INPUT_CONFIRM | INPUT_UP);
    type_hint();
    canvas_page = backdrop_band_bank == BANK_BUFFER_A ? CANVAS_B : CANVAS_A;
    return !started && pace_ticks < PATIENCE;
}

bool screen_title(void)
{
    draw_still_parts();
    canvas_page = CANVAS_A;
    solid_turn(FIRST_TURN);
    solid_draw();
    backdrop_show(BANK_BUFFER_B);

    /* A picture takes two frames: one to work it out and one to fill it in. */
    started = false;
    while (next_frame()) {
        mark(MARK_PROJECTION);
        solid_turn(FIRST_TURN + pace_ticks);
        mark(MARK_ROWS);
        pace_keep();
        clean_band();
        if (!next_frame())
            break;
        mark(MARK_ROWS);
        solid_draw();
        backdrop_band_bank = canvas_page / 2;
    }
    if (started)
        sound_play(SOUND_CHOOSE);
    return started;
}
