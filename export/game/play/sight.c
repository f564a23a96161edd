#include "export/game/play/sight.h"

#include "engine/racer/memory.h"
#include "export/game/play/session.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(ViewRecord) == SEGMENT_SIZE);

void sight_take(Sight *sight, const NextMachine *machine)
{
    const Control *control = racer_control(machine);
    const guint8 *hot = next_machine_page(machine, PAGE_HOT);
    const guint8 *data = next_machine_page(machine, PAGE_DATA);
    sight->eye = control->eye;
    sight->eye.speed = control->cars->place.speed;
    sight->ticks = control->ticks;
    sight->horizon = control->horizon;
    sight->n_sprites = control->sprites_used;
    memcpy(sight->view, hot + (VIEW - ADDRESS_HOT_PAGE), sizeof sight->view);
    memcpy(sight->scales, hot + (VIEW_SCALES - ADDRESS_HOT_PAGE), sizeof sight->scales);
    memcpy(sight->sprites, data + (SPRITE_ATTRIBUTES - ADDRESS_DATA_PAGE), sizeof sight->sprites);
    memcpy(sight->patterns, next_machine_patterns(machine), sizeof sight->patterns);
}

guint sight_distance(const Sight *sight, guint segment, const Lap *lap)
{
    int distance = (int)segment - sight->eye.segment;
    if (distance > 0)
        return distance;
    return lap->stage ? G_MAXUINT : distance + lap->n_segments;
}

Boundary sight_boundary(const Sight *sight, guint distance)
{
    const ViewRecord *record = &sight->view[distance - 1];
    guint size = sight->scales[distance - 1];
    return (Boundary){
        .centre = SIGHT_WIDTH / 2.0 - record->shift / 16.0,
        .scale = size / 65536.0 * VIEW_FOCAL_LENGTH / 256,
        .base = sight->horizon - (record->lift >> 6),
        .clip = record->clip,
        .size = size,
    };
}
