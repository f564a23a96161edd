#include "engine/track/patterns.h"

#include "engine/track/lap.h"

/* In segments */
#define LEAD_IN 4
#define GATE_SPACING 18
#define TAPER_CONES 3
#define TAPER_SPACING 3
#define CONE_SPACING 4
#define BARRIER_SPACING 16
/* In units */
#define CONE_ROOM 48 /* from a cone's centre to a line that it keeps behind */

/* Where the stretch is narrowest. */
static int half_width(const Track *track, Stretch stretch)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    double width = TRACK_MAX_LANES * LAP_LANE_WIDTH;
    for (guint i = 0; lap && i < stretch.length; i++)
        width = MIN(width, lap->segments[lap_segment_at(lap, stretch.start + i)].width);
    return (int)(width / 2);
}

/* From `skip` segments into the stretch to its end. */
static void add_row(Track *track, Stretch stretch, guint skip, const char *kind, int x, int every)
{
    Placement row = planting_object(kind, SIDE_ROAD, x);
    row.every = every;
    if (skip < stretch.length)
        planting_row(track, (Stretch){stretch.start + skip, stretch.length - skip}, row);
}

void pattern_slalom(Track *track, Stretch stretch, Side side)
{
    planting_clear_road(track, stretch);
    int edge = half_width(track, stretch) - CONE_ROOM, sign = side == SIDE_LEFT ? -1 : 1;
    const int gate[] = {CONE_ROOM, (CONE_ROOM + edge) / 2, edge};
    for (guint turn = 0; turn < 2; turn++, sign = -sign)
        for (gsize i = 0; i < G_N_ELEMENTS(gate); i++)
            add_row(track, stretch, LEAD_IN + turn * GATE_SPACING, CONE_KIND, sign * gate[i],
                    2 * GATE_SPACING);
}

void pattern_roadworks(Track *track, Stretch stretch, Side side)
{
    planting_clear_road(track, stretch);
    int edge = half_width(track, stretch), sign = side == SIDE_LEFT ? -1 : 1;
    int outer = edge - CONE_ROOM, line = edge - (int)LAP_LANE_WIDTH;
    guint at = LEAD_IN;
    for (int i = 0; i < TAPER_CONES; i++, at += TAPER_SPACING) {
        int x = outer + (line - outer) * i / TAPER_CONES;
        planting_add(track, planting_object(CONE_KIND, SIDE_ROAD, sign * x), stretch.start + at);
    }
    add_row(track, stretch, at, CONE_KIND, sign * line, CONE_SPACING);
    add_row(track, stretch, at + CONE_SPACING / 2, BARRIER_KIND, sign * (line + edge) / 2,
            BARRIER_SPACING);
}
