#include "picture.h"

#include "../beam.h"
#include "../display.h"
#include "../hazards.h"
#include "../light/light.h"
#include "../race/flight.h"
#include "../race/player.h"
#include "../race/race.h"
#include "../surroundings.h"
#include "../walls/walls.h"
#include "directory-tables.h"
#include "rivals.h"
#include "sprites.h"
#include "stunts.h"

#define BANNER_ROW 64
#define MAGNIFIED(times) ((times) << 14)
#define SPRITE_HIDDEN 0x40 /* the fourth attribute */
#define FIRST_SPRITE ((uint8_t *)SPRITE_ATTRIBUTES)
#define PUFF_SPRITES 2
#define TO_WHEEL 36
#define TO_EXHAUST 18
#define FEATURE_STUNTS (FEATURE_HAZARDS | FEATURE_CRESTS)
#define FIRST_OF_CAR (FIRST_SPRITE + PUFF_SPRITES * SPRITE_BYTES)
#define AFTER_PLAYER (FIRST_SPRITE + PLAYER_SPRITES * SPRITE_BYTES)

/*
 * A new angle of the car is eighteen cells to load. It waits for a frame whose other sprites take
 * no more than this many lines of the beam, counting one for each cell that they load.
 */
#define ROOM_FOR_A_NEW_ANGLE 62

static uint8_t angle;
static bool braking, turns_left;
static uint8_t frame, car_row;

bool patterns_are_known;
/* How the car's sprites stand. Most frames leave them alone. */
static uint16_t shown_image;
static bool shows_wake;
static uint8_t shown_row, shown_mirror, n_shown;

static void hide_up_to(const uint8_t *end)
{
    for (uint8_t *sprite = next_sprite; sprite != end; sprite += SPRITE_BYTES) {
        sprite[3] = SPRITE_HIDDEN;
        sprite[4] = 0;
    }
}

/* Sparks fly only from the side that scrapes. */
static void draw_wake(void)
{
    static uint16_t image;
    static uint8_t spread;
    image = ((const uint16_t *)DIRECTORY_WAKES)[(uint8_t)(2 * player_wake + (frame >> 1 & 1))];
    spread = TO_WHEEL;
    sprite_base = PLAYER_ROW + 3;
    if (player_wake == WAKE_FLAME) {
        spread = TO_EXHAUST;
        sprite_base = car_row + 4;
    }
    for (sprite_mirror = 0; sprite_mirror < 2; sprite_mirror++) {
        sprite_x = (uint8_t)(sprite_mirror ? 128 - spread : 128 + spread);
        if (player_wake != WAKE_SPARKS || sprite_mirror == (lane_of(&player) < 0))
            sprite_draw(image);
    }
}

static void renew_wake(void)
{
    next_sprite = FIRST_SPRITE;
    sprites_left = PUFF_SPRITES;
    shows_wake = player_wake;
    if (shows_wake)
        draw_wake();
    hide_up_to(FIRST_OF_CAR);
}

static uint8_t arc(uint8_t ticks_before, uint8_t ticks_after)
{
    return (uint16_t)(ticks_before * ticks_after) >> 3;
}

/* It flies, hops in a crash, sinks in water, and shakes on rough ground. */
static uint8_t bounce(void)
{
    if (flights->left)
        return arc(flights->flown, flights->left);
    if (player_wake == WAKE_SPLASH)
        return -5;
    if (player_crashed > CRASH_HOP_END)
        return arc(player_crashed - CRASH_HOP_END, CRASH_TICKS - player_crashed);
    return (uint8_t)(player_wake - WAKE_DUST) <= WAKE_DIRT - WAKE_DUST ? frame >> 1 & 1 : 0;
}

/* Mirroring loads no cells, so it need not wait. Sets sprite_mirror. */
static uint16_t choose_image(bool may_change)
{
    static uint8_t plain;
    plain = braking ? angle + CAR_ANGLES : angle;
    sprite_mirror = false;
    if (!angle) {
        turns_left = false;
    } else if (!(track.art.own_left_turns & LEFT_TURNS_PLAYER)) {
        sprite_mirror = (uint8_t)player_steering >> 7;
        turns_left = false;
    } else if (may_change) {
        turns_left = (uint8_t)player_steering >> 7;
    }
    if (!turns_left)
        return ((const uint16_t *)track.art.player_images)[plain];
    const uint16_t *lefts = (const uint16_t *)(track.art.rival_steps - 2 * DIRECTORY_STEPS);
    return lefts[(uint8_t)(2 * braking + angle - 1)];
}

