#include "export/play/drawn-frame.h"

#include "engine/racer/memory.h"
#include "export/play/session.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(ViewRecord) == SEGMENT_SIZE); /* the racer makes one of the other */

void drawn_frame_take(DrawnFrame *drawn, const NextMachine *machine)
{
    const Control *control = racer_control(machine);
    const guint8 *hot = next_machine_page(machine, PAGE_HOT);
    const guint8 *data = next_machine_page(machine, PAGE_DATA);
    drawn->eye = control->eye;
    drawn->eye.speed = control->cars->place.speed;
    drawn->ticks = control->ticks;
    drawn->horizon = control->horizon;
    drawn->n_sprites = control->sprites_used;
    memcpy(drawn->view, hot + (VIEW - ADDRESS_HOT_PAGE), sizeof drawn->view);
    memcpy(drawn->scales, hot + (VIEW_SCALES - ADDRESS_HOT_PAGE), sizeof drawn->scales);
    memcpy(drawn->sprites, data + (SPRITE_ATTRIBUTES - ADDRESS_DATA_PAGE), sizeof drawn->sprites);
    memcpy(drawn->patterns, next_machine_patterns(machine), sizeof drawn->patterns);
}

guint drawn_frame_distance(const DrawnFrame *drawn, guint segment, const Lap *lap)
{
    int distance = (int)segment - drawn->eye.segment;
    if (distance > 0)
        return distance;
    return lap->stage ? G_MAXUINT : distance + lap->n_segments;
}

Boundary drawn_frame_boundary(const DrawnFrame *drawn, guint distance)
{
    const ViewRecord *record = &drawn->view[distance - 1];
    guint size = drawn->scales[distance - 1];
    return (Boundary){
        .centre = VIEW_WIDTH / 2.0 - record->shift / 16.0,
        .scale = size / 65536.0 * VIEW_FOCAL_LENGTH / 256,
        .base = drawn->horizon - (record->lift >> 6),
        .clip = record->clip,
        .size = size,
    };
}
