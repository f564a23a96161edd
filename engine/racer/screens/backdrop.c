#include "backdrop.h"

#include "../display.h"
#include "canvas.h"
#include "pace.h"

#define PANORAMA_WIDTH (8 * TILEMAP_COLUMNS)
#define WAIT_COLUMN 36 /* just past the picture's right edge */
#define scene (*(const Scene *)WINDOW_0)

/* floor.s */
void floor_move(uint16_t before_and_now, const uint8_t *depths);

uint8_t backdrop_band_bank;

static uint8_t floor_distance;
static bool is_alone;

/* Places in the copper's list. */
static uint16_t list_end, band_bank_at, near_scroll_at, far_scroll_at;

void backdrop_set_ink(uint8_t ink, uint16_t colour)
{
    nextreg_write(REG_PALETTE_INDEX_40, ink);
    nextreg_write(REG_PALETTE_9_BIT_44, colour >> 1);
    nextreg_write(REG_PALETTE_9_BIT_44, colour & 1);
}

void backdrop_blank(void)
{
    /* clang-format off */
    static const uint8_t values[] = {
        REG_MMU1_51, PAGE_SCRATCH,
        REG_MMU2_52, PAGE_SCREEN_DATA,
        REG_COPPER_CONTROL_62, COPPER_STOPPED,
        REG_COPPER_ADDRESS_61, 0,
        REG_LAYER2_BANK_12, BANK_BUFFER_A,
        REG_LAYER2_X_16, 0,
        REG_LAYER2_Y_17, 0,
        REG_LAYER2_CONTROL_70, 0,
        REG_CLIP_REWIND_1C, 0x0F,
        REG_LAYER2_CLIP_18, 0, REG_LAYER2_CLIP_18, LAST_COLUMN,
        REG_LAYER2_CLIP_18, 1, REG_LAYER2_CLIP_18, LAST_ROW,
        REG_TILEMAP_X_HIGH_2F, 0,
        REG_TILEMAP_X_LOW_30, 0,
        REG_TILEMAP_Y_31, TILEMAP_HORIZON_ROW * 8 - 32 - HORIZON,
    };
    /* clang-format on */
    for (uint8_t i = 0; i < sizeof values; i += 2)
        nextreg_write(values[i], values[i + 1]);
    palette_upload(PALETTE_LAYER2, screen_data.palette);
    pace_start();
    backdrop_band_bank = BANK_BUFFER_A;
    canvas_page = CANVAS_A;
    brush_x = brush_y = 0;
    brush_ink = INK_CLEAR;
    canvas_block(LAST_COLUMN, LAST_ROW + 1);
}

/* `haze` is in 64ths. Neighbouring rows round differently, which hides the steps. */
static uint16_t mix(uint16_t colour, uint16_t horizon, uint8_t haze)
{
    uint16_t mixed = 0;
    uint8_t rounding = brush_y & 1 ? 20 : 44;
    for (uint8_t shift = 0; shift < 9; shift += 3) {
        uint8_t from = colour >> shift & 7, to = horizon >> shift & 7;
        mixed |= (from * (uint8_t)(64 - haze) + to * haze + rounding) >> 6 << shift;
    }
    return mixed >> 1 == TRANSPARENT_COLOUR ? mixed ^ 0010 : mixed;
}

/* The colours fade into that of the sky at the horizon. */
static void colour_floor(void)
{
    static const uint16_t squares[] = {0556, 0223};
    nextreg_write(REG_MMU0_50, track.scene_page);
    uint16_t horizon = scene.sky[0] << 1 | (scene.sky[0] & 3 ? 1 : 0);
    uint8_t *pairs = (uint8_t *)(WORK_WINDOW + WORK_FLOOR);
    for (brush_y = 0; brush_y < FLOOR_ROWS; brush_y++) {
        uint8_t haze = brush_y < 40 ? (uint8_t)(40 - brush_y) * (uint8_t)(40 - brush_y) / 26u : 0;
        for (uint8_t i = 0; i < 2; i++) {
            uint16_t colour = mix(squares[i], horizon, haze);
            *pairs++ = colour >> 1;
            *pairs++ = colour & 1;
        }
        pace_keep();
    }
}

static void draw_floor(void)
{
    for (brush_y = HORIZON; brush_y < STRIP_TOP; brush_y++) {
        /* In halves of a pixel. */
        uint8_t width = brush_y - HORIZON + FLOOR_RISE;
        brush_ink = INK_FLOOR + 2 * (brush_y - HORIZON);
        for (uint16_t from = 0; from < 256; from += width) {
            uint8_t near = from / 2, far = from + width < 256 ? (from + width) / 2 - 1 : 127;
            canvas_span(128 + near, 128 + far);
            brush_ink ^= 1;
            canvas_span(127 - far, 127 - near);
        }
        pace_keep();
    }
}

