/*
 * Only the vehicles in view exist. Each joins the road where the view ends, and leaves it there or
 * behind the player. Those that go one way share a speed, so no two are ever abreast.
 */
#include <string.h>

#include "../carry-on.h"
#include "../hazards.h"
#include "../sound/sound.h"
#include "collide.h"
#include "player.h"
#include "road.h"
#include "vehicles.h"

/* In units, as Vehicle.ahead is. */
#define SEGMENTS(count) ((count)*256)
#define HORIZON SEGMENTS(VIEW_SEGMENTS - 1)
#define BEYOND_HORIZON SEGMENTS(2)
#define FAR_BEHIND SEGMENTS(-4)
#define NOSE 224    /* of the player's car */
#define PASSED -272 /* where a vehicle alongside has left the picture */
#define QUEUE_GAP SEGMENTS(12)
#define LEAST_GAP SEGMENTS(6)
#define CLOSURE_NOTICE 20 /* segments; no lane is closed for fewer */

#define BRAKING 1
#define PUSH 260
#define BOUNCE 2200
#define CRASH_CLOSING 100

#define speed_high pace_of(&player)
#define player_fraction (((uint8_t *)&player.place.fraction)[1])

TrafficRecord traffic;

/* Statics, since SDCC reaches them several times faster than locals. */
static Vehicle *vehicle;
static int16_t ahead, before;
static uint8_t moved; /* units, by the player in this tick */
static int16_t last_segment;
static uint8_t last_fraction;
static uint16_t seed;
static uint8_t halted_ticks; /* not 0 while any has halted */
/* By Vehicle.is_oncoming: the gap behind the next to come, and what is left of it. */
static int16_t gaps[2], waits[2];

static uint8_t random_below(uint8_t limit)
{
    seed = seed * 25173 + 13849;
    return (uint16_t)((uint8_t)(seed >> 8) * limit) >> 8;
}

const Way *road_way(int16_t segment)
{
    uint16_t nearest = road_nearest(segment);
    nextreg_write(REG_MMU3_53, traffic.ways_page + (uint8_t)(nearest >> 8) / (WAYS_PER_PAGE >> 8));
    return (const Way *)WINDOW_3 + nearest % WAYS_PER_PAGE;
}

uint8_t place_of_lane(uint8_t lane, int16_t segment)
{
    uint8_t pair = road_way(segment)->lanes[lane >> 1];
    return lane & 1 ? pair >> 4 : pair & 0x0F;
}

/* Whether another that goes its way, in at least that state, is within `range` from `from`. */
static bool has_company(uint8_t state, int16_t from, uint16_t range)
{
    static const Vehicle *other;
    for_each_vehicle(other)
    {
        if (other->state >= state && other != vehicle &&
            other->is_oncoming == vehicle->is_oncoming && (uint16_t)(other->ahead - from) < range)
            return true;
    }
    return false;
}

static void read_road(void)
{
    uint8_t place = place_of_lane(vehicle->lane, vehicle->segment);
    if (place == LANE_CLOSED ||
        (halted_ticks &&
         has_company(VEHICLE_HALTING, vehicle->is_oncoming ? ahead - QUEUE_GAP : ahead, QUEUE_GAP)))
        vehicle->state = VEHICLE_HALTING;
    else
        vehicle->target = target_of_place(place);
}

/* So few have to halt: it would otherwise reach a closed lane before the player had passed it. */
static bool has_open_road(uint8_t segments_ahead)
{
    int16_t segment = player.place.segment;
    uint8_t step = segments_ahead;
    if (vehicle->is_oncoming && step > CLOSURE_NOTICE)
        step -= CLOSURE_NOTICE;
    for (uint8_t tries = vehicle->is_oncoming ? 1 : 5; tries; tries--, step = CLOSURE_NOTICE) {
        segment = road_ahead(segment, step);
        if (place_of_lane(vehicle->lane, segment) == LANE_CLOSED)
            return false;
    }
    return true;
}

static void choose_look(void)
{
    const VehicleLook *look;
    do
        look = traffic.looks + random_below(traffic.n_looks);
    while (vehicle->is_oncoming && !look->nose);
    vehicle->steps = vehicle->is_oncoming ? look->nose : look->tail;
    vehicle->turns = vehicle->is_oncoming ? TURNS_NONE : look->turns;
    vehicle->reach = look->reach - vehicle->is_oncoming;
}

