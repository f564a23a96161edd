/* The choice of a race tune. Each plays while its line is lit. */
#include "kit.h"

bool screen_radio(void)
{
    static char name[TUNE_NAME_SIZE];
    backdrop_draw();
    line_add("CHOOSE A TUNE");
    list_open(sound_count_race_tunes(), sound_race_tune);
    line_add("SPACE OR FIRE TO RACE");
    table_draw_help();
    for (;;) {
        uint8_t step = list_step();
        if (step == LIST_DRAW) {
            sound_name_race_tune(list_item, name);
            line_add(name);
            line_draw_centred();
        } else if (step == LIST_MOVED) {
            sound_race_tune = list_chosen;
            sound_music(MUSIC_RACE);
        } else if (step != LIST_RIGHT) {
            return step == LIST_CONFIRMED;
        }
    }
}
