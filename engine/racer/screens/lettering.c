#include "lettering.h"

#include "canvas.h"
#include "pace.h"

#define HEADING_PITCH 15
#define HEADING_DOT_ROWS 3
#define TICKS_PER_MINUTE 3000
#define TICKS_PER_HOUR (60UL * TICKS_PER_MINUTE)
#define LONGEST_TIME (100 * TICKS_PER_HOUR - 1)

void line_add_number(uint8_t number)
{
    if (number >= 10)
        line_add_number(number / 10);
    line_add_letter('0' + number % 10);
}

static void add_two_digits(char separator, uint8_t number)
{
    line_add_letter(separator);
    if (number < 10)
        line_add_letter('0');
    line_add_number(number);
}

void line_add_time(uint32_t ticks)
{
    if (ticks > LONGEST_TIME)
        ticks = LONGEST_TIME;
    uint8_t hours = 0, minutes = 0;
    for (; ticks >= TICKS_PER_HOUR; ticks -= TICKS_PER_HOUR)
        hours++;
    for (; ticks >= TICKS_PER_MINUTE; ticks -= TICKS_PER_MINUTE)
        minutes++;
    uint16_t rest = ticks;
    if (hours) {
        line_add_number(hours);
        add_two_digits(':', minutes);
    } else {
        line_add_number(minutes);
    }
    add_two_digits(':', rest / 50);
    add_two_digits('.', rest % 50 * 2);
}

static const uint8_t *glyph_of(char letter)
{
    return screen_data.font[(uint8_t)(letter - ' ')];
}

void letter_draw(char letter)
{
    canvas_glyph(glyph_of(letter));
    brush_x += LETTER_WIDTH;
}

void line_draw_from(uint8_t left)
{
    brush_x = left;
    for (uint8_t i = 0; i < line_length; i++)
        letter_draw(line_text[i]);
    line_length = 0;
}

void line_draw_to(uint8_t right)
{
    line_draw_from(right - line_length * LETTER_WIDTH);
}

void line_draw_centred(void)
{
    line_draw_from(128 - line_length * (LETTER_WIDTH / 2));
}

/* The brush's row of the whole heading, each dot two pixels wide, and wider by a margin. */
static void draw_heading_row(uint8_t row, uint8_t margin)
{
    uint8_t left = 130 - line_length * HEADING_PITCH / 2 - row / 4;
    for (uint8_t i = 0; i < line_length; i++, left += HEADING_PITCH) {
        uint8_t x = left;
        for (uint8_t dots = glyph_of(line_text[i])[row / HEADING_DOT_ROWS]; dots;
             dots <<= 1, x += 2) {
            uint8_t start = x;
            for (; dots & 0x80; dots <<= 1)
                x += 2;
            if (x != start)
                canvas_span(start - margin, x - 1 + margin);
        }
    }
}

void line_draw_heading(void)
{
    /* Black above, beside and well below each dot, and then its face. */
    static const int8_t drops[] = {-1, 2, 0};
    uint8_t top = brush_y;
    for (uint8_t pass = 0; pass < sizeof drops; pass++) {
        for (uint8_t row = 0; row < HEADING_DOT_ROWS * GLYPH_ROWS; row++) {
            brush_y = top + row + drops[pass];
            brush_ink = drops[pass] ? INK_BLACK : INK_CHROME + row * 2u / HEADING_DOT_ROWS;
            draw_heading_row(row, drops[pass] != 0);
            pace_keep();
        }
    }
    line_length = 0;
}
