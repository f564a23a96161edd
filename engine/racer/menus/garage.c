/* The choice of a car. */
#include "../screens/own-car.h"
#include "kit.h"

#define PATIENCE SECONDS(30)

bool screen_garage(void)
{
    uint8_t last = garage_count() - 1;
    backdrop_draw();
    line_add("SPACE OR FIRE FOR THIS CAR");
    table_draw_help();
    own_car_keep_backdrop();
    own_car_draw();
    backdrop_show(BANK_BUFFER_A);
    for (uint16_t moved_at = 0; backdrop_next_frame() && pace_ticks - moved_at < PATIENCE;) {
        if (input_pressed & INPUT_CONFIRM) {
            sound_play(SOUND_CHOOSE);
            return true;
        }
        if (input_pressed & INPUT_BACK)
            break;
        if (!input_pressed)
            continue;
        if (input_pressed & INPUT_UP)
            control.car = control.car ? control.car - 1 : last;
        else
            control.car = control.car < last ? control.car + 1 : 0;
        sound_play(SOUND_MOVE);
        own_car_draw();
        moved_at = pace_ticks;
    }
    return false;
}
