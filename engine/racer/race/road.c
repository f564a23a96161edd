#include "road.h"

#include <string.h>

uint16_t road_length, road_ring;

Aprons road_aprons;

void road_load(void)
{
    road_length = track.n_segments;
    road_ring = track.stage_time ? 0 : road_length;
    memcpy(&road_aprons, (const void *)(WINDOW_3 + SCENE_APRONS), sizeof road_aprons);
}

int16_t road_ahead(int16_t segment, uint8_t ahead)
{
    segment += ahead;
    return (uint16_t)segment < road_ring ? segment : segment - road_ring;
}

uint16_t road_nearest(int16_t segment)
{
    if ((uint16_t)segment < road_length)
        return segment;
    return segment < 0 ? 0 : road_length - 1;
}

const Scene *road_scene(uint16_t segment)
{
    nextreg_write(REG_MMU3_53,
                  track.scene_page + (uint8_t)(segment >> 8) / (SEGMENTS_PER_PAGE >> 8));
    return (const Scene *)WINDOW_3;
}

const SurroundingsRecord *road_surroundings(int16_t segment)
{
    uint16_t nearest = road_nearest(segment);
    nextreg_write(REG_MMU3_53,
                  track.surroundings_page + (uint8_t)(nearest >> 8) / (SEGMENTS_PER_PAGE >> 8));
    return (const SurroundingsRecord *)WINDOW_3 + nearest % SEGMENTS_PER_PAGE;
}
