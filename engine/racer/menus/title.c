/* The title, and the champion's ending. */
#include "../saves/keys.h"
#include "../saves/options.h"
#include "kit.h"

#define PATIENCE SECONDS(12)
#define HINT_TICKS 110
#define ENDING_LINE_TICKS SECONDS(3)
#define ENDING_LAST_TICKS SECONDS(4) /* more, for the last line */
#define DEAF_FOR SECONDS(1)

#define PROMPT "PRESS SPACE OR FIRE"

#define HINT_PROMPT 0
#define HINT_AUTHOR 1
#define HINT_DRIVING 2
#define HINT_OTHER_KEYS 3
#define HINT_MORE 4
#define HINT_QUIT 5

static uint8_t hint;

/* Takes back what was added to so many letters, if the strip has no room for it. */
static void fit_strip(uint8_t before)
{
    if (line_length > STRIP_LETTERS)
        line_length = before;
}

static void add_driving_keys(void)
{
    static const uint8_t order[] = {CONTROL_ACCELERATE, CONTROL_BRAKE, CONTROL_LEFT, CONTROL_RIGHT};
    line_add("DRIVE:");
    for (uint8_t i = 0; i < sizeof order; i++) {
        line_add(" ");
        line_add_key(order[i]);
    }
    uint8_t before = line_length;
    line_add(", CURSORS OR PAD");
    fit_strip(before);
}

static void add_other_keys(void)
{
    bool has_gears = options.gearbox != GEARBOX_AUTOMATIC;
    line_add_key(has_gears ? CONTROL_GEAR : CONTROL_NITRO);
    line_add(has_gears ? ":GEAR  " : ":NITRO  ");
    line_add_key(CONTROL_PAUSE);
    line_add(":PAUSE");
    uint8_t before = line_length;
    line_add("  ");
    line_add_key(CONTROL_RESTART);
    line_add(":RESTART");
    fit_strip(before);
}

/* It adds nothing if it does not apply. */
static void add_hint(bool offers_quit)
{
    if (hint == HINT_PROMPT && screen_data.title.is_whole)
        line_add(PROMPT);
    else if (hint == HINT_AUTHOR)
        line_add(screen_data.author);
    else if (hint == HINT_DRIVING)
        add_driving_keys();
    else if (hint == HINT_OTHER_KEYS)
        add_other_keys();
    else if (hint == HINT_MORE)
        line_add("RIGHT OR P: TIME TRIAL, OPTIONS");
    else if (hint == HINT_QUIT && offers_quit)
        line_add("PRESS LEFT OR O TO QUIT");
}

static void type_next_hint(bool offers_quit)
{
    do {
        if (++hint > HINT_QUIT)
            hint = 0;
        add_hint(offers_quit);
    } while (!line_length);
    showcase_type();
}

uint8_t screen_title(bool offers_quit)
{
    line_add(PROMPT);
    showcase_draw(&screen_data.title);
    hint = 0xFF;
    type_next_hint(offers_quit);
    showcase_show();
    for (uint16_t due = HINT_TICKS; showcase_next_frame() && pace_ticks < PATIENCE;) {
        if (input_pressed & (INPUT_CONFIRM | INPUT_UP)) {
            sound_play(SOUND_CHOOSE);
            return TITLE_START;
        }
        if (input_pressed & INPUT_RIGHT || (offers_quit && input_pressed & INPUT_LEFT)) {
            sound_play(SOUND_MOVE);
            return input_pressed & INPUT_RIGHT ? TITLE_MORE : TITLE_QUIT;
        }
        if (pace_ticks >= due) {
            due += HINT_TICKS;
            type_next_hint(offers_quit);
        }
    }
    return TITLE_LEFT_ALONE;
}

void screen_ending(void)
{
    line_add("CONGRATULATIONS!");
    showcase_draw(&screen_data.ending);
    const char *text = (const char *)&screen_data + screen_data.ending_text.offset;
    uint16_t due = 0;
    for (uint8_t left = screen_data.ending_text.count; left; left--) {
        line_add(text);
        text += line_length + 1;
        showcase_type();
        if (!due)
            showcase_show();
        due += left > 1 ? ENDING_LINE_TICKS : ENDING_LINE_TICKS + ENDING_LAST_TICKS;
        while (pace_ticks < due) {
            if (!showcase_next_frame() || (pace_ticks > DEAF_FOR && input_pressed & INPUT_CONFIRM))
                return;
        }
    }
}
