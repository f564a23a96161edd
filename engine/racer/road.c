#include "road.h"

uint16_t road_ahead(uint16_t segment, uint8_t ahead)
{
    segment += ahead;
    return segment < track.n_segments ? segment : segment - track.n_segments;
}
