/* What lies to the right of the title. */
#include "../saves/card.h"
#include "kit.h"

uint8_t screen_more(uint8_t chosen)
{
    static const char *const names[] = {"TIME TRIAL", "RECORDS", "OPTIONS", "CREDITS"};
    backdrop_draw();
    line_add("MORE");
    list_open(sizeof names / sizeof *names, chosen);
    line_add(card_has_failed ? "COULD NOT SAVE TO THE SD CARD" : "PRESS SPACE OR FIRE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_DRAW) {
            line_add(names[list_item]);
            line_draw_centred();
        } else if (step == LIST_CONFIRMED) {
            return list_chosen;
        } else if (step == LIST_BACK) {
            return MENU_BACK;
        }
    }
}
