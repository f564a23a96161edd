/* How rain and snow move, and where the headlights fall. */
#include "../draw/view.h"
#include "../race/player.h"
#include "../race/road.h"
#include "private.h"

#define RAIN_FALL 0x0800
#define RAIN_WIND (-0x0180)
#define SNOW_FALL 0x00B0
#define SNOW_WIND 0x0020

static uint8_t n_drops;

/* It sets in and lets up drop by drop, but a roof stops it at once. */
static void count_drops(void)
{
    uint8_t falling = here_road & FALLING_MASK;
    bool is_snow = falling == FALLING_SNOW;
    if (!light_is_known)
        n_drops = 0;
    if (n_drops == 0)
        drops_are_snow = is_snow;
    if (here_road & IN_TUNNEL)
        n_drops = 0;
    else if (!falling || is_snow != drops_are_snow)
        n_drops -= n_drops != 0;
    else if (!light_is_known)
        n_drops = FALL_SPRITES;
    else
        n_drops += n_drops < FALL_SPRITES;
}

void weather_follow(void)
{
    count_drops();
    if (n_drops == 0)
        return;
    uint8_t pace = pace_of(&player);
    int16_t turn = road_segment(view_segment)->curve + 2 * player_steering;
    drops_drift = (drops_are_snow ? SNOW_WIND : RAIN_WIND) - scale_by_byte(pace, turn * 16);
    drops_fall = drops_are_snow ? SNOW_FALL : RAIN_FALL;
    drops_spread = pace >> 3;
    /* Snow falls too slowly to fill the bottom of the view from the top. */
    drops_depth = !drops_are_snow ? pace : pace < VIEW_ROWS / 2 ? 2 * pace : VIEW_ROWS;
    drops_move = !control.paused && host_command == COMMAND_RUN;
}

void weather_draw(void)
{
    if (n_drops)
        drops_draw(n_drops);
}

void headlights_draw(void)
{
    if (!(here_fade & FADE_HEADLIGHTS))
        return;
    uint8_t row = view_horizon + (uint8_t)(VIEW_ROWS - view_horizon) / 4;
    beam_draw(row < view_clip ? view_clip : row);
}