static void draw_car(uint16_t image)
{
    if (image == shown_image && car_row == shown_row && sprite_mirror == shown_mirror) {
        sprites_keep(n_shown, FIRST_OF_CAR);
        return;
    }
    shown_image = image;
    shown_row = car_row;
    shown_mirror = sprite_mirror;
    next_sprite = FIRST_OF_CAR;
    sprites_left = PLAYER_SPRITES - PUFF_SPRITES;
    sprite_x = 128;
    sprite_base = car_row;
    sprite_draw(image);
    n_shown = PLAYER_SPRITES - PUFF_SPRITES - sprites_left;
    hide_up_to(AFTER_PLAYER);
}

/* It is drawn last, but into the sprites kept for it, which are on top. */
static void draw_player(bool may_change)
{
    static uint8_t *end, left;
    end = next_sprite;
    left = sprites_left;
    uint8_t lock = player_steering < 0 ? -player_steering : player_steering;
    if (may_change) {
        /* The thresholds differ by direction, so that a steady lock near one does not flicker. */
        uint8_t wanted = lock > 54 ? 2 : lock > 22;
        if (wanted > angle || lock < (angle == 2 ? 44 : 12))
            angle = wanted;
        braking = player_braking;
    }

    sprite_clip = VIEW_ROWS;
    car_row = PLAYER_ROW;
    if (player_wake || player_crashed || flights->left)
        car_row -= bounce();
    if (player_wake | shows_wake)
        renew_wake();
    draw_car(choose_image(may_change));
    next_sprite = end;
    sprites_left = left;
}

static void draw_banner(uint8_t banner)
{
    sprite_x = 128;
    sprite_base = BANNER_ROW;
    sprite_clip = VIEW_ROWS;
    sprite_mirror = false;
    sprite_draw(track.art.banner_images[banner] | MAGNIFIED(1));
}

static void take_up_art(void)
{
    shown_image = 0;
    shows_wake = true;
    rival_steps = track.art.rival_steps;
    rivals_turn_left = track.art.own_left_turns & LEFT_TURNS_RIVALS;
    for (uint8_t number = 1, livery = 0; number < MAX_CARS; number++) {
        rival_liveries[number] = track.art.liveries[livery];
        if (++livery == LIVERIES)
            livery = 0;
    }
    patterns_are_known = true;
}

static bool has_room_for_a_new_angle(uint16_t lines)
{
    if (player.place.speed == 0)
        return true;
    if (lines >= ROOM_FOR_A_NEW_ANGLE)
        return false;
    uint8_t lines_left = ROOM_FOR_A_NEW_ANGLE - lines;
    return (uint16_t)next_miss < SPRITE_MISSES + (uint16_t)(lines_left * (uint8_t)MISS_BYTES);
}

void picture_draw(uint8_t lag)
{
    static uint16_t started;
    mark(MARK_CARS);
    if (!patterns_are_known)
        take_up_art();
    rivals_project(lag);
    beam_watch();
    started = lines_below_view;
    display_map_directory();
    sprites_begin();
    next_sprite = AFTER_PLAYER;
    sprites_left -= PLAYER_SPRITES;
    if (control.paused)
        draw_banner(BANNER_PAUSE);
    else if (race_banner != NO_BANNER)
        draw_banner(race_banner);
    if (track.features & FEATURE_WEATHER)
        weather_draw();

    if (track.features & FEATURE_STUNTS)
        stunts_draw_over();
    scenery_begin(track.objects_page);
    rivals_draw();
    mark(MARK_SPRITES);
    scenery_draw_to(VIEW_SEGMENTS);
    /* A plain track pays for one test. */
    if (track.features & (FEATURE_WALLS | FEATURE_HAZARDS | FEATURE_LIGHT)) {
        if (walls_shown)
            walls_hide_sprites();
        if (track.features & FEATURE_HAZARDS)
            stunts_draw_under();
        if (track.features & FEATURE_LIGHT)
            headlights_draw();
    }

    mark(MARK_CARS);
    beam_watch();
    frame = control.ticks;
    draw_player(has_room_for_a_new_angle(lines_below_view - started));
    control.sprites_used = MAX_SPRITES - sprites_left;
}
