/*
 * The wait at the end of a race. Initials are taken here, on the screen that would show anyway, so
 * a record changes nothing in which keys lead where.
 */
#include "../saves/keys.h"
#include "../saves/options.h"
#include "../saves/records.h"
#include "kit.h"

#define PATIENCE SECONDS(12)
#define DEAF_FOR (SECONDS(1) / 2) /* a last change of gear must not skip the screen */
#define LONGEST SECONDS(90)
#define REPEAT_AFTER 18
#define REPEAT_EVERY 5
#define TURNS (INPUT_UP | INPUT_DOWN)

static uint8_t cursor;
static bool has_turned; /* a letter, so fire now goes on to the next */
static uint16_t repeat_at;

static void draw_initials(void)
{
    brush_x = 0;
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_GROUND;
    canvas_block(LAST_COLUMN, LAST_ROW + 1 - STRIP_LOWER_LINE);
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_PROMPT;
    line_add("RECORD! INITIALS: ");
    line_draw_from(LETTER_WIDTH / 2);
    uint8_t under = brush_x + cursor * LETTER_WIDTH;
    brush_ink = INK_PLAIN;
    for (uint8_t i = 0; i < N_INITIALS; i++)
        letter_draw(options.initials[i]);
    brush_ink = INK_LABEL;
    line_add("  SPACE:OK");
    line_draw_from(brush_x);
    brush_y += GLYPH_ROWS + 1;
    brush_ink = INK_PROMPT;
    canvas_span(under, under + LETTER_WIDTH - 2);
}

/* Through the alphabet and a full stop. */
static char turned(char letter)
{
    if (input_held & INPUT_UP)
        return letter == 'Z' ? '.' : letter == '.' ? 'A' : letter + 1;
    return letter == 'A' ? '.' : letter == '.' ? 'Z' : letter - 1;
}

static bool is_turning(void)
{
    if (!(input_held & TURNS))
        repeat_at = 0;
    else if (input_pressed & TURNS)
        repeat_at = pace_ticks + REPEAT_AFTER;
    else if (repeat_at && pace_ticks >= repeat_at)
        repeat_at = pace_ticks + REPEAT_EVERY;
    else
        return false;
    return repeat_at != 0;
}

/* False if the player did nothing to them. Delete is Caps with 0. */
static bool edit_initials(uint8_t key)
{
    char letter = key_letter(key);
    bool is_last = cursor == N_INITIALS - 1;
    if (letter >= 'A') {
        options.initials[cursor] = letter;
        cursor += !is_last;
    } else if (is_turning()) {
        options.initials[cursor] = turned(options.initials[cursor]);
        has_turned = true;
    } else if (input_pressed & INPUT_LEFT || letter == '0') {
        cursor -= cursor != 0;
    } else if (!is_last && (input_pressed & INPUT_RIGHT ||
                            (input_pressed & INPUT_FIRE && key == NO_KEY && has_turned))) {
        cursor++;
    } else {
        return false;
    }
    return true;
}

static void draw_strip(void)
{
    brush_y = STRIP_UPPER_LINE;
    brush_ink = INK_PLAIN;
    line_draw_centred();
    if (record_place) {
        keys_use(KEYS_FOR_TYPING);
        cursor = has_turned = repeat_at = 0;
        draw_initials();
        return;
    }
    brush_y = STRIP_LOWER_LINE;
    brush_ink = INK_PROMPT;
    line_add("PRESS SPACE OR FIRE");
    line_draw_centred();
}

void show_until_dismissed(uint8_t lit_line, void (*show_initials)(void))
{
    draw_strip();
    table_light(lit_line);
    backdrop_show(BANK_BUFFER_A);
    uint16_t end = PATIENCE;
    while (backdrop_next_frame() && pace_ticks < end) {
        table_light(lit_line);
        uint8_t key = key_typed();
        if (pace_ticks <= DEAF_FOR)
            continue;
        if (record_place && edit_initials(key)) {
            records_sign();
            draw_initials();
            if (show_initials)
                show_initials();
            sound_play(SOUND_MOVE);
            if (end < LONGEST)
                end = pace_ticks + PATIENCE;
        } else if (input_pressed & INPUT_CONFIRM) {
            sound_play(SOUND_CHOOSE);
            break;
        }
    }
    record_place = 0;
}
