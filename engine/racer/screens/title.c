/* The title: the logo, the turning car, and the controls. */
#include "../input.h"
#include "../sound/sound.h"
#include "backdrop.h"
#include "canvas.h"
#include "lettering.h"
#include "pace.h"
#include "screens.h"
#include "solid.h"

#define PATIENCE SECONDS(12)
#define FIRST_TURN 88 /* the nose is coming round */

#define HINT_LETTERS 31
#define HINT_TICKS 128

static const char hints[][HINT_LETTERS + 1] = {
    "DRIVE: Q A O P, CURSORS OR PAD ", " SPACE:GEAR  H:PAUSE  R:RESTART",
    "    PRESS LEFT OR O TO QUIT    ", /* last, since it is not always offered */
};

static uint8_t n_hints, hint, letters_typed;
/* What the car covers in the buffer that is showing. */
static Box shown;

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

/* Buffer B's band starts as junk. */
static void copy_band(void)
{
    for (brush_y = BAND_TOP; brush_y != STRIP_TOP; brush_y++)
        canvas_copy_row(brush_y);
}

/* One letter at a time, which is all that a frame has room for. */
static void type_hint(void)
{
    uint8_t due = (uint8_t)(pace_ticks / HINT_TICKS) % n_hints;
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
    /* The next letter goes too, to part the new words from the old. */
    canvas_block(letters_typed < HINT_LETTERS - 1 ? brush_x + 2 * LETTER_WIDTH - 1 : LAST_COLUMN,
                 GLYPH_ROWS + 1);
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
    copy_band();
    pace_keep();
    backdrop_draw_strip();
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PROMPT;
    line_add("PRESS SPACE OR FIRE");
    line_draw_centred();
    for (letters_typed = hint = 0; letters_typed != HINT_LETTERS; pace_keep())
        type_hint();
}

static void draw_car(void)
{
    static Box hidden;
    mark(MARK_PROJECTION);
    solid_turn(FIRST_TURN + pace_ticks);
    pace_keep();

    mark(MARK_ROWS);
    canvas_page = backdrop_band_bank == BANK_BUFFER_A ? CANVAS_B : CANVAS_A;
    hidden = shown;
    shown = canvas_covered;
    canvas_covered = hidden;
    canvas_uncover();
    pace_keep();
    solid_draw();
    backdrop_band_bank = canvas_page / 2;
}

uint8_t screen_title(bool offers_quit)
{
    solid_start();
    static const Box nothing = {.left = LAST_COLUMN, .top = LAST_ROW};
    n_hints = sizeof hints / sizeof *hints - !offers_quit;
    draw_still_parts();
    shown = nothing;
    canvas_covered = nothing;
    draw_car();
    backdrop_show(BANK_BUFFER_B);
    for (;;) {
        draw_car();
        if (!backdrop_next_frame() || pace_ticks >= PATIENCE)
            return TITLE_LEFT_ALONE;
        if (input_pressed & (INPUT_CONFIRM | INPUT_UP)) {
            sound_play(SOUND_CHOOSE);
            return TITLE_START;
        }
        if (offers_quit && input_pressed & INPUT_LEFT) {
            sound_play(SOUND_MOVE);
            return TITLE_QUIT;
        }
        type_hint();
    }
}
