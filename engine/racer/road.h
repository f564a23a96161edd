/* The lap's segments. */
#pragma once

#include "system.h"

#define segments ((const SegmentRecord *)WINDOW_2)
#define guides ((const Guide *)(WINDOW_3 + SCENE_GUIDES))
#define road_map() nextreg_write(REG_MMU2_52, track.segments_page)

/* The segment `ahead` further on, at most a lap, round the seam if need be. */
uint16_t road_ahead(uint16_t segment, uint8_t ahead);
