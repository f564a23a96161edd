/* Bending and stretching a section so that it reaches a point. */
#pragma once

#include "engine/track/track.h"

/* In segments from the section's start, as seen by a car standing there. */
typedef struct {
    double ahead, right;
} AimPoint;

/* What kept the section from the point. */
typedef enum {
    AIM_REACHED,
    AIM_TOO_SHARP,
    AIM_TOO_SHORT,
    AIM_TOO_LONG
} AimLimit;

/* Where the road is, `along` segments into the section. */
AimPoint section_point(const Section *section, double along);

/* Sets the curve for a total turn, or as near as the limit allows. */
AimLimit section_set_turn(Section *section, double degrees);
/* The turn that puts a section's end in line with the point. */
double aim_turn_of_end(AimPoint end);
/* The turn that puts this section's middle in line with the point. */
double aim_turn_of_middle(const Section *section, AimPoint middle);
/* Sets length and curve so that the section turns by `degrees` and ends nearest to the point. */
AimLimit section_aim_end(Section *section, AimPoint end, double degrees, int shortest, int longest);
