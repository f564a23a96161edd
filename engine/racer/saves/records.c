#include "records.h"

#include <string.h>

#include "options.h"
#include "private.h"

uint8_t record_place;
bool records_have_changed;

static BestTime *newest;

static bool are_alike(const uint32_t *road, const uint32_t *other)
{
    return memcmp(road, other, sizeof *road) == 0;
}

bool road_is_in_game(const uint32_t *road)
{
    for (uint8_t i = 0; i < MAX_TRACKS && saves.roads[i]; i++) {
        if (are_alike(road, saves.roads + i))
            return true;
    }
    return false;
}

bool road_is_in_hand(const uint32_t *road)
{
    return are_alike(road, saves.roads + control.track_index);
}

static RoadRecords *find_road(void)
{
    map_saves();
    RoadRecords *entry = saves.save.roads;
    for (uint8_t left = SAVED_ROADS; left; left--, entry++) {
        if (road_is_in_hand(&entry->road))
            return entry;
    }
    return NULL;
}

/* The newest is first. The oldest that the game has no use for makes room. */
static RoadRecords *add_road(void)
{
    RoadRecords *first = saves.save.roads;
    uint8_t spare = SAVED_ROADS - 1;
    while (spare && road_is_in_game(&first[spare].road))
        spare--;
    for (; spare; spare--)
        memcpy(first + spare, first + (uint8_t)(spare - 1), sizeof *first);
    memset(first, 0, sizeof *first);
    memcpy(&first->road, saves.roads + control.track_index, sizeof first->road);
    return first;
}

void records_add(uint8_t table, uint32_t ticks)
{
    record_place = 0;
    if (ticks == 0 || ticks > UINT16_MAX)
        return;
    RoadRecords *entry = find_road();
    if (!entry)
        entry = add_road();
    newest = entry->tables[table];
    uint16_t time = ticks;
    uint8_t place = 1;
    for (; newest->ticks && newest->ticks <= time; newest++) {
        if (++place > RECORD_PLACES)
            return;
    }
    memmove(newest + 1, newest, (uint8_t)(RECORD_PLACES - place) * sizeof *newest);
    newest->ticks = time;
    record_place = place;
    records_sign();
}

void records_sign(void)
{
    map_saves();
    memcpy(newest->initials, options.initials, N_INITIALS);
    records_have_changed = true;
}

const BestTime *records_at(uint8_t table, uint8_t place)
{
    const RoadRecords *entry = find_road();
    const BestTime *record = entry ? entry->tables[table] + place : NULL;
    return record && record->ticks ? record : NULL;
}
