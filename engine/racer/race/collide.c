#include "collide.h"

#include "../draw/panel.h"
#include "../draw/stunts.h"
#include "../sound/sound.h"
#include "flight.h"
#include "footing.h"
#include "nitro.h"
#include "player.h"
#include "race.h"
#include "road.h"
#include "things.h"

#define CAR_LENGTH 7 /* 8ths of a segment */
#define CAR_WIDTH 8  /* 16s of units, a little forgiving */
#define PUSH 150
#define BOUNCE 2200
#define SHOVE 900
#define CRASH_SPEED 9000
#define BUMP_TICKS 20
#define SLIP_TICKS 31
#define CLOCK_SECONDS 5
#define CLOCK_BURN_TICKS 50
/* Fractions of a segment: until the tail is past the next one's start, and with the nose at that
 * of the one after. */
#define ALONGSIDE 0xD400
#define NOSE_TO 0xFF00

#define car player.place

int16_t collide_push;

static uint8_t own_lane; /* as a Neighbour has it */
static uint8_t met;
static bool is_beside_things, was_in_the_air;

void collide_reset(void)
{
    if (track.features & FEATURE_HAZARDS)
        things_reset();
    flights_reset();
    stunts_reset();
    footing_reset();
    player_flying = was_in_the_air = is_beside_things = false;
}

static void run_into(CarPlace *behind, CarPlace *ahead)
{
    if (behind->speed <= ahead->speed)
        return;
    behind->speed = ahead->speed > BOUNCE ? ahead->speed - BOUNCE : 0;
    if (ahead->speed < handling.top_speed)
        ahead->speed += SHOVE;
}

static void bump(const Neighbour *other)
{
    if (player_flying)
        return;
    if (!collide_push)
        sound_play(SOUND_BUMP);
    collide_push = other->lane > own_lane ? -PUSH : PUSH;
    CarPlace *rival = &cars[other->number].place;
    if (other->gap >= GAP_LEVEL)
        run_into(&player.place, rival);
    else
        run_into(rival, &player.place);
}

void collide_with_cars(void)
{
    static const Neighbour *other;
    if (collide_push)
        collide_push =
            collide_push < 16 && collide_push > -16 ? 0 : collide_push - (collide_push >> 3);
    car_look_round(GAP_LEVEL + CAR_LENGTH, &player);
    own_lane = LANE_MIDDLE + lane_of(&player);
    for (other = neighbours; other->gap != NO_NEIGHBOUR; other++) {
        if (other->gap >= GAP_LEVEL - CAR_LENGTH &&
            (uint8_t)((uint8_t)(other->lane - own_lane) + CAR_WIDTH) <= 2 * CAR_WIDTH)
            bump(other);
    }
}

static void crash(uint8_t gentle_ticks)
{
    bool hard = car.speed > CRASH_SPEED;
    sound_play(hard ? SOUND_CRASH : SOUND_BUMP);
    player_crash(hard ? CRASH_TICKS : gentle_ticks);
}

static void hit_scenery(void)
{
    if (!(met & MET_SCENERY) || player_crashed)
        return;
    crash(BUMP_TICKS);
    car.speed >>= 1;
}

/* The car's nose is then at the next boundary, where that segment's objects stand. */
void collide_with_scenery(void)
{
    met = things_meet(&player, 1);
    hit_scenery();
}

static void stop_dead(void)
{
    crash(CRASH_HOP_END);
    player_step = car.fraction < NOSE_TO ? NOSE_TO - car.fraction : 0;
    car.fraction += player_step;
    car.speed = 0;
}

/* A circuit has no clock to add to, so there it wins time by speed. */
static void take_clock(void)
{
    sound_play(SOUND_CLOCK);
    if (!track.stage_time) {
        nitro_burn(CLOCK_BURN_TICKS);
        panel_say("BOOST!");
    } else if (control.state == STATE_RACING) {
        race_add_seconds(CLOCK_SECONDS);
        panel_say("+5 SECONDS");
    }
}

static void feel_things(void)
{
    if (met & MET(THING_KNOCK)) {
        sound_play(SOUND_KNOCK);
        car.speed -= car.speed >> 4;
    }
    if (met & MET(THING_SLIP) && !footing_slip && pace_of(&player) >= LEAST_WAKE_SPEED) {
        sound_play(SOUND_SLIP);
        footing_slip = SLIP_TICKS;
    }
    if (met & MET(THING_JUMP))
        player_flying = flights->left;
    if (met & MET(THING_NITRO))
        nitro_collect();
    if (met & MET(THING_TIME))
        take_clock();
}

/* What the nose has missed, the flank may still be steered into. */
static void pass_things(void)
{
    met = things_meet(&player, 1);
    if (met & MET(THING_SOLID) && !player_crashed)
        footing_scrape(player_sidestep);
    feel_things();
}

/* It looks before it moves, since the view cannot follow a car that is put back. */
static void enter_segment(void)
{
    if (footing_meets_wall()) {
        stop_dead();
        player_return_to_road();
        return;
    }
    met = track.features & FEATURE_HAZARDS || player_off_road ? things_meet(&player, 2) : 0;
    is_beside_things = met & MET_ANYTHING_NEAR;
    if (met & MET(THING_SOLID)) {
        stop_dead();
        player_return_to(16 * things_make_way((uint16_t)(player_road_width * (uint8_t)25) >> 4));
    } else {
        car_advance(&player);
        hit_scenery();
        if (track.features & FEATURE_CRESTS)
            flight_try_crest(&player);
    }
    feel_things();
}

static void follow_flight(void)
{
    if (anyone_flies)
        flights_advance();
    bool is_in_the_air = flights->left;
    if (is_in_the_air != was_in_the_air)
        sound_play(is_in_the_air ? SOUND_JUMP : SOUND_LAND);
    was_in_the_air = is_in_the_air;
    if (!is_in_the_air)
        player_flying = false;
}

void collide_on_the_way(void)
{
    footing_keep_in();
    if (is_beside_things && car.fraction < ALONGSIDE)
        pass_things();
    player_step = car.speed;
    if ((uint16_t)(car.fraction + car.speed) < car.fraction)
        enter_segment();
    else
        car.fraction += car.speed;
    follow_flight();
}
