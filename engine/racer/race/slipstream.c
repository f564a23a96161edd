#include "slipstream.h"

#include "player.h"
#include "vehicles.h"

#define LENGTH 6 /* segments */
#define WIDTH 5  /* either way, in 16s of units */
#define PULL 48
#define FADING 16
#define FADING_TICKS 160
#define TOWED_TOP_SPEED (handling.top_speed + FADING * FADING_TICKS)

#define is_in_line(lane) ((uint8_t)((lane)-lane_of(&player) + WIDTH) <= 2 * WIDTH)

uint8_t slipstream;

static bool is_towed;

static bool follows_a_rival(void)
{
    static const Car *car;
    gaps_measure_from(&player.place);
    for (car = cars + n_cars - 1; car != &player; car--) {
        if (is_in_line(lane_of(car)) && (uint16_t)gap_to(car) < LENGTH * 64)
            return true;
    }
    return false;
}

static bool follows_a_vehicle(void)
{
    static const Vehicle *vehicle;
    for_each_vehicle(vehicle)
    {
        if (vehicle->state == VEHICLE_DRIVING && !vehicle->is_oncoming &&
            (uint16_t)vehicle->ahead < LENGTH * 256 && is_in_line(lane_of_vehicle(vehicle)))
            return true;
    }
    return false;
}

void slipstream_look(void)
{
    is_towed = pace_of(&player) >= handling.change_up && control.high_gear &&
               (follows_a_rival() || (track.features & FEATURE_TRAFFIC && follows_a_vehicle()));
    if (is_towed)
        slipstream = FADING_TICKS;
}

void slipstream_pull(bool accelerating)
{
    slipstream--;
    if (!is_towed) {
        if (player.place.speed > handling.top_speed)
            player.place.speed -= FADING;
    } else if (accelerating && player.place.speed < TOWED_TOP_SPEED) {
        player.place.speed += PULL;
    }
}
