#include "engine/track/shapes.h"

#include "engine/track/planting.h"
#include "engine/track/section-ops.h"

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
    {"Tunnel", {{.length = 80, .tunnel = TRUE}}},
    {"Bridge", {{.length = 48, .bridge = TRUE}}},
    {0},
};

static void make_bridge(Section *section)
{
    Surroundings *surroundings = &section->surroundings;
    surroundings->left = surroundings->right = g_intern_static_string(BRIDGE_GROUND);
    surroundings->tunnel = FALSE;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        Placement row = planting_object(RAILING_KIND, side, 0);
        row.count = section->length;
        g_array_append_val(section->placements, row);
    }
}

guint track_insert_shape(Track *track, guint index, const Shape *shape)
{
    guint n = 0;
    for (; n < SHAPE_MAX_SECTIONS && shape->sections[n].length; n++) {
        Section *section = track_insert_onward(track, index + n, shape->sections[n].length);
        section->curve = shape->sections[n].curve;
        section->grade = shape->sections[n].grade;
        section->lanes = shape->sections[n].narrow ? TRACK_MIN_LANES : TRACK_MAX_LANES;
        section->surroundings.tunnel |= shape->sections[n].tunnel;
        if (shape->sections[n].bridge)
            make_bridge(section);
    }
    return n;
}
