#include "nitro.h"

#include "../draw/panel.h"
#include "../input.h"
#include "../sound/sound.h"
#include "player.h"
#include "road.h"

#define MOST_CARRIED 9
#define BURN_TICKS 100
#define HOLD_FRAMES 12
/* Segments: more than it takes to brake to the usual top speed, and most of a burn. */
#define GLANCE 16
#define STRAIGHT 64

uint8_t nitro_count, nitro_ticks;

static uint8_t frames_to_hold;

void nitro_reset(void)
{
    nitro_count = nitro_ticks = frames_to_hold = 0;
}

void nitro_collect(void)
{
    if (nitro_count < MOST_CARRIED)
        nitro_count++;
    sound_play(SOUND_PICKUP);
    panel_say("NITRO READY");
}

void nitro_burn(uint8_t ticks)
{
    if (nitro_ticks < ticks)
        nitro_ticks = ticks;
}

static void fire(void)
{
    if (!nitro_count || nitro_ticks || player_crashed)
        return;
    nitro_count--;
    nitro_burn(BURN_TICKS);
    sound_play(SOUND_NITRO);
    panel_say("NITRO!");
}

/* With any nitro and the gears changed by hand, a tap changes gear and a longer press fires. */
void nitro_obey_keys(void)
{
    if (input_pressed & INPUT_NITRO)
        fire();
    if (input_pressed & INPUT_FIRE) {
        if (!player_shifts && (nitro_count | nitro_ticks))
            fire();
        else if (nitro_count)
            frames_to_hold = HOLD_FRAMES;
        else
            player_change_gear();
    } else if (frames_to_hold) {
        if (!(input_held & INPUT_FIRE)) {
            frames_to_hold = 0;
            player_change_gear();
        } else if (--frames_to_hold == 0) {
            fire();
        }
    }
}

bool nitro_use_well(void)
{
    if (player.cap != UINT8_MAX)
        return false;
    for (uint8_t ahead = nitro_ticks ? GLANCE : STRAIGHT;; ahead -= GLANCE) {
        if (road_guide(road_ahead(player.place.segment, ahead))->speed < handling.top)
            return false;
        if (!ahead)
            break;
    }
    fire();
    return true;
}
