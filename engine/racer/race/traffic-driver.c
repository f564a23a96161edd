/*
 * A driver on a road with things in the way. It keeps within the planned way, and there takes the
 * lane in which it will get furthest.
 */
#include "driver.h"
#include "road.h"
#include "vehicles.h"

#define FARTHEST_CAR ((VIEW_SEGMENTS + 2) * 64) /* from the player, as gap_to() gives it */
#define FARTHEST_GAP 240
#define NEAR_GAP 80   /* within which it heeds where a vehicle is heading, */
#define HEADING_FOR 8 /* this many segments on */
#define BEHIND (GAP_LEVEL - 9)
/* A lane's promise is about the speed that it allows over the next few seconds. */
#define FREE UINT8_MAX
#define WORTH_A_CHANGE 6

#define for_each_other for (other = neighbours; (gap = other->gap) != NO_NEIGHBOUR; other++)

/* Statics, since SDCC reaches them several times faster than locals. Lanes are a Neighbour's. */
static Car *car;
static const Vehicle *vehicle;
static Neighbour *other;
static int16_t origin; /* the Vehicle.ahead of a gap of 0 */
static uint8_t gap, lane, speed;
static uint8_t least, most, here, wanted;
static uint8_t best_promise, blocker_lane;
static bool is_shut_in;

static void find_way(void)
{
    const Way *way = road_way(car->place.segment);
    least = LANE_MIDDLE + way->left;
    most = least + (way->width & WAY_WIDTH_MASK);
}

static uint8_t within_way(uint8_t place)
{
    return place > most ? most : place < least ? least : place;
}

void traffic_move_into_way(Car *on_grid)
{
    car = on_grid;
    find_way();
    wanted = LANE_MIDDLE + car->target;
    lane = wanted < LANE_MIDDLE ? wanted : -wanted;
    if (lane < least)
        wanted += least - lane;
    car->target = within_way(wanted) - LANE_MIDDLE;
}

static void add_neighbour(void)
{
    other->gap = gap;
    other->lane = lane;
    other->speed = vehicle->speed;
    other++;
}

static void list_heading(void)
{
    uint8_t place = place_of_lane(vehicle->lane, road_ahead(vehicle->segment, HEADING_FOR));
    uint8_t heading = LANE_MIDDLE + target_of_place(place);
    if (place != LANE_CLOSED && heading != lane) {
        lane = heading;
        add_neighbour();
    }
}

static void list_vehicle(void)
{
    uint16_t distance = vehicle->ahead - origin;
    if (distance >= FARTHEST_GAP * 32)
        return;
    gap = distance >> 5;
    lane = LANE_MIDDLE + lane_of_vehicle(vehicle);
    add_neighbour();
    if (vehicle->state == VEHICLE_HALTING)
        is_shut_in |= least > (uint8_t)(lane - PASSING) && most < (uint8_t)(lane + PASSING);
    else if (gap < NEAR_GAP)
        list_heading();
}

static void list_vehicles(void)
{
    gaps_measure_from(&player.place);
    origin = gap_to(car);
    if ((uint16_t)(origin + FARTHEST_CAR) > 2 * FARTHEST_CAR)
        return;
    origin = 4 * origin - GAP_LEVEL * 32;
    is_shut_in = false;
    for (other = neighbours; other->gap != NO_NEIGHBOUR;)
        other++;
    for_each_vehicle(vehicle)
    {
        if (vehicle->state != VEHICLE_NONE && !vehicle->is_oncoming)
            list_vehicle();
    }
    other->gap = NO_NEIGHBOUR;
    /* Traffic halts well short of the hazards that the way is narrowing for. */
    if (is_shut_in) {
        most = LANE_MIDDLE + road_guide(car->place.segment)->limit;
        lane = traffic.oncoming ? most - PASSING : -most;
        if (lane < least)
            least = lane;
    }
}

/* Whether heading there would take it into, or across, the car in `lane`. */
static bool is_crossed(uint8_t place)
{
    if (lane > here)
        return place > here && (uint8_t)(place + TOUCHING) >= lane;
    return place < here && (uint8_t)(place - TOUCHING) <= lane;
}

/* It becomes `wanted` if it beats the best so far by `margin`. */
static void consider(uint8_t place, uint8_t margin)
{
    static uint8_t tried, promise, slowest_lane;
    tried = within_way(place);
    if (best_promise && tried == wanted)
        return;
    promise = FREE;
    for_each_other
    {
        lane = other->lane;
        /* One that it has stopped close behind must not shut it in. */
        if (gap < ALONGSIDE && gap >= BEHIND && is_crossed(tried) &&
            (other->speed || !overlap(lane, here)))
            return;
        if (gap > GAP_LEVEL && overlap(lane, tried)) {
            speed = other->speed + (gap >> 2);
            if (speed < promise) {
                promise = speed;
                slowest_lane = lane;
            }
        }
    }
    if (promise < margin || (uint8_t)(promise - margin) < best_promise)
        return;
    wanted = tried;
    best_promise = promise;
    blocker_lane = slowest_lane;
}

static void choose_lane(void)
{
    wanted = within_way(here);
    best_promise = 0;
    consider(LANE_MIDDLE + car->target, 0);
    if (!best_promise)
        consider(here, 0);
    if (best_promise && best_promise != FREE) {
        static uint8_t nearer, further;
        nearer = here < blocker_lane ? blocker_lane - PASSING : blocker_lane + PASSING;
        further = 2 * blocker_lane - nearer;
        consider(nearer, WORTH_A_CHANGE);
        consider(further, WORTH_A_CHANGE);
    }
    uint8_t line = LANE_MIDDLE + road_guide(car->place.segment)->line;
    consider(line + car->bias, best_promise == FREE ? 0 : WORTH_A_CHANGE);
}

/* What it follows may be far slower than a racing car, so it brakes early. */
static void choose_cap(void)
{
    static uint8_t cap;
    cap = UINT8_MAX;
    for_each_other
    {
        lane = other->lane;
        if (gap < GAP_LEVEL || !(overlap(lane, here) || is_crossed(wanted)))
            continue;
        speed = other->speed;
        if (gap >= FOLLOWING) {
            gap -= FOLLOWING;
            gap = (gap >> 1) + (gap >> 3);
            speed = speed > (uint8_t)~gap ? UINT8_MAX : speed + gap;
        } else {
            gap = 2 * (FOLLOWING - gap);
            speed = speed > gap ? speed - gap : 0;
        }
        if (speed < cap)
            cap = speed;
    }
    car->cap = cap;
}

void traffic_think(Car *thinker)
{
    car = thinker;
    here = LANE_MIDDLE + lane_of(car);
    car_look_round(FARTHEST_GAP, car);
    find_way();
    if (traffic.n_vehicles)
        list_vehicles();
    choose_lane();
    choose_cap();
    car->target = wanted - LANE_MIDDLE;
}
