#include "driver.h"

#include "road.h"

/* Across the road, in 16s of units; along it, in 8ths of a segment. */
#define TOUCHING 10
#define PASSING 12
#define ALONGSIDE 10
#define FOLLOWING 11
#define FARTHEST 127

/* Statics, since SDCC reaches them several times faster than locals. */
static const Neighbour *other, *end, *blocker;
static int8_t here, wanted, limit;
static uint8_t speed, cap;

static bool overlap(int8_t a, int8_t b)
{
    return (uint8_t)(a - b + TOUCHING) <= 2 * TOUCHING;
}

/* Near enough to be reached in about the time that a swerve takes. */
static bool matters(void)
{
    return other->gap < FOLLOWING + 6 ||
           (speed > other->speed &&
            (uint8_t)(other->gap - FOLLOWING - 6) < (uint8_t)(speed - other->speed));
}

static bool is_free(int8_t lane)
{
    if (lane > limit || lane < -limit)
        return false;
    for (other = neighbours; other != end; other++) {
        if (other != blocker && overlap(other->lane, lane) && matters())
            return false;
    }
    return true;
}

static void follow(void)
{
    int16_t most = other->speed + 2 * (other->gap - FOLLOWING);
    if (most < cap)
        cap = most < 0 ? 0 : most;
}

static void find_blocker(void)
{
    blocker = 0;
    for (other = neighbours; other != end; other++) {
        if (other->gap <= 0 || !matters())
            continue;
        if (overlap(other->lane, here))
            follow();
        else if (!overlap(other->lane, wanted))
            continue;
        if (!blocker || other->gap < blocker->gap)
            blocker = other;
    }
}

static void go_round_blocker(void)
{
    int8_t side = here < blocker->lane ? -PASSING : PASSING;
    wanted = blocker->lane + side;
    if (is_free(wanted))
        return;
    wanted = blocker->lane - side;
    if (!is_free(wanted))
        wanted = here;
}

/* Keeps it from steering into a car beside it, or across the tail of one that it is catching. */
static void leave_room(void)
{
    int8_t least = -limit, most = limit;
    for (other = neighbours; other != end; other++) {
        bool on_right = other->lane > here;
        int8_t clear = other->lane + (on_right ? -PASSING : PASSING);
        bool in_the_way = on_right ? clear < wanted : clear > wanted;
        if (other->gap >= ALONGSIDE) {
            if (in_the_way && matters())
                follow();
            continue;
        }
        if (on_right && clear < most)
            most = clear;
        else if (!on_right && clear > least)
            least = clear;
        /* With no room for two, the one behind gives way. */
        if (other->gap >= 0 && (least > most || overlap(other->lane, here)))
            follow();
    }
    if (least > most)
        wanted = here > limit ? limit : here < -limit ? -limit : here;
    else if (wanted > most)
        wanted = most;
    else if (wanted < least)
        wanted = least;
}

void driver_think(Car *car)
{
    const Guide *guide = road_guide(car->place.segment);
    here = lane_of(car);
    speed = pace_of(car);
    limit = guide->limit;
    wanted = guide->line + car->bias;
    cap = UINT8_MAX;
    end = neighbours + car_look_round(FARTHEST, car);

    find_blocker();
    if (blocker)
        go_round_blocker();
    leave_room();
    car->target = wanted;
    car->cap = cap;
}
