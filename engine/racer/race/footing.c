#include "footing.h"

#include "../hazards.h"
#include "../sound/sound.h"
#include "grip.h"
#include "player.h"
#include "road.h"

/* Across the road, in 16ths of a unit. A wall stands at the verge's edge, and water just short. */
#define wall_limit(width) ((uint8_t)(width) * (uint8_t)32 - 72 * 16)
#define water_limit(width) ((uint8_t)(width) * (uint8_t)31)
#define GLANCING (40 * 16) /* a car that overlaps a wall's end by less only scrapes it */

#define SCRAPE_TOP 48
#define SCRAPE_DRAG 230
#define SCRAPE_TICKS 4
#define SPLASH_TICKS 28
#define OIL_GRIP 72
#define OIL_BITE 32
#define AIR_RESPONSE 12 /* 256ths of the way to the wanted move, in a tick */
#define WAKE_SPEED 24

#define LOOSENESS(grip) (64 * FULL_GRIP / (grip))

#define car player.place

typedef struct {
    uint8_t top, quarter_drag, wake;
} Going;

static const Going goings[] = {
    [BESIDE_GRASS] = {40, 105, WAKE_DUST},     [BESIDE_SAND] = {22, 190, WAKE_SAND},
    [BESIDE_WATER] = {40, 105, WAKE_SPRAY},    [BESIDE_PAVEMENT] = {UINT8_MAX, 0, WAKE_NONE},
    [BESIDE_WALL] = {UINT8_MAX, 0, WAKE_NONE},
};
static const uint8_t grips[] = GRIPS, loosenesses[] = GRIP_TABLE(LOOSENESS);

uint8_t footing_top, footing_slip;
uint16_t footing_drag;
bool footing_in_tunnel;

static uint8_t road, beside, grip, ground_wake;
static uint8_t scrape_ticks, splash_ticks;
static int16_t slide;

static void take_up_going(void)
{
    const Going *going = goings + beside;
    footing_top = going->top;
    footing_drag = 4 * going->quarter_drag;
    ground_wake = going->wake;
}

void footing_reset(void)
{
    road = beside = footing_slip = scrape_ticks = splash_ticks = 0;
    footing_in_tunnel = false;
    slide = 0;
    take_up_going();
}

static uint8_t on_cars_side(uint8_t sides)
{
    return lane_of(&player) < 0 ? sides & BESIDE_MASK : sides >> BESIDE_RIGHT_SHIFT;
}

int16_t footing_feel(int16_t pull)
{
    if (track.features & FEATURE_SURROUNDINGS) {
        const SurroundingsRecord *around = road_surroundings(road_ahead(car.segment, 1));
        footing_in_tunnel = around->road >> 7;
        road = around->road & GRIP_MASK;
        beside = on_cars_side(around->sides);
        take_up_going();
    }
    if (scrape_ticks)
        scrape_ticks--;
    if (splash_ticks)
        splash_ticks--;
    grip = grips[road];
    if (footing_slip) {
        footing_slip--;
        grip = OIL_GRIP;
    }
    if (player_crashed)
        slide = 0;
    if (player_flying) {
        player_off_road = false;
        return 0;
    }
    return scale_by_byte(loosenesses[road], 4 * pull);
}

int16_t footing_bite(int16_t gain)
{
    uint8_t bite = grip;
    if (footing_slip)
        bite = OIL_BITE;
    else if (gain > 0)
        bite = (uint8_t)(bite >> 1) + FULL_GRIP / 2;
    return scale_by_byte(bite, 2 * gain);
}

int16_t footing_slide(int16_t wanted)
{
    int16_t change = 0;
    if (player_flying) {
        slide += scale_by_byte(AIR_RESPONSE, wanted - slide);
        return slide;
    }
    if (grip != FULL_GRIP) {
        uint8_t spare = grip - 48;
        change = scale_by_byte(spare + (spare >> 1), wanted - slide);
    }
    slide = change ? slide + change : wanted;
    return slide;
}

void footing_scrape(int16_t overlap)
{
    car.x -= overlap;
    player_sidestep -= overlap;
    slide = 0;
    scrape_ticks = SCRAPE_TICKS;
    if (pace_of(&player) > SCRAPE_TOP)
        car.speed -= SCRAPE_DRAG;
}

void footing_keep_in(void)
{
    if (beside == BESIDE_WALL) {
        int16_t limit = wall_limit(player_road_width);
        if (is_beyond(car.x, limit))
            footing_scrape(car.x < 0 ? car.x + limit : car.x - limit);
    } else if (beside == BESIDE_WATER && player_off_road && !player_crashed &&
               is_beyond(car.x, water_limit(player_road_width))) {
        splash_ticks = SPLASH_TICKS;
        sound_play(SOUND_SPLASH);
        player_crash(CRASH_TICKS);
        player_return_to_road();
    }
}

bool footing_meets_wall(void)
{
    int16_t limit = wall_limit(player_road_width) + GLANCING;
    return track.features & FEATURE_WALLS && is_beyond(car.x, limit) &&
           on_cars_side(road_surroundings(road_ahead(car.segment, 2))->sides) == BESIDE_WALL;
}

uint8_t footing_wake(void)
{
    uint8_t speed = pace_of(&player);
    if (splash_ticks)
        return WAKE_SPLASH;
    if (speed < LEAST_WAKE_SPEED)
        return WAKE_NONE;
    if (scrape_ticks)
        return WAKE_SPARKS;
    if (player_off_road && ground_wake)
        return ground_wake;
    if (footing_slip)
        return WAKE_SMOKE;
    if (speed >= WAKE_SPEED) {
        uint8_t paved = road & PAVED_MASK;
        if (road & FALLING_SNOW || paved == PAVED_ICE)
            return WAKE_POWDER;
        if (paved == PAVED_DIRT)
            return WAKE_DIRT;
        if (road & FALLING_RAIN)
            return WAKE_SPRAY;
    }
    return player_skidding ? WAKE_SMOKE : WAKE_NONE;
}
