/* The title, and the champion's ending. */
#include "kit.h"

#define PATIENCE SECONDS(12)
#define HINT_TICKS 110
#define ENDING_LINE_TICKS SECONDS(3)
#define ENDING_LAST_TICKS SECONDS(4) /* more, for the last line */
#define DEAF_FOR SECONDS(1)

#define HINT_PROMPT 0
#define HINT_AUTHOR 1
#define HINT_QUIT 5

static const char *const hints[] = {
    "PRESS SPACE OR FIRE",
    screen_data.author,
    "DRIVE: Q A O P, CURSORS OR PAD",
    "SPACE:GEAR  H:PAUSE  R:RESTART",
    "PRESS RIGHT OR P FOR CREDITS",
    "PRESS LEFT OR O TO QUIT",
};

static uint8_t hint;

static void type_next_hint(bool offers_quit)
{
    for (;;) {
        if (++hint >= sizeof hints / sizeof *hints)
            hint = 0;
        bool suits = hint == HINT_PROMPT ? screen_data.title.is_whole : *hints[hint] != 0;
        if (suits && (hint != HINT_QUIT || offers_quit))
            break;
    }
    line_add(hints[hint]);
    showcase_type();
}

uint8_t screen_title(bool offers_quit)
{
    line_add(hints[HINT_PROMPT]);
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
