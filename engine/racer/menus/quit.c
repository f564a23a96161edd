/* The question before leaving the game. */
#include "kit.h"

bool screen_quit(void)
{
    backdrop_draw();
    line_add("QUIT?");
    list_open(2, 0);
    line_add("PRESS SPACE OR FIRE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_DRAW) {
            line_add(list_item ? "QUIT AND RESET" : "KEEP PLAYING");
            line_draw_centred();
        } else if (step == LIST_CONFIRMED || step == LIST_BACK) {
            return step == LIST_CONFIRMED && list_chosen;
        }
    }
}
