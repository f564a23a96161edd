#include "race.h"

#include <string.h>

#include "../draw/panel.h"
#include "../draw/rivals.h"
#include "../hazards.h"
#include "../input.h"
#include "../saves/ghost.h"
#include "../sound/sound.h"
#include "driver.h"
#include "player.h"
#include "road.h"
#include "slipstream.h"
#include "vehicles.h"

#define SECOND TICKS_A_SECOND
#define COUNT_TICKS 40 /* for each number, and for a look at the grid before them */
#define LAP_OF_HONOUR (4 * SECOND)
#define MOST_TIME_LEFT ((uint16_t)MOST_SECONDS_LEFT * SECOND)

/* In 64ths of a segment, and 16s of units. */
#define GRID_SPACING 96
#define GRID_LANE 9
#define PACE_STEP 3 /* from each rival to the next */

uint8_t race_banner;
Results race_results;

static uint8_t input, by_itself; /* in this tick */
static uint8_t state_ticks;
static uint8_t thinker, sorted;
static uint8_t n_finished;
static uint32_t lap_starts[MAX_CARS];
static bool whole_lap[MAX_CARS]; /* begun on the line or the grid */
static int16_t last_segment;

static void enter(uint8_t state, uint8_t banner)
{
    control.state = state;
    race_banner = banner;
    state_ticks = 0;
}

static void place_rival(Car *car, uint8_t places_ahead)
{
    uint16_t ahead = places_ahead * GRID_SPACING + (player.place.fraction >> 10);
    car->place.segment = road_ahead(player.place.segment, ahead >> 6);
    car->place.fraction = ahead << 10;
    car->place.speed = player.place.speed;
    car->target = places_ahead & 1 ? -GRID_LANE : GRID_LANE;
    if (track.features & FEATURE_WAYS)
        traffic_move_into_way(car);
    car->place.x = car->target << 8;
    /* Round a circuit's seam, off a stage's run-up, or past its finish. */
    car->lap = player.lap + ((uint16_t)car->place.segment < (uint16_t)player.place.segment) +
               (car->place.segment >= (int16_t)road_length);
    car->pace = track.pace - (car->number - 1) * PACE_STEP;
    car->bias = (car->number * 5 & 7) - 4;
}

/* The best rival is at the front, and the player at the back. */
static void line_up(uint8_t lap)
{
    n_cars = n_cars_shown = track.n_cars;
    memset(&race_results, 0, sizeof race_results);
    memset(lap_starts, 0, sizeof lap_starts);
    memset(whole_lap, lap == 0, sizeof whole_lap);
    race_results.track = control.track_index;
    race_results.n_cars = n_cars;
    player.lap = lap;
    player.target = lane_of(&player);
    for (uint8_t number = 0; number < n_cars; number++) {
        Car *car = cars + number;
        car->number = number;
        car->cap = UINT8_MAX;
        if (number != PLAYER)
            place_rival(car, n_cars - number);
        race_results.order[number == PLAYER ? n_cars - 1 : number - 1] = number;
    }
    thinker = sorted = n_finished = 0;
    last_segment = player.place.segment - 1; /* a checkpoint that it starts on counts */
    control.position = n_cars;
    control.ticks = control.best_lap = 0;
    control.laps_done = 0;
    control.seconds_lent = 0;
    control.time_left = track.stage_time * SECOND;
    slipstream = 0;
    player_reset();
    panel_reset();
}

void race_start_on_grid(void)
{
    uint16_t back = (track.n_cars + 1) * GRID_SPACING;
    player.place.segment = road_ring - 1 - (back >> 6);
    player.place.fraction = ~(back << 10);
    player.place.x = track.n_cars > 1 || traffic.oncoming ? GRID_LANE << 8 : 0;
    player.place.speed = 0;
    line_up(0);
    traffic_start(true);
    enter(STATE_COUNTDOWN, NO_BANNER);
    if (is_time_trial)
        ghost_start();
}

void race_start_here(void)
{
    line_up(player.place.segment >= 0);
    whole_lap[PLAYER] = player.place.segment <= 0;
    traffic_start(false);
    enter(STATE_WAITING, NO_BANNER);
}

static void swap_places(uint8_t *pair)
{
    uint8_t first = pair[0], second = pair[1];
    pair[0] = second;
    pair[1] = first;
    if (first == PLAYER)
        control.position = pair - race_results.order + 2;
    else if (second == PLAYER)
        control.position = pair - race_results.order + 1;
}

/* Those who have finished keep their places. */
static void sort_pair(uint8_t place)
{
    static uint8_t *pair;
    if (place < n_finished)
        return;
    pair = race_results.order + place;
    if (car_is_ahead(pair[1], pair[0]))
        swap_places(pair);
}

/* Brings the leader of those still racing to the front of them. */
static void sort_once(void)
{
    for (uint8_t place = n_cars - 1; place > n_finished; place--)
        sort_pair(place - 1);
}

