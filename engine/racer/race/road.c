#include "road.h"

#include <string.h>

uint16_t road_length, road_ring;

static Aprons aprons;

void road_load(void)
{
    road_length = track.n_segments;
    road_ring = track.stage_time ? 0 : road_length;
    memcpy(&aprons, (const void *)(WINDOW_3 + SCENE_APRONS), sizeof aprons);
}

int16_t road_ahead(int16_t segment, uint8_t ahead)
{
    segment += ahead;
    return (uint16_t)segment < road_ring ? segment : segment - road_ring;
}

const SegmentRecord *road_segment(int16_t segment)
{
    if ((uint16_t)segment < road_length)
        return lap_segments + segment;
    return (segment < 0 ? aprons.run_up.segments : aprons.run_off.segments) + (segment & 1);
}

const Guide *road_guide(int16_t segment)
{
    if ((uint16_t)segment < road_length)
        return (const Guide *)(WINDOW_3 + SCENE_GUIDES) + segment;
    return segment < 0 ? &aprons.run_up.guide : &aprons.run_off.guide;
}

uint16_t road_nearest(int16_t segment)
{
    if ((uint16_t)segment < road_length)
        return segment;
    return segment < 0 ? 0 : road_length - 1;
}
