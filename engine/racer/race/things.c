#include "things.h"

#include <string.h>

#include "../display.h"
#include "../draw/directory-tables.h"
#include "../draw/sprites.h"
#include "../draw/stunts.h"
#include "../draw/view.h"
#include "flight.h"
#include "player.h"
#include "road.h"

#define JUST_KNOCKED 0x80 /* in a mark, until it is next drawn */
#define CLEARANCE 8

const ObjectRecord *things_object;
#define object things_object

/* Statics, since SDCC reaches them several times faster than locals. */
static const Car *meeter;
static const ObjectRecord *first_object;
static int16_t segment, here, left, right;
static uint8_t page, lap, kind, effect;
static uint8_t *mark;

void things_reset(void)
{
    nextreg_set(REG_MMU3_53, PAGE_SCRATCH);
    memset((void *)THING_LAPS, 0, OBJECTS_PER_PAGE);
}

/* Sets `segment`, and the `lap` that it is on, counted from 1 so that no mark is 0. */
static void look_ahead(int16_t from, uint8_t ahead, uint8_t lap_there)
{
    segment = road_ahead(from, ahead);
    lap = road_ring ? 1 + lap_there + (segment <= from) : 1;
}

static bool find_objects(uint8_t ahead)
{
    look_ahead(meeter->place.segment, ahead, meeter->lap);
    uint16_t first = road_segment(segment)->first_object;
    if (first == SEGMENT_NO_OBJECTS)
        return false;
    page = track.objects_page + first / OBJECTS_PER_PAGE;
    first_object = (const ObjectRecord *)WINDOW_2 + first % OBJECTS_PER_PAGE;
    display_map_directory();
    nextreg_write(REG_MMU2_52, page);
    here = meeter->place.x >> 4;
    return true;
}

static bool next_object(void)
{
    return !(object++->flags & OBJECT_LAST);
}

static bool is_gone(void)
{
    mark = (uint8_t *)(THING_LAPS + (uint16_t)object / sizeof *object % OBJECTS_PER_PAGE);
    return (*mark & ~JUST_KNOCKED) == lap && mark[THING_PAGES - THING_LAPS] == page;
}

/* After is_gone(). From now on scenery.s looks at the marks of this kind's objects. */
static void take_away(void)
{
    *mark = effect <= THING_KNOCK ? lap | JUST_KNOCKED : lap;
    mark[THING_PAGES - THING_LAPS] = page;
    ((uint8_t *)DIRECTORY_FINEST)[kind] = FINEST_IF_MARKED;
}

static void identify(void)
{
    kind = object->kind & OBJECT_KIND_MASK;
    effect = ((const uint8_t *)DIRECTORY_EFFECTS)[kind];
}

/* Sets `left` and `right`, between which a car's centre touches it. False if it spans the road. */
static bool measure(void)
{
    /* In a sum, SDCC 4.5 would leave the high byte unset. */
    const Solid *solid = (const Solid *)(DIRECTORY_SOLIDS | (uint8_t)(kind * sizeof(Solid)));
    left = solid->left;
    right = solid->right;
    bool spans = left > right;
    if (object->flags & OBJECT_MIRROR) {
        int16_t was_left = left;
        left = -right;
        right = -was_left;
    }
    int16_t x = object->x;
    left += x - THING_REACH;
    right += x + THING_REACH;
    return !spans;
}

static bool is_on_road(void)
{
    return !is_beyond(object->x, THING_MOST_X);
}

static bool touches(void)
{
    return here > left && here < right;
}

/* The player starts last, and would find nothing left if rivals took things far ahead. */
static bool may_take(void)
{
    int16_t gap = segment - player.place.segment;
    return (uint16_t)(gap < 0 ? gap + road_ring : gap) <= VIEW_SEGMENTS;
}

uint8_t things_meet(const Car *car, uint8_t ahead)
{
    static uint8_t met, bit;
    static bool flies, meets_scenery;
    meeter = car;
    if (!find_objects(ahead))
        return 0;
    flies = flights[meeter->number].left;
    meets_scenery = meeter == &player && player_off_road;
    met = 0;
    object = first_object;
    do {
        identify();
        if (effect == THING_NONE || (effect == THING_SOLID && !meets_scenery && !is_on_road()))
            continue;
        if (!measure()) {
            if (meets_scenery && (here > left || here < right))
                met |= MET_SCENERY;
            continue;
        }
        if (effect == THING_SOLID && !is_on_road()) {
            if (touches())
                met |= MET_SCENERY;
            continue;
        }
        met |= MET_ANYTHING_NEAR;
        bit = MET(effect);
        /* A second pickup of a sort waits for the next tick, so that each counts. */
        if (flies || !touches() || is_gone() || (effect >= THING_NITRO && met & bit))
            continue;
        met |= bit;
        if (bit & (MET(THING_KNOCK) | MET(THING_NITRO) | MET(THING_TIME)) && may_take())
            take_away();
    } while (next_object());
    if ((met & (MET(THING_JUMP) | MET(THING_SOLID))) == MET(THING_JUMP))
        flight_from_ramp(meeter);
    return met;
}

/* Leaves `object` at the first that is. */
static bool is_barred(void)
{
    object = first_object;
    do {
        identify();
        if (effect == THING_SOLID && is_on_road() && measure() && touches() && !is_gone())
            return true;
    } while (next_object());
    return false;
}

int16_t things_make_way(int16_t room)
{
    static int16_t start, to_left, to_right;
    meeter = &player;
    find_objects(2);
    start = here;
    while (is_barred())
        here = left - CLEARANCE;
    to_left = here;
    here = start;
    while (is_barred())
        here = right + CLEARANCE;
    to_right = here;

    bool has_left = to_left >= -room, has_right = to_right <= room;
    if (has_left && (!has_right || start - to_left < to_right - start))
        return to_left;
    if (has_right)
        return to_right;
    here = start;
    while (is_barred())
        take_away();
    return start;
}

void things_draw_marked(uint8_t boundaries_before, uint16_t image)
{
    /* The eye is a little behind the car, and may not have crossed the line yet. */
    uint8_t eyes_lap = player.lap - (view_segment > player.place.segment);
    look_ahead(view_segment, boundaries_before + 1, eyes_lap);
    page = nextreg_read(REG_MMU2_52);
    if (!is_gone()) {
        if ((*mark & ~JUST_KNOCKED) <= eyes_lap)
            *mark = 0; /* from an earlier lap */
        sprite_draw(image);
    } else if (*mark & JUST_KNOCKED) {
        *mark = lap;
        stunts_scale = ((const uint8_t *)(VIEW_SCALES + 1))[(uint8_t)(2 * boundaries_before)];
        stunts_throw(image);
    }
}