/* At `ahead`, if there is room. */
static void add_vehicle(uint8_t lane)
{
    uint8_t left = traffic.n_vehicles;
    for (vehicle = vehicles; vehicle->state != VEHICLE_NONE; vehicle++) {
        if (--left == 0)
            return;
    }
    uint16_t from_segment = ahead + player_fraction;
    vehicle->ahead = ahead;
    vehicle->segment = road_ahead(player.place.segment, from_segment >> 8);
    vehicle->fraction = from_segment;
    vehicle->lane = lane;
    vehicle->is_oncoming = traffic.oncoming && lane < ONCOMING_LANES;
    if (has_company(VEHICLE_DRIVING, ahead - LEAST_GAP, 2 * LEAST_GAP) ||
        !has_open_road(from_segment >> 8))
        return;
    vehicle->state = VEHICLE_DRIVING;
    read_road();
    if (vehicle->state == VEHICLE_HALTING) {
        vehicle->state = VEHICLE_NONE;
        return;
    }
    vehicle->x = (uint8_t)vehicle->target << 8 | 0x80;
    vehicle->speed = 0;
    choose_look();
}

static void add_next(bool is_oncoming)
{
    if (random_below(UINT8_MAX) < traffic.absence)
        return;
    if (is_oncoming)
        add_vehicle(random_below(ONCOMING_LANES));
    else if (traffic.oncoming)
        add_vehicle(ONCOMING_LANES + random_below(TRAFFIC_LANES - ONCOMING_LANES));
    else
        add_vehicle(random_below(TRAFFIC_LANES));
}

static uint16_t random_gap(void)
{
    return (uint16_t)(traffic.spacing * (uint8_t)160) +
           (uint16_t)(traffic.spacing * random_below(192));
}

/* The first is near enough to be seen, but clear of the rivals and out of the player's path. */
static void fill_view(bool is_oncoming)
{
    uint16_t next = SEGMENTS(3 + n_cars + (n_cars >> 1) + (speed_high >> 3));
    if (is_oncoming)
        next += SEGMENTS(5);
    ahead = next;
    add_vehicle(is_oncoming ? 0 : TRAFFIC_LANES - 1);
    while ((next += gaps[is_oncoming] = random_gap()) < HORIZON) {
        ahead = next;
        add_next(is_oncoming);
    }
    waits[is_oncoming] = next - HORIZON;
}

static void note_player(void)
{
    last_segment = player.place.segment;
    last_fraction = player_fraction;
}

void traffic_start(bool on_grid)
{
    memset(vehicles, 0, sizeof vehicles);
    memset(gaps, 0, sizeof gaps);
    memset(waits, 0, sizeof waits);
    note_player();
    rivals_forget_things();
    seed = last_segment;
    if (on_grid || !traffic.n_vehicles)
        return;
    fill_view(false);
    if (traffic.oncoming)
        fill_view(true);
}

static bool is_where_it_was(void)
{
    return last_segment == player.place.segment && last_fraction == player_fraction;
}

static void follow_player(void)
{
    for_each_vehicle(vehicle)
    {
        int16_t from_segment = vehicle->ahead + player_fraction;
        int16_t segment = player.place.segment + (from_segment >> 8);
        vehicle->segment = road_ahead(segment < 0 ? segment + road_ring : segment, 0);
        vehicle->fraction = from_segment;
    }
    note_player();
}

/* An edit leaves the traffic going, unless it changes the traffic or moves the car. */
void traffic_load(void)
{
    const void *fresh = (const uint8_t *)road_scene(0) + SCENE_TRAFFIC;
    if (host_command == COMMAND_CARRY_ON)
        follow_player();
    if (is_where_it_was() && memcmp(&traffic, fresh, sizeof traffic) == 0)
        return;
    memcpy(&traffic, fresh, sizeof traffic);
    traffic_start(false);
}

static void travel(int16_t units)
{
    ahead += units;
    units += vehicle->fraction;
    vehicle->fraction = units;
    if ((uint16_t)units < 256)
        return;
    int16_t segment = vehicle->segment;
    vehicle->segment = units < 0 ? (segment ? segment : road_ring) - 1 : road_ahead(segment, 1);
    if (vehicle->state == VEHICLE_DRIVING)
        read_road();
}

