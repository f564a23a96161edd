/* The notice for a Next without enough memory. It needs no theme. */
#include "kit.h"

void screen_needs_2mb(void)
{
    static const char *const lines[] = {"THIS GAME NEEDS A NEXT", "WITH 2 MB OF MEMORY.",
                                        "THIS ONE HAS 1 MB.", "", "SPACE OR FIRE TO QUIT"};
    const int8_t n_lines = sizeof lines / sizeof *lines;
    backdrop_blank();
    brush_y = 0;
    brush_ink = INK_SHADOW;
    canvas_block(LAST_COLUMN, LAST_ROW + 1);
    line_add("2 MB NEEDED");
    table_draw(n_lines, 0);
    for (int8_t line = 0; line < n_lines; line++) {
        table_go_to(line - n_lines);
        brush_ink = line < 3 ? INK_VALUE : INK_LABEL;
        line_add(lines[line]);
        line_draw_centred();
    }
    backdrop_show_alone();
    do {
        pace_wait();
        pace_serve();
    } while (!(input_pressed & INPUT_CONFIRM));
}
