/* The question before leaving the game. */
#include "../input.h"
#include "../sound/sound.h"
#include "backdrop.h"
#include "canvas.h"
#include "lettering.h"
#include "pace.h"
#include "screens.h"
#include "table.h"

#define PATIENCE SECONDS(12)

static void draw_answer(uint8_t line, const char *text)
{
    table_go_to(line);
    brush_ink = INK_PLAIN;
    line_add(text);
    line_draw_centred();
}

bool screen_quit(void)
{
    backdrop_draw();
    line_add("QUIT?");
    table_draw(0, 2);
    draw_answer(false, "KEEP PLAYING");
    draw_answer(true, "QUIT AND RESET");
    table_draw_help("PRESS SPACE OR FIRE");

    bool quits = false;
    table_light(quits);
    backdrop_show(BANK_BUFFER_A);
    while (backdrop_next_frame() && pace_ticks < PATIENCE && !(input_pressed & INPUT_BACK)) {
        if (input_pressed & INPUT_CONFIRM) {
            sound_play(SOUND_CHOOSE);
            return quits;
        }
        if (input_pressed & (INPUT_UP | INPUT_DOWN)) {
            quits = !quits;
            sound_play(SOUND_MOVE);
        }
        table_light(quits);
    }
    return false;
}
