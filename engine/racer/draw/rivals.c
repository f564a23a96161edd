#include "rivals.h"

#include "../race/cars.h"
#include "sprites.h"
#include "view.h"

/* Depths are in 64ths of a segment beyond the near plane. */
#define PLAYER_DEPTH 11 /* of the tail of the player's car */
#define NEAREST (-28)
#define FARTHEST (40 * 64)
#define EVEN_SEGMENT 10 /* from here on the two ratios differ by a small part of a pixel */

/* How far to one side a car must point, as pixels on the horizon, to be seen turned. */
#define SLIGHT_TURN 18
#define SHARP_TURN 46

#define NEAR_SCALE (65536 * 256 / VIEW_NEAR)
#define SCALE_TO_PIXELS (65536 * VIEW_FOCAL_LENGTH / 256)

/* By number. The order, nearest first, is kept from frame to frame, so it is nearly right already.
 */
static int16_t depths[MAX_CARS];
static uint16_t scales[MAX_CARS]; /* 65536 * 256 / z */
static uint8_t order[MAX_CARS - 1];
static uint8_t n_ordered;

/* Statics, since SDCC reaches them several times faster than locals. */
static const Car *car;
static int16_t depth, lift, shift;
static uint16_t scale, lag;
static uint8_t number;

static void find_depth(void)
{
    depth = gap_to(car) + PLAYER_DEPTH;
    if (depth < NEAREST - 2 || depth > FARTHEST + 64)
        return;
    /* Two rounded places would make a car that keeps its distance shiver; one difference does not.
     */
    uint16_t behind = scale_unsigned(car->place.speed, lag);
    depth -= (uint8_t)(behind >> 8) >> 2;
    uint8_t exact = (uint16_t)(car->place.fraction - behind - control.eye.fraction) >> 8;
    depth += (int8_t)((exact & 0xFC) + 4 * PLAYER_DEPTH - (uint8_t)(depth << 2)) >> 2;
}

static bool is_in_view(void)
{
    return (uint16_t)(depth - NEAREST) <= FARTHEST - NEAREST;
}

static void sort(void)
{
    if (n_ordered != n_cars - 1) {
        n_ordered = n_cars - 1;
        for (uint8_t i = 0; i < n_ordered; i++)
            order[i] = n_ordered - i;
    }
    for (uint8_t i = 1; i < n_ordered; i++) {
        number = order[i];
        depth = depths[number];
        uint8_t *slot = order + i;
        for (; slot != order && depths[slot[-1]] > depth; slot--)
            *slot = slot[-1];
        *slot = number;
    }
}

void rivals_project(uint16_t picture_lag)
{
    lag = picture_lag;
    nextreg_write(REG_MMU3_53, PAGE_DEPTHS);
    gaps_measure_from(&control.eye);
    car = cars;
    for (number = 1; number < n_cars; number++) {
        car++;
        find_depth();
        depths[number] = depth;
        if (!is_in_view())
            continue;
        /* The table is by how far short of a boundary the depth falls, and then by that boundary.
         */
        scale = NEAR_SCALE;
        if (depth > 0) {
            uint8_t boundary = (uint16_t)(4 * (depth - 1)) >> 8;
            scale = ((const uint16_t *)WINDOW_3)[(uint8_t)(-depth & 63) * (uint8_t)64 + boundary];
        }
        scales[number] = scale;
    }
    sort();
}

/* Between two boundaries a point moves by the ratio of inverse distances, not of distances. */
static void find_ground(void)
{
    static uint16_t share;
    static const ViewRecord *near;
    share = 4 * depth + view_fraction;
    uint8_t segment = share >> 8;
    share = segment ? share << 8 : (uint16_t)(depth << 9) / (uint16_t)(256 - view_fraction) << 9;
    if (segment < EVEN_SEGMENT) {
        uint16_t far_z = VIEW_NEAR + 256 + (segment << 8) - view_fraction;
        share = scale_unsigned(scale_unsigned(far_z, scale) << 6, share) << 2;
    }

    near = (const ViewRecord *)(VIEW - SEGMENT_SIZE) + segment;
    lift = scale_signed(near[1].lift - near->lift, share);
    lift += near->lift;
    shift = scale_signed(near[1].shift - near->shift, share);
    shift += near->shift;
    mark(MARK_SPRITES);
    scenery_draw_to(segment);
    mark(MARK_CARS);
    sprite_base = view_horizon - (lift >> 6);
    sprite_clip = near->clip;
}

static void draw(void)
{
    static int16_t across, x, turn;
    static uint16_t pixels_a_unit;
    across = cars[number].place.x;
    if (depth > 0) {
        find_ground();
    } else {
        /* Alongside, it slides out past the picture's corner. */
        across -= control.eye.x;
        across += scale_signed(across, -depth * 1100);
        shift = 0;
        sprite_base = VIEW_ROWS - 2 * depth;
        sprite_clip = UINT8_MAX;
    }
    pixels_a_unit = scale_unsigned(scale, SCALE_TO_PIXELS);
    x = scale_signed(across, pixels_a_unit) - shift;
    sprite_x = 128 + ((x + 8) >> 4);

    /* It is seen turned by its place to one side, and by about twice the bend up to it. */
    turn = -x;
    if (depth > 0)
        turn += 2 * (scale_signed(control.eye.x, pixels_a_unit) - shift);
    sprite_mirror = turn < 0;
    turn = (turn < 0 ? -turn : turn) >> 4;
    const uint16_t *steps = (const uint16_t *)track.art.rival_steps;
    if (turn > SLIGHT_TURN)
        steps += turn > SHARP_TURN ? 2 * DIRECTORY_STEPS : DIRECTORY_STEPS;
    else
        sprite_mirror = false;
    if (sprite_mirror && track.art.own_left_turns & LEFT_TURNS_RIVALS) {
        steps += (CAR_ANGLES - 1) * DIRECTORY_STEPS;
        sprite_mirror = false;
    }
    static const uint8_t liveries[MAX_CARS] = {0, 0, 1, 2, 0, 1, 2, 0};
    sprite_livery = track.art.liveries[liveries[number]];
    sprite_draw(steps[step_of_scale(scale)]);
    sprite_livery = 0;
}

void rivals_draw(void)
{
    for (uint8_t i = 0; i < n_ordered; i++) {
        number = order[i];
        depth = depths[number];
        if (is_in_view()) {
            scale = scales[number];
            draw();
        }
    }
}