/* The vehicle takes up the overlap, so the two never pass through each other. */
static void run_into_vehicle(void)
{
    travel(NOSE - ahead);
    int16_t closing = speed_high - vehicle->speed;
    if (closing <= 0)
        return;
    if (vehicle->speed < 0)
        vehicle->state = VEHICLE_HALTING;
    if ((vehicle->speed < 0 || closing > CRASH_CLOSING) && !player_crashed) {
        sound_play(SOUND_CRASH);
        player_crash(CRASH_TICKS);
    }
    if (vehicle->speed > BOUNCE >> 8) {
        player.place.speed = ((uint8_t)vehicle->speed << 8) - BOUNCE;
    } else {
        player.place.speed = 0;
        vehicle->speed = 0;
    }
}

/* A vehicle in an outer lane sends the car towards the middle, and an oncoming one to its own side.
 */
static bool pushes_left(int8_t aside)
{
    int8_t lane = lane_of_vehicle(vehicle);
    if (before < NOSE || aside < -4 || aside > 4)
        return aside < 0;
    return !vehicle->is_oncoming && lane > 8;
}

static void meet_player(void)
{
    int8_t aside = lane_of(&player) - lane_of_vehicle(vehicle);
    if ((uint8_t)(aside + vehicle->reach) > (uint8_t)(2 * vehicle->reach) || player_flying)
        return;
    if (before <= PASSED) { /* it has pulled up behind, out of sight */
        vehicle->state = VEHICLE_NONE;
        return;
    }
    if (!collide_push)
        sound_play(SOUND_BUMP);
    collide_push = pushes_left(aside) ? -PUSH : PUSH;
    if (before >= NOSE)
        run_into_vehicle();
    else if (vehicle->is_oncoming)
        player.place.speed -= player.place.speed >> 3;
}

static void drive_vehicle(void)
{
    static int8_t speed;
    if (vehicle->state == VEHICLE_DRIVING) {
        speed = vehicle->is_oncoming ? -TRAFFIC_SPEED : TRAFFIC_SPEED;
    } else {
        halted_ticks = 2;
        speed = vehicle->speed;
        if (speed)
            speed += speed < 0 ? BRAKING : -BRAKING;
    }
    vehicle->speed = speed;
    before = vehicle->ahead;
    ahead = before - moved;
    travel(speed);
    if (lane_of_vehicle(vehicle) != vehicle->target && speed)
        vehicle->x += (int16_t)(((uint8_t)vehicle->target << 8 | 0x80) - vehicle->x) >> 3;
    if ((uint16_t)(ahead - PASSED - 1) < NOSE - PASSED)
        meet_player();
    else if ((uint16_t)(ahead - FAR_BEHIND) > HORIZON + BEYOND_HORIZON - FAR_BEHIND)
        vehicle->state = VEHICLE_NONE;
    vehicle->ahead = ahead;
}

/* `closing` is how far the horizon has come along those that go this way. */
static void watch_horizon(bool is_oncoming, int16_t closing)
{
    int16_t wait = waits[is_oncoming] - closing;
    if (wait < 0) {
        ahead = HORIZON;
        add_next(is_oncoming);
        wait = gaps[is_oncoming] = random_gap();
    }
    if (wait <= gaps[is_oncoming] + BEYOND_HORIZON)
        waits[is_oncoming] = wait;
}

static void drive_traffic(void)
{
    moved = player_fraction - last_fraction;
    note_player();
    if (halted_ticks)
        halted_ticks--;
    for_each_vehicle(vehicle)
    {
        if (!vehicle_cruise(moved, vehicle))
            drive_vehicle();
    }
    watch_horizon(false, moved - TRAFFIC_SPEED);
    if (traffic.oncoming)
        watch_horizon(true, moved + TRAFFIC_SPEED);
}

void traffic_tick(void)
{
    if (track.features & FEATURE_TRAFFIC)
        drive_traffic();
    if (track.features & (FEATURE_HAZARDS | FEATURE_CRESTS))
        rivals_meet_things();
}
