#include "table.h"

#include "backdrop.h"
#include "canvas.h"
#include "lettering.h"
#include "pace.h"

#define HEADING_TOP 7
#define MIDDLE_ROW 99
#define LINE_HEIGHT 12
#define FRAME_LEFT 8
#define FRAME_WIDTH 4

static const uint8_t frame[FRAME_WIDTH] = {INK_BLACK, INK_EDGE_LIGHT, INK_EDGE_DARK, INK_GROUND};

static uint8_t first_row, lines;

void table_draw(uint8_t n_captions, uint8_t n_lines)
{
    brush_y = HEADING_TOP;
    line_draw_heading();

    uint8_t height = (n_captions + n_lines) * LINE_HEIGHT;
    uint8_t top = MIDDLE_ROW - height / 2;
    for (uint8_t i = 0; i < FRAME_WIDTH; i++) {
        brush_x = FRAME_LEFT + i;
        brush_y = top - FRAME_WIDTH + i;
        brush_ink = frame[i];
        canvas_block(LAST_COLUMN - brush_x, height + 2 * (FRAME_WIDTH - i));
        pace_keep();
    }
    lines = n_lines;
    first_row = top + n_captions * LINE_HEIGHT;
    for (uint8_t line = 0; line < lines; line++)
        table_clear_line(line);
}

void table_clear_line(uint8_t line)
{
    brush_x = FRAME_LEFT + FRAME_WIDTH;
    brush_y = first_row + line * LINE_HEIGHT;
    brush_ink = INK_LINES + line;
    canvas_block(LAST_COLUMN - FRAME_LEFT - FRAME_WIDTH, LINE_HEIGHT - 1);
}

/* On the frame, which is put back where there is no arrow. `down` is 1 or -1. */
static void draw_arrow(uint8_t base, int8_t down, bool shows)
{
    brush_y = base;
    for (uint8_t ring = FRAME_WIDTH; ring; ring--, brush_y += down) {
        brush_ink = shows ? INK_VALUE + 1 : frame[ring - 1];
        canvas_span(128 - 2 * ring, 127 + 2 * ring);
    }
}

void table_mark_page(bool has_earlier, bool has_later)
{
    draw_arrow(first_row - 1, -1, has_earlier);
    draw_arrow(first_row + lines * LINE_HEIGHT, 1, has_later);
}

void table_draw_prompt(void)
{
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PROMPT;
    line_draw_centred();
}

void table_draw_help(void)
{
    table_draw_prompt();
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_LABEL;
    line_add("UP, DOWN:CHOOSE  LEFT:BACK");
    line_draw_centred();
}

void table_go_to(int8_t line)
{
    brush_y = first_row + line * LINE_HEIGHT + 2;
}

void table_light(uint8_t lit)
{
    uint16_t glow = screen_data.lit_line_colours[(uint8_t)pace_ticks / 8 % LIT_LINE_SHADES];
    for (uint8_t line = 0; line < lines; line++)
        backdrop_set_ink(INK_LINES + line, line == lit ? glow : screen_data.line_colour);
}