void backdrop_draw_strip(void)
{
    static const uint8_t edge[] = {INK_BLACK, INK_EDGE_LIGHT, INK_EDGE_DARK};
    for (brush_y = STRIP_TOP - 1; brush_y <= LAST_ROW; brush_y++) {
        uint8_t row = brush_y - (STRIP_TOP - 1);
        brush_ink = row < sizeof edge ? edge[row] : INK_GROUND;
        canvas_span(0, LAST_COLUMN);
    }
}

void backdrop_draw_floor(void)
{
    colour_floor();
    draw_floor();
}

void backdrop_draw(void)
{
    backdrop_blank();
    backdrop_draw_floor();
    backdrop_draw_strip();
}

/* Gives the place of the value. */
static uint16_t add_word(uint8_t reg, uint8_t value)
{
    nextreg_write(REG_COPPER_WORD_63, reg);
    nextreg_write(REG_COPPER_WORD_63, value);
    list_end += 2;
    return list_end - 1;
}

/* MAME draws the rows so far when a scroll is written, but not for a new bank or sky colour. */
static void add_wait_for(uint8_t row)
{
    add_word(COPPER_WAIT | WAIT_COLUMN << 1, row - 1);
    add_word(REG_LAYER2_X_16, 0);
}

static uint16_t add_scroll(void)
{
    add_word(REG_TILEMAP_X_HIGH_2F, 0);
    return add_word(REG_TILEMAP_X_LOW_30, 0) - 2;
}

/*
 * ZEsarUX restarts the list at each patch, so nothing that would show in the strip comes before
 * its first WAIT or waits below the strip. Row 0 has the strip's bank still, and is clipped away.
 */
static void write_copper_list(uint8_t strip_bank)
{
    uint8_t near_row = track.near_band_height < HORIZON ? HORIZON - track.near_band_height : 0;
    nextreg_write(REG_MMU0_50, track.scene_page);
    list_end = 0;
    for (uint8_t row = 0; row < HORIZON; row++) {
        if (row)
            add_wait_for(row);
        add_word(REG_FALLBACK_4A, scene.sky[HORIZON - row]);
        if (row == 1)
            add_word(REG_LAYER2_BANK_12, BANK_BUFFER_A);
        if (row == BAND_TOP)
            band_bank_at = add_word(REG_LAYER2_BANK_12, backdrop_band_bank);
        if (row == near_row)
            near_scroll_at = add_scroll();
    }
    add_wait_for(STRIP_TOP);
    add_word(REG_LAYER2_BANK_12, strip_bank);
    far_scroll_at = add_scroll();
    add_word(0xFF, 0xFF);
}

static void patch_list(uint16_t place, uint16_t value)
{
    nextreg_write(REG_COPPER_ADDRESS_61, place);
    nextreg_write(REG_COPPER_CONTROL_62, COPPER_EACH_FRAME | place >> 8);
    nextreg_write(REG_COPPER_DATA_60, value);
}

static void patch_scroll(uint16_t place, uint16_t scroll)
{
    while (scroll >= PANORAMA_WIDTH)
        scroll -= PANORAMA_WIDTH;
    patch_list(place, scroll >> 8);
    patch_list(place + 2, scroll);
}

static void move_scenery(void)
{
    patch_list(band_bank_at, backdrop_band_bank);
    patch_scroll(near_scroll_at, pace_ticks / 2);
    patch_scroll(far_scroll_at, pace_ticks / 4);
    uint8_t before = floor_distance;
    floor_distance = pace_ticks * 4;
    floor_move(before << 8 | floor_distance, screen_data.floor_depths);
}

void backdrop_show(uint8_t strip_bank)
{
    is_alone = false;
    write_copper_list(strip_bank);
    pace_wait();
    pace_serve();
    pace_start();
    floor_distance = 128; /* a whole square back, so that every row is coloured */
    nextreg_write(REG_LAYER2_BANK_12, strip_bank);
    /* First, since the copper's sky would show in the strip while the layers are off. */
    display_turn_on();
    move_scenery();
}

void backdrop_show_alone(void)
{
    is_alone = true;
    nextreg_write(REG_LAYER2_CLIP_18, 0);
    nextreg_write(REG_LAYER2_CLIP_18, LAST_COLUMN);
    nextreg_write(REG_LAYER2_CLIP_18, 0);
    nextreg_write(REG_LAYER2_CLIP_18, LAST_ROW);
    pace_wait();
    pace_serve();
    pace_start();
    display_turn_on();
    nextreg_write(REG_TILEMAP_CONTROL_6B, 0);
}

static void pulse_prompt(void)
{
    for (uint8_t shade = 0; shade < TEXT_SHADES; shade++) {
        uint8_t phase = (uint8_t)((uint8_t)pace_ticks / 4 - shade) % PROMPT_COLOURS;
        backdrop_set_ink(INK_PROMPT + shade, screen_data.prompt_colours[phase]);
    }
}

bool backdrop_next_frame(void)
{
    pace_wait();
    mark(MARK_PRESENT);
    pulse_prompt();
    if (!is_alone)
        move_scenery();
    mark(MARK_GAME);
    return pace_serve();
}
