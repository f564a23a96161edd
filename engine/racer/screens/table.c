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

static uint8_t first_row, lines;

void table_draw(uint8_t n_captions, uint8_t n_lines)
{
    static const uint8_t frame[FRAME_WIDTH] = {INK_BLACK, INK_EDGE_LIGHT, INK_EDGE_DARK,
                                               INK_GROUND};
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
    brush_x++;
    brush_y = first_row = top + n_captions * LINE_HEIGHT;
    for (brush_ink = INK_LINES; brush_ink != INK_LINES + lines; brush_ink++) {
        canvas_block(LAST_COLUMN - brush_x, LINE_HEIGHT - 1);
        brush_y++;
    }
}

void table_draw_help(const char *prompt)
{
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PROMPT;
    line_add(prompt);
    line_draw_centred();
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
    static const uint16_t glow[] = {0400, 0500, 0600, 0500};
    for (uint8_t line = 0; line < lines; line++)
        backdrop_set_ink(INK_LINES + line, line == lit ? glow[(uint8_t)pace_ticks / 8 % 4] : 0013);
}
