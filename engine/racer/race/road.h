/* The road by segment: a circuit's ring, or a stage between its run-up and its run-off. */
#pragma once

#include "../surroundings.h"
#include "../system.h"

extern uint16_t road_length;
/* After this many segments their numbers begin again; 0 on a stage, where they never do. */
extern uint16_t road_ring;

/* Takes up `track`, whose scene must be in window 3. */
void road_load(void);
/* The segment `ahead` further on, at most a lap, round the seam if need be. */
int16_t road_ahead(int16_t segment, uint8_t ahead);
/* Maps window 2, where the records then run on to the next multiple of SEGMENTS_PER_PAGE. */
const SegmentRecord *road_segment(int16_t segment);
/* Maps window 3. */
const Guide *road_guide(int16_t segment);
/* The segment itself, or the stage's end that it lies beyond. */
uint16_t road_nearest(int16_t segment);
/* Maps window 3 to the scene's page for a segment of the lap itself. */
const Scene *road_scene(uint16_t segment);
/* Maps window 3. Beyond a stage's ends it is that of the end. Needs FEATURE_SURROUNDINGS. */
const SurroundingsRecord *road_surroundings(int16_t segment);
