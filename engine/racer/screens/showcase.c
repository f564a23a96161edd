#include "showcase.h"

#include <string.h>

#include "backdrop.h"
#include "canvas.h"
#include "cup.h"
#include "lettering.h"
#include "pace.h"
#include "solid.h"

#define FIRST_TURN 88 /* the nose is coming round */
#define THIN_STRIP_TOP (STRIP_LOWER_LINE - 2)

static bool is_whole;
static char to_type[STRIP_LETTERS];
static uint8_t letters_typed;
/* What the car covers in the buffer that is showing. */
static Box shown;

static void unpack_picture(const ScreenPicture *picture)
{
    for (uint8_t i = 0; i < picture->n_pieces; i++) {
        cup_unpack(picture->targets + i, picture->packed + i);
        nextreg_write(REG_MMU1_51, PAGE_SCRATCH);
        nextreg_write(REG_MMU2_52, PAGE_SCREEN_DATA);
    }
    palette_upload(PALETTE_LAYER2, (const uint8_t *)(WORK_WINDOW + WORK_PALETTE));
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

void showcase_type(void)
{
    memset(to_type, ' ', sizeof to_type);
    memcpy(to_type + (uint8_t)(STRIP_LETTERS - line_length) / 2, line_text, line_length);
    line_length = letters_typed = 0;
}

/* One at a time, which is all that a frame has room for. */
static void type_letter(void)
{
    if (letters_typed == STRIP_LETTERS)
        return;
    canvas_page = is_whole ? CANVAS_A : CANVAS_B;
    if (letters_typed == 0) {
        brush_x = 0;
        brush_y = STRIP_LOWER_LINE;
        brush_ink = INK_GROUND;
        canvas_block(LAST_COLUMN, GLYPH_ROWS + 1);
    }
    brush_x = LETTER_WIDTH / 2 + letters_typed * LETTER_WIDTH;
    brush_y = STRIP_LOWER_LINE;
    brush_ink = is_whole ? INK_PLAIN : INK_LABEL;
    letter_draw(to_type[letters_typed++]);
}

static void draw_whole(const ScreenPicture *picture)
{
    unpack_picture(picture);
    brush_x = line_length = 0;
    brush_y = THIN_STRIP_TOP;
    brush_ink = INK_GROUND;
    canvas_block(LAST_COLUMN, LAST_ROW + 1 - THIN_STRIP_TOP);
}

void showcase_draw(const ScreenPicture *picture)
{
    backdrop_blank();
    is_whole = picture->is_whole;
    if (is_whole) {
        draw_whole(picture);
        return;
    }
    backdrop_draw_floor();
    keep_clean_floor();
    unpack_picture(picture);
    canvas_page = CANVAS_B;
    copy_band();
    pace_keep();
    backdrop_draw_strip();
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PROMPT;
    line_draw_centred();
}

static void draw_car(void)
{
    static Box hidden;
    if (is_whole || !screen_data.car.n_faces)
        return;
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

void showcase_show(void)
{
    static const Box nothing = {.left = LAST_COLUMN, .top = LAST_ROW};
    for (; letters_typed != STRIP_LETTERS; pace_keep())
        type_letter();
    if (is_whole) {
        backdrop_show_alone();
        return;
    }
    solid_start();
    shown = nothing;
    canvas_covered = nothing;
    draw_car();
    backdrop_show(BANK_BUFFER_B);
}

bool showcase_next_frame(void)
{
    type_letter();
    draw_car();
    return backdrop_next_frame();
}
