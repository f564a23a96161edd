#include "driver.h"

#include "road.h"

#define FARTHEST (GAP_LEVEL + 127)

/* Sets `gap` and `lane` for each in turn. */
#define for_each_other                                                                             \
    for (other = neighbours; (gap = other->gap) != NO_NEIGHBOUR && (lane = other->lane, true);     \
         other++)

/* Statics, since SDCC reaches them several times faster than locals. */
static const Neighbour *other;
static uint8_t gap, lane;
static uint8_t blocker_gap, blocker_lane;
static uint8_t here, wanted, cap;
static uint8_t left_limit, right_limit, least, most;

static void follow(void)
{
    int16_t speed = other->speed + 2 * (gap - FOLLOWING);
    if (speed < 0)
        cap = 0;
    else if ((uint16_t)speed < cap)
        cap = speed;
}

static void find_blocker(void)
{
    blocker_gap = NO_NEIGHBOUR;
    for_each_other
    {
        if (gap <= GAP_LEVEL)
            continue;
        if (overlap(lane, here))
            follow();
        else if (!overlap(lane, wanted))
            continue;
        if (gap < blocker_gap) {
            blocker_gap = gap;
            blocker_lane = lane;
        }
    }
}

/* The blocker never overlaps a lane that passes it. */
static bool wanted_is_taken(void)
{
    if (wanted > right_limit || wanted < left_limit)
        return true;
    for (const Neighbour *each = neighbours; each->gap != NO_NEIGHBOUR; each++) {
        if (overlap(each->lane, wanted))
            return true;
    }
    return false;
}

static void go_round_blocker(void)
{
    wanted = here < blocker_lane ? blocker_lane - PASSING : blocker_lane + PASSING;
    if (!wanted_is_taken())
        return;
    wanted = 2 * blocker_lane - wanted;
    if (wanted_is_taken())
        wanted = here;
}

/* Keeps it from steering into a car beside it, or across the tail of one that it is catching. */
static void leave_room(void)
{
    for_each_other
    {
        if (gap >= ALONGSIDE) {
            if (lane > here) {
                if ((uint8_t)(lane - PASSING) < wanted)
                    follow();
            } else if ((uint8_t)(lane + PASSING) > wanted) {
                follow();
            }
            continue;
        }
        if (lane > here) {
            if ((uint8_t)(lane - PASSING) < most)
                most = lane - PASSING;
        } else if ((uint8_t)(lane + PASSING) > least) {
            least = lane + PASSING;
        }
        /* With no room for two, the one behind gives way. */
        if (gap >= GAP_LEVEL && (least > most || overlap(lane, here)))
            follow();
    }
    if (least > most) {
        wanted = here;
        least = left_limit;
        most = right_limit;
    }
}

void driver_think(Car *thinker)
{
    static Car *car;
    static const Guide *guide;
    car = thinker;
    here = LANE_MIDDLE + lane_of(thinker);
    car_look_round(FARTHEST, car);
    guide = road_guide(car->place.segment);
    right_limit = most = LANE_MIDDLE + guide->limit;
    left_limit = least = -right_limit;
    wanted = LANE_MIDDLE + guide->line;
    wanted += car->bias;
    cap = UINT8_MAX;

    if (neighbours->gap != NO_NEIGHBOUR) {
        find_blocker();
        if (blocker_gap != NO_NEIGHBOUR)
            go_round_blocker();
        leave_room();
    }
    if (wanted > most)
        wanted = most;
    else if (wanted < least)
        wanted = least;
    car->target = wanted - LANE_MIDDLE;
    car->cap = cap;
}
