#include "ghost.h"

#include <string.h>

#include "../display.h"
#include "../draw/panel.h"
#include "../draw/rivals.h"
#include "../race/cars.h"
#include "../race/road.h"
#include "private.h"

/* The samples last for a lap at this many ticks a segment, which is 110 km/h. */
#define SLOWEST 5
#define LEAST_SHIFT 3
#define PLACE_SHIFT 7 /* from a CarPlace's x to a sample's */
#define PALETTE_SIZE 16

#define shown cars[1].place
#define player_units (((uint8_t *)&player.place.fraction)[1])

bool is_time_trial, ghost_has_changed;
uint16_t trial_best;
Ghost *best_ghost;

static Ghost *lap;
static uint8_t shift, sample_mask; /* of ticks */
static uint8_t laps_done;
static uint16_t ticks, next_sample;
static int16_t sidestep;
/* Where the last sample has the player. Samples never go backwards, though a collision may. */
static int16_t sampled_segment;
static uint8_t sampled_units;

void ghost_mix_colours(void)
{
    static const uint8_t pale[] = {0x4E, 0x73, 0x97, 0xBB, 0xDF, 0xDF, 0xFF, 0xFF};
    nextreg_write(REG_MMU2_52, track.scene_page);
    map_saves();
    const uint8_t *pair = ((const Scene *)WINDOW_2)->sprite_palette + 2 * track.art.liveries[0];
    for (uint8_t i = 0; i < PALETTE_SIZE; i++, pair += 2) {
        uint8_t red = *pair >> 5, green = *pair >> 2 & 7, blue = (*pair & 3) << 1 | (pair[1] & 1);
        uint8_t brightest = red > green ? red : green;
        saves.ghost_colours[i] = pale[brightest > blue ? brightest : blue];
    }
}

void ghost_paint(void)
{
    map_saves();
    nextreg_set(REG_PALETTE_CONTROL_43, PALETTE_SPRITES);
    nextreg_write(REG_PALETTE_INDEX_40, track.art.liveries[0]);
    for (uint8_t i = 0; i < PALETTE_SIZE; i++)
        nextreg_write(REG_PALETTE_8_BIT_41, saves.ghost_colours[i]);
}

static void aim_at_next_sample(void)
{
    if (next_sample >= best_ghost->n_samples) {
        n_cars_shown = 1;
        return;
    }
    shown.speed = best_ghost->advances[next_sample] << (uint8_t)(8 - shift);
    sidestep = (best_ghost->places[next_sample] * (1 << PLACE_SHIFT) - shown.x) >> shift;
    next_sample++;
}

static void move_ghost(void)
{
    if (!((uint8_t)((uint8_t)ticks - 1) & sample_mask))
        aim_at_next_sample();
    shown.fraction += shown.speed;
    if (shown.fraction < shown.speed)
        shown.segment = road_ahead(shown.segment, 1);
    shown.x += sidestep;
}

static void add_sample(uint16_t advance)
{
    uint16_t count = lap->n_samples;
    if (count == GHOST_SAMPLES)
        return;
    lap->advances[count] = advance;
    lap->places[count] = player.place.x >> PLACE_SHIFT;
    lap->n_samples = count + 1;
}

static void sample_player(void)
{
    int16_t segments = player.place.segment - sampled_segment, half = road_ring / 2;
    if (segments < -half)
        segments += road_ring;
    else if (segments > half)
        segments -= road_ring;
    int16_t advance = segments * 256 + player_units - sampled_units;
    if (advance < 0) {
        add_sample(0);
        return;
    }
    add_sample(advance);
    sampled_segment = player.place.segment;
    sampled_units = player_units;
}

static void begin_lap(void)
{
    ticks = next_sample = 0;
    lap = best_ghost == &saves.one_ghost ? &saves.other_ghost : &saves.one_ghost;
    lap->segment = sampled_segment = player.place.segment;
    sampled_units = player_units;
    lap->fraction = sampled_units << 8;
    lap->x = player.place.x;
    lap->n_samples = 0;
    n_cars_shown = 1;
    if (control.state == STATE_FINISHED || !road_is_in_hand(&best_ghost->road))
        return;
    n_cars_shown = 2;
    shown.segment = best_ghost->segment;
    shown.fraction = best_ghost->fraction;
    shown.x = best_ghost->x;
}

static void finish_lap(void)
{
    if (ticks == UINT16_MAX)
        return;
    if (!trial_best || ticks < trial_best)
        trial_best = ticks;
    if (road_is_in_hand(&best_ghost->road)) {
        if (ticks >= best_ghost->ticks)
            return;
        panel_say("GHOST BEATEN");
    }
    add_sample(pace_of(&player) << shift); /* which takes it over the line */
    memcpy(&lap->road, saves.roads + control.track_index, sizeof lap->road);
    lap->ticks = ticks;
    best_ghost = lap;
    ghost_has_changed = true;
}

void ghost_start(void)
{
    map_saves();
    for (shift = LEAST_SHIFT; road_length * SLOWEST > (uint16_t)GHOST_SAMPLES << shift;)
        shift++;
    sample_mask = (1 << shift) - 1;
    laps_done = 0;
    shown.speed = 0;
    begin_lap();
}

void ghost_tick(void)
{
    map_saves();
    if (ticks != UINT16_MAX)
        ticks++;
    if (laps_done != control.laps_done) {
        laps_done = control.laps_done;
        finish_lap();
        begin_lap();
        return;
    }
    if (!((uint8_t)ticks & sample_mask))
        sample_player();
    if (n_cars_shown > 1)
        move_ghost();
}
