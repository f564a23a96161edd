#include "stage.h"

#include "beam.h"
#include "car.h"
#include "display.h"
#include "sprites.h"

#define PLAYER_ROW 160
#define SPRITE_BYTES 5
#define MISS_BYTES 5
#define SPRITE_HIDDEN 0x40 /* the fourth attribute */
#define FIRST_SPRITE ((uint8_t *)SPRITE_ATTRIBUTES)
#define AFTER_PLAYER (FIRST_SPRITE + PLAYER_SPRITES * SPRITE_BYTES)

/*
 * A new angle of the car is eighteen cells to load. It waits for a frame whose other sprites take
 * no more than this many lines of the beam, counting one for each cell that they load.
 */
#define ROOM_FOR_A_NEW_ANGLE 50

static uint8_t angle;

/* It is drawn last, but into the sprites kept for it, which are on top. */
static void draw_player(bool may_turn)
{
    uint8_t *end = next_sprite;
    uint8_t left = sprites_left;
    uint8_t lock = car_steering < 0 ? -car_steering : car_steering;
    if (may_turn)
        angle = lock > 48 ? 2 : lock > 16;

    next_sprite = FIRST_SPRITE;
    sprites_left = PLAYER_SPRITES;
    sprite_x = 128;
    sprite_base = PLAYER_ROW;
    sprite_clip = VIEW_ROWS;
    sprite_mirror = angle && car_steering < 0;
    sprite_draw(track.player_images[angle]);
    for (; next_sprite != AFTER_PLAYER; next_sprite += SPRITE_BYTES) {
        next_sprite[3] = SPRITE_HIDDEN;
        next_sprite[4] = 0;
    }
    next_sprite = end;
    sprites_left = left;
}

void stage_draw(void)
{
    mark(MARK_SPRITES);
    beam_watch();
    uint16_t started = lines_below_view;
    display_map_directory();
    nextreg_write(REG_MMU2_52, track.objects_page);
    sprites_begin();
    next_sprite = AFTER_PLAYER;
    sprites_left -= PLAYER_SPRITES;

    scenery_boundary = 0;
    scenery_draw_to(VIEW_SEGMENTS);

    beam_watch();
    uint16_t lines = lines_below_view - started;
    uint16_t misses = next_miss - (uint8_t *)SPRITE_MISSES;
    draw_player(car.speed == 0 ||
                (lines < ROOM_FOR_A_NEW_ANGLE &&
                 misses < (uint8_t)((ROOM_FOR_A_NEW_ANGLE - (uint8_t)lines) * MISS_BYTES)));
    control.sprites_used = MAX_SPRITES - sprites_left;
}