static void note_lap(uint8_t number)
{
    uint32_t time = control.ticks - lap_starts[number];
    uint32_t *best = race_results.best_laps + number;
    if (whole_lap[number] && (*best == 0 || time < *best))
        *best = time;
    lap_starts[number] = control.ticks;
    whole_lap[number] = true;
}

static void player_crossed_line(void)
{
    bool is_best = control.best_lap != race_results.best_laps[PLAYER];
    control.best_lap = race_results.best_laps[PLAYER];
    panel_new_lap(is_best, player.lap <= track.laps);
    control.laps_done++;
    if (player.lap > track.laps) {
        enter(STATE_FINISHED, BANNER_FINISH);
        sound_music(MUSIC_RESULTS);
        return;
    }
    sound_play(SOUND_LAP);
    if (player.lap == track.laps)
        panel_say("FINAL LAP");
}

void race_line_crossed(Car *car)
{
    if (car->lap > track.laps || (car == &player && control.state != STATE_RACING))
        return;
    if (++car->lap == 1) /* the first lap is timed from the start, not from the line */
        return;
    note_lap(car->number);
    if (car->lap > track.laps && control.state != STATE_TIME_UP) {
        sort_once();
        n_finished++;
    }
    if (car == &player)
        player_crossed_line();
}

static void count_down(void)
{
    player_sound(input & INPUT_UP);
    if (state_ticks < COUNT_TICKS)
        return;
    state_ticks = 0;
    race_banner = race_banner == NO_BANNER ? 3 : race_banner - 1;
    sound_play(race_banner == BANNER_GO ? SOUND_GO : SOUND_COUNT);
    if (race_banner == BANNER_GO) {
        enter(STATE_RACING, BANNER_GO);
        sound_rewind();
        sound_music(MUSIC_RACE);
    }
}

void race_add_seconds(uint8_t seconds)
{
    control.time_left += seconds * SECOND;
    if (control.time_left > MOST_TIME_LEFT)
        control.time_left = MOST_TIME_LEFT;
}

static void run_stage_clock(void)
{
    if (last_segment != player.place.segment) {
        last_segment = player.place.segment;
        uint8_t seconds = road_guide(last_segment)->checkpoint;
        if (seconds) {
            race_add_seconds(seconds);
            sound_play(SOUND_LAP);
            panel_say("CHECKPOINT");
        }
    }
    if (--control.time_left != 0)
        return;
    if (control.lends_time) {
        control.time_left = SECOND;
        if (control.seconds_lent++ == 0)
            control.first_lent_at = last_segment;
        return;
    }
    race_results.out_of_time = true;
    enter(STATE_TIME_UP, BANNER_TIME_UP);
    sound_music(MUSIC_NONE);
}

/* One driver thinks in each tick. */
static void think(void)
{
    uint8_t next = thinker + 1;
    if (next >= n_cars)
        next = 0;
    thinker = next;
    if (next == PLAYER && !by_itself)
        slipstream_look();
    else if (track.features & FEATURE_WAYS)
        traffic_think(cars + next);
    else
        driver_think(cars + next);
}

/* One pair is put in order in each tick. */
static void keep_places(void)
{
    uint8_t next = sorted + 1;
    if ((uint8_t)(next + 1) >= n_cars)
        next = 0;
    sorted = next;
    sort_pair(next);
}

static void drive_by_hand(void)
{
    player_drive(input);
    if (slipstream)
        slipstream_pull((input & (INPUT_UP | INPUT_DOWN)) == INPUT_UP);
}

static void drive_everyone(void)
{
    by_itself = control.autopilot | control.demo;
    if (control.state == STATE_FINISHED)
        by_itself = true;
    think();
    rivals_drive();
    if (control.state == STATE_TIME_UP)
        player_drive(INPUT_DOWN);
    else if (by_itself)
        player_drive_itself();
    else
        drive_by_hand();
    if (track.features & (FEATURE_WAYS | FEATURE_CRESTS))
        traffic_tick();
    player_sound(false);
    if (n_cars > 1 && control.state != STATE_TIME_UP)
        keep_places();
    else if (is_time_trial)
        ghost_tick();
}

void race_tick(uint8_t held)
{
    input = held;
    if (state_ticks != UINT8_MAX)
        state_ticks++;
    if (control.state == STATE_COUNTDOWN) {
        count_down();
        return;
    }
    if (control.state == STATE_WAITING) {
        if (!(input & INPUT_UP) && !control.autopilot && !player.place.speed)
            return;
        enter(STATE_RACING, NO_BANNER);
        sound_music(MUSIC_RACE);
    }
    control.ticks++;
    if (control.state == STATE_RACING) {
        race_results.time = control.ticks;
        panel_tick();
        if (state_ticks == SECOND)
            race_banner = NO_BANNER;
        if (track.stage_time)
            run_stage_clock();
    }
    drive_everyone();
}

bool race_is_over(void)
{
    return control.state >= STATE_FINISHED && state_ticks >= LAP_OF_HONOUR;
}
