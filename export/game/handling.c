#include "export/game/handling.h"

#include <math.h>

/* The usual car's. Other cars have their gears in proportion. */
#define USUAL_LIMIT 0x8400
#define USUAL_LOOSENESS (8 * CAR_PULL)
#define CHANGE_DOWN 52
#define CHANGE_UP 70
#define LOW_GEAR_TOP 78
#define REVS 48
#define RIVAL_LAUNCH_SPEED 56
/* Its gains: at the top of each gear, and in high gear at rest. */
#define LOW_GEAR_RESERVE 94
#define HIGH_GEAR_RESERVE 34
#define LUG 56

#define DOWNHILL_EXCESS 12
#define NITRO_EXCESS 30
#define RIVAL_HANDICAP 3
#define RIVAL_LAUNCH_SHARE 0.932 /* of the player's gain at rest */
#define MEAN_SHORTFALL 26        /* from the top speed, of a car that is leaving a bend */

/* What a rating of 100 multiplies by, and one of 0 divides by. */
#define MOST_POWER 2.0
#define MOST_RESERVE 2.85
#define MOST_GRIP 1.5

/* Of a busy frame at the usual top speed: those spent on what has moved since the last. */
#define CYCLES_OF_SPEED 130000

G_STATIC_ASSERT(GAME_MAX_CARS == GARAGE_CARS);

static double factor(int rating, double most)
{
    return pow(most, (double)rating / GAME_CAR_USUAL_RATING - 1);
}

HandlingRecord handling_record(const GameCar *car)
{
    static const GameCar usual = {.top_speed = GAME_CAR_USUAL_SPEED,
                                  .acceleration = GAME_CAR_USUAL_RATING,
                                  .grip = GAME_CAR_USUAL_RATING};
    car = car ? car : &usual;
    long limit = USUAL_LIMIT + lround((car->top_speed - usual.top_speed) / CAR_KMH_PER_SPEED);
    double ratio = (double)limit / USUAL_LIMIT, power = factor(car->acceleration, MOST_POWER);
    HandlingRecord record = {
        .limit = limit,
        .top_speed = limit + CAR_TOP_SPEED - USUAL_LIMIT,
        .lug = lround(LUG * power),
        .pull = limit / 256 + lround(HIGH_GEAR_RESERVE * factor(car->acceleration, MOST_RESERVE)),
        .change_down = lround(CHANGE_DOWN * ratio),
        .change_up = lround(CHANGE_UP * ratio),
        .low_gear_top = lround(LOW_GEAR_TOP * ratio),
        .near_limit = limit / 256 - 1,
        .looseness = lround(USUAL_LOOSENESS / factor(car->grip, MOST_GRIP)),
        .revs = lround(REVS / ratio),
        .rival_launch_speed = lround(RIVAL_LAUNCH_SPEED * ratio),
    };
    record.launch = 2L * record.low_gear_top + lround(LOW_GEAR_RESERVE * power);
    record.top = record.top_speed / 256;
    record.fastest = record.top + DOWNHILL_EXCESS;
    record.nitro_top = record.top + NITRO_EXCESS;
    record.rival_pull = record.pull - RIVAL_HANDICAP;
    record.rival_launch = lround(RIVAL_LAUNCH_SHARE * record.launch) - record.rival_pull;
    return record;
}

Handling handling_of(const HandlingRecord *record)
{
    int reserve = record->pull - record->limit / 256;
    return (Handling){.top_speed = record->top_speed,
                      .acceleration = reserve + MEAN_SHORTFALL,
                      .grip = (double)USUAL_LOOSENESS / record->looseness};
}

guint handling_extra_cycles(double top_speed)
{
    return lround(CYCLES_OF_SPEED * fmax(0, top_speed / CAR_TOP_SPEED - 1));
}
