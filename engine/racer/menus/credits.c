/* The credits, a page at a time. */
#include "kit.h"

#define PAGE_TICKS SECONDS(6)

/* Gives the line after it. */
static const char *draw_credit(const char *text, bool is_first)
{
    line_add(text);
    text += line_length;
    brush_ink = is_first ? INK_VALUE : line_length && text[-1] == ':' ? INK_LABEL : INK_PLAIN;
    line_draw_centred();
    pace_keep();
    return text + 1;
}

/* False if the player leaves, or the host calls. */
static bool wait_on_page(void)
{
    pace_start();
    while (backdrop_next_frame() && !(input_pressed & INPUT_BACK)) {
        if (pace_ticks >= PAGE_TICKS || input_pressed & (INPUT_CONFIRM | INPUT_DOWN))
            return true;
    }
    return false;
}

void screen_credits(void)
{
    backdrop_draw();
    const char *text = (const char *)&screen_data + screen_data.credits.offset;
    uint8_t count = screen_data.credits.count, done = 0;
    uint8_t lines = count < CREDITS_PER_PAGE ? count : CREDITS_PER_PAGE;
    line_add("CREDITS");
    table_draw(0, lines);
    line_add("PRESS SPACE OR FIRE");
    table_draw_prompt();
    do {
        bool is_first_page = done == 0;
        for (uint8_t line = 0; line < lines; line++) {
            table_clear_line(line);
            backdrop_set_ink(INK_LINES + line, screen_data.ground_colour);
            table_go_to(line);
            if (done < count)
                text = draw_credit(text, done++ == 0);
        }
        if (is_first_page)
            backdrop_show(BANK_BUFFER_A);
    } while (wait_on_page() && done < count);
}
