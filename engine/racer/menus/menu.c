/* The choice of a track, or of the championship over them all. */
#include "kit.h"

static void draw_entry(uint8_t line)
{
    const TrackEntry *entry = screen_data.tracks + line - 1;
    brush_ink = line ? INK_PLAIN : INK_VALUE;
    line_add(line ? entry->name : "CHAMPIONSHIP");
    line_draw_from(TABLE_LEFT);
    if (line == 0) {
        line_add_number(screen_data.n_tracks);
        line_add(screen_data.n_tracks == 1 ? " ROUND" : " ROUNDS");
    } else if (entry->laps) {
        line_add_number(entry->laps);
        line_add(entry->laps == 1 ? " LAP" : " LAPS");
    } else {
        line_add("STAGE");
    }
    brush_ink = INK_LABEL;
    line_draw_to(TABLE_RIGHT);
}

uint8_t screen_menu(bool for_time_trial)
{
    /* It is kept from one visit to the next. The championship is 0, and a trial has none. */
    static uint8_t chosen;
    uint8_t first = for_time_trial;
    backdrop_draw();
    line_add(first ? "TIME TRIAL" : "CHOOSE A RACE");
    list_open(screen_data.n_tracks + 1 - first, chosen - first);
    line_add("SPACE OR FIRE TO RACE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_MOVED || step == LIST_CONFIRMED)
            chosen = list_chosen + first;
        if (step == LIST_DRAW)
            draw_entry(list_item + first);
        else if (step == LIST_CONFIRMED)
            return chosen ? chosen - 1 : MENU_CHAMPIONSHIP;
        else if (step == LIST_BACK)
            return MENU_BACK;
    }
}
