#include "stunts.h"

#include <string.h>

#include "../hazards.h"
#include "../race/flight.h"
#include "directory-tables.h"
#include "picture.h"
#include "sprites.h"

#define PLAYER_SCALE 173
#define HALF_OCTAVE 181 /* in 256ths */
#define BORDER 32
/* In a sprite's third attribute. */
#define ROTATED 0x02
#define MIRRORED_Y 0x04
#define MIRRORED_X 0x08

#define DEBRIS_TICKS 28
#define MOST_FLATS 4 /* the nearest; any others are too thin to hide a wheel */

#define share_of(fraction, value)                                                                  \
    ((uint8_t)((uint16_t)((uint8_t)(fraction) * (uint8_t)(value)) >> 8))

/* The arguments of sprite_draw(). */
typedef struct {
    uint16_t image;
    int16_t x, base;
    uint8_t clip, mirror;
} Figure;

typedef struct {
    Figure figure; /* with no image once it has fallen */
    uint8_t scale, thrown_at;
} Debris;

typedef struct {
    uint8_t x, y, flags, pattern, size;
} Attributes;

static const uint8_t turns[] = {0, ROTATED, MIRRORED_X | MIRRORED_Y,
                                ROTATED | MIRRORED_X | MIRRORED_Y};

uint8_t stunts_scale;

static Debris debris[THINGS_IN_THE_AIR];
static uint8_t next_debris;
static Figure flats[MOST_FLATS];
static uint8_t n_flats;

/* Statics, since SDCC reaches them several times faster than locals. */
static Figure *figure;
static Attributes *cell;
static int16_t pivot_x, pivot_y;
static uint8_t quarters;

void stunts_reset(void)
{
    memset(debris, 0, sizeof debris);
}

static void keep_figure(uint16_t image)
{
    figure->image = image;
    figure->x = sprite_x;
    figure->base = sprite_base;
    figure->clip = sprite_clip;
    figure->mirror = sprite_mirror;
}

static void take_up_figure(void)
{
    sprite_x = figure->x;
    sprite_base = figure->base;
    sprite_clip = figure->clip;
    sprite_mirror = figure->mirror;
}

static void draw_shadow(void)
{
    uint8_t least = PLAYER_SCALE * 27 / 32;
    for (uint8_t size = 0; size < SHADOWS; size++) {
        if (stunts_scale >= least) {
            sprite_livery = 0;
            sprite_draw(((const uint16_t *)DIRECTORY_SHADOWS)[size]);
            return;
        }
        least = share_of(HALF_OCTAVE, least);
    }
}

void stunts_draw_flying(uint8_t number, uint16_t image)
{
    uint8_t height = (uint16_t)(flights[number].flown * flights[number].left) >> 2;
    uint8_t rows = share_of(share_of(VIEW_FOCAL_LENGTH, stunts_scale), height);
    sprite_base -= rows;
    sprite_draw(image);
    sprite_base += rows;
    draw_shadow();
}

void stunts_throw(uint16_t image)
{
    if (++next_debris == THINGS_IN_THE_AIR)
        next_debris = 0;
    Debris *piece = debris + next_debris;
    piece->scale = stunts_scale;
    piece->thrown_at = control.ticks;
    figure = &piece->figure;
    keep_figure(image);
    sprite_draw(image);
}

void stunts_lay_flat(uint16_t image)
{
    if (n_flats == MOST_FLATS) {
        sprite_draw(image);
        return;
    }
    figure = flats + n_flats++;
    keep_figure(image);
}

/* By `quarters`, clockwise. Places have nine bits, so only differences modulo 512 matter. */
static void turn_cell(void)
{
    static int16_t right, down;
    static uint8_t flags;
    right = (cell->x | cell->flags << 8) - pivot_x;
    down = (cell->y | cell->size << 8) - pivot_y;
    if (quarters & 2) {
        right = -right;
        down = -down;
    }
    if (quarters & 1) {
        int16_t was_right = right;
        right = -down;
        down = was_right;
    }
    right += pivot_x;
    down += pivot_y;
    flags = turns[quarters] | ((uint8_t)(right >> 8) & 1);
    cell->x = right;
    cell->y = down;
    cell->flags = (cell->flags & 0xF0) | flags;
    flags = (uint8_t)(down >> 8) & 1;
    cell->size = (cell->size & 0xFE) | flags;
}

/* Turns the sprites from `cell` on about a row's point above sprite_x. */
static void tumble(int16_t row)
{
    uint8_t half = 8 << (cell->size >> 3 & 3);
    pivot_x = sprite_x + BORDER - half;
    pivot_y = row + BORDER - half;
    for (; cell != (Attributes *)next_sprite; cell++)
        turn_cell();
}

/* The blow gives it the car's speed, so it keeps its distance while it arcs off to the side. */
static void draw_debris(void)
{
    static uint8_t age, scale;
    age = (uint8_t)control.ticks - ((Debris *)figure)->thrown_at;
    if (age >= DEBRIS_TICKS) {
        figure->image = 0;
        return;
    }
    scale = ((Debris *)figure)->scale;
    take_up_figure();
    int16_t aside = (uint16_t)(age * scale) >> 4;
    quarters = age >> 2;
    if (sprite_x < VIEW_WIDTH / 2) {
        aside = -aside;
        quarters = -quarters;
    }
    sprite_x += aside;
    sprite_base -= share_of(age * (uint8_t)(DEBRIS_TICKS - age), scale - (scale >> 2));
    sprite_mirror = false;
    quarters &= 3;
    cell = (Attributes *)next_sprite;
    sprite_draw(figure->image);
    if (cell == (Attributes *)next_sprite)
        figure->image = 0; /* it has left the screen */
    else if (quarters)
        tumble(sprite_base - (scale >> 3));
}

void stunts_draw_over(void)
{
    for (Debris *piece = debris; piece != debris + THINGS_IN_THE_AIR; piece++) {
        figure = &piece->figure;
        if (figure->image)
            draw_debris();
    }
    if (!flights->left)
        return;
    sprite_x = VIEW_WIDTH / 2;
    sprite_base = PLAYER_ROW + 1;
    sprite_clip = VIEW_ROWS;
    stunts_scale = PLAYER_SCALE;
    draw_shadow();
}

void stunts_draw_under(void)
{
    for (figure = flats; n_flats; n_flats--, figure++) {
        take_up_figure();
        sprite_draw(figure->image);
    }
}
