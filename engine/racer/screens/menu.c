/* The choice of a track, or of the championship over them all. */
#include "../input.h"
#include "../sound/sound.h"
#include "backdrop.h"
#include "canvas.h"
#include "lettering.h"
#include "pace.h"
#include "screens.h"
#include "table.h"

#define PATIENCE SECONDS(30)

/* The championship is line 0. It is kept from one visit to the next. */
static uint8_t chosen;

static void draw_entry(uint8_t line)
{
    const TrackEntry *entry = screen_data.tracks + line - 1;
    table_go_to(line);
    brush_ink = line ? INK_PLAIN : INK_VALUE;
    line_add(line ? entry->name : "CHAMPIONSHIP");
    line_draw_from(TABLE_LEFT);
    if (line == 0) {
        line_add_number(screen_data.n_tracks);
        line_add(" ROUNDS");
    } else if (entry->laps) {
        line_add_number(entry->laps);
        line_add(entry->laps == 1 ? " LAP" : " LAPS");
    } else {
        line_add("STAGE");
    }
    brush_ink = INK_LABEL;
    line_draw_to(TABLE_RIGHT);
}

static void draw_menu(void)
{
    backdrop_draw();
    line_add("CHOOSE A RACE");
    table_draw(0, screen_data.n_tracks + 1);
    for (uint8_t line = 0; line <= screen_data.n_tracks; line++) {
        draw_entry(line);
        pace_keep();
    }
    table_draw_help("SPACE OR FIRE TO RACE");
}

uint8_t screen_menu(void)
{
    draw_menu();
    uint8_t last = screen_data.n_tracks;
    if (chosen > last)
        chosen = 0;
    table_light(chosen);
    backdrop_show(BANK_BUFFER_A);

    uint16_t moved_at = 0;
    while (backdrop_next_frame() && pace_ticks - moved_at < PATIENCE) {
        if (input_pressed & INPUT_CONFIRM) {
            sound_play(SOUND_CHOOSE);
            return chosen ? chosen - 1 : MENU_CHAMPIONSHIP;
        }
        if (input_pressed & INPUT_BACK)
            break;
        if (input_pressed & (INPUT_UP | INPUT_DOWN)) {
            if (input_pressed & INPUT_UP)
                chosen = chosen ? chosen - 1 : last;
            else
                chosen = chosen == last ? 0 : chosen + 1;
            sound_play(SOUND_MOVE);
            moved_at = pace_ticks;
        }
        table_light(chosen);
    }
    return MENU_BACK;
}
