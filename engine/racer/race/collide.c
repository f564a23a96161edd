#include "collide.h"

#include "../draw/directory-tables.h"
#include "../sound/sound.h"
#include "player.h"
#include "road.h"

#define CAR_LENGTH 7 /* 8ths of a segment */
#define CAR_WIDTH 8  /* 16s of units, a little forgiving */
#define HALF_WIDTH 65
#define PUSH 150
#define BOUNCE 2200
#define SHOVE 900
#define CRASH_SPEED 9000
#define CRASH_TICKS 56

int16_t collide_push;

static uint8_t own_lane; /* as a Neighbour has it */

static void run_into(CarPlace *behind, CarPlace *ahead)
{
    if (behind->speed <= ahead->speed)
        return;
    behind->speed = ahead->speed > BOUNCE ? ahead->speed - BOUNCE : 0;
    if (ahead->speed < CAR_TOP_SPEED)
        ahead->speed += SHOVE;
}

static void bump(const Neighbour *other)
{
    if (!collide_push)
        sound_play(SOUND_BUMP);
    collide_push = other->lane > own_lane ? -PUSH : PUSH;
    CarPlace *rival = &cars[other->number].place;
    if (other->gap >= GAP_LEVEL)
        run_into(&player.place, rival);
    else
        run_into(rival, &player.place);
}

void collide_with_cars(void)
{
    static const Neighbour *other;
    if (collide_push)
        collide_push =
            collide_push < 16 && collide_push > -16 ? 0 : collide_push - (collide_push >> 3);
    car_look_round(GAP_LEVEL + CAR_LENGTH, &player);
    own_lane = LANE_MIDDLE + lane_of(&player);
    for (other = neighbours; other->gap != NO_NEIGHBOUR; other++) {
        if (other->gap >= GAP_LEVEL - CAR_LENGTH &&
            (uint8_t)((uint8_t)(other->lane - own_lane) + CAR_WIDTH) <= 2 * CAR_WIDTH)
            bump(other);
    }
}

static bool hits(const ObjectRecord *object)
{
    const Solid *solid =
        (const Solid *)(WINDOW_0 + DIRECTORY_SOLIDS) + (object->kind & OBJECT_KIND_MASK);
    int16_t x = (player.place.x >> 4) - object->x;
    if (object->flags & OBJECT_MIRROR)
        x = -x;
    bool past_left = x + HALF_WIDTH > solid->left;
    bool before_right = x - HALF_WIDTH < solid->right;
    return solid->left > solid->right ? past_left || before_right : past_left && before_right;
}

/* The car's nose is then at the next boundary, where that segment's objects stand. */
void collide_with_scenery(void)
{
    if (!player_on_grass)
        return;
    uint16_t first = road_segment(road_ahead(player.place.segment, 1))->first_object;
    if (first == SEGMENT_NO_OBJECTS)
        return;
    nextreg_write(REG_MMU0_50, track.art.directory_pages[0]);
    nextreg_write(REG_MMU1_51, track.objects_page + first / OBJECTS_PER_PAGE);
    const ObjectRecord *object = (const ObjectRecord *)WINDOW_1 + first % OBJECTS_PER_PAGE;
    while (!hits(object)) {
        if (object++->flags & OBJECT_LAST)
            return;
    }
    bool hard = player.place.speed > CRASH_SPEED;
    sound_play(hard ? SOUND_CRASH : SOUND_BUMP);
    player_crashed = hard ? CRASH_TICKS : 20;
    player.place.speed >>= 1;
}
