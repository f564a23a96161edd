#include "engine/track/shapes.h"

/* With the default ease, a section turns by three quarters of its length times its curve. */
const Shape shapes[] = {
    {"Left Hairpin", {{.length = 60, .curve = -4}}},
    {"Left Chicane",
     {{.length = 16, .curve = -3}, {.length = 32, .curve = 3}, {.length = 16, .curve = -3}}},
    {"Left S-Bend", {{.length = 40, .curve = -2.5}, {.length = 40, .curve = 2.5}}},
    {"Right Hairpin", {{.length = 60, .curve = 4}}},
    {"Right Chicane",
     {{.length = 16, .curve = 3}, {.length = 32, .curve = -3}, {.length = 16, .curve = 3}}},
    {"Right S-Bend", {{.length = 40, .curve = 2.5}, {.length = 40, .curve = -2.5}}},
    {"Crest", {{.length = 28, .grade = 12}, {.length = 28, .grade = -12}}},
    {"Dip", {{.length = 28, .grade = -12}, {.length = 28, .grade = 12}}},
    {"Narrowing", {{.length = 48, .narrow = TRUE}, {.length = 24}}},
    {0},
};

guint track_insert_shape(Track *track, guint index, const Shape *shape)
{
    guint n = 0;
    for (; n < SHAPE_MAX_SECTIONS && shape->sections[n].length; n++) {
        Section *section = track_insert_section(track, index + n, shape->sections[n].length);
        section->curve = shape->sections[n].curve;
        section->grade = shape->sections[n].grade;
        section->lanes = shape->sections[n].narrow ? TRACK_MIN_LANES : TRACK_MAX_LANES;
    }
    return n;
}
