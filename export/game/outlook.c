#include "export/game/outlook.h"

#include <math.h>

#include "export/game/aprons.h"

#define MIDWAY 0.5F
#define LENGTH ((float)LAP_SEGMENT_LENGTH)
#define RING 256.0F /* pixels: a row that moves further is simply copied anew */

typedef struct {
    int segment;
    float turn, rise, width; /* in radians and units */
} Stretch;

struct Terrain {
    int first_camera;
    Stretch *stretches; /* from the one before the first camera to the last that any can see */
    float scales[VIEW_SEGMENTS + 1];
};

Terrain *terrain_new(const Lap *lap)
{
    Terrain *terrain = g_new0(Terrain, 1);
    terrain->first_camera = lap->stage ? -GRID_SEGMENTS : 0;
    int first = terrain->first_camera - 1, count = (int)lap->n_segments + VIEW_SEGMENTS - first;
    terrain->stretches = g_new(Stretch, count);
    for (int i = 0; i < count; i++) {
        int place = first + i;
        int segment = segment_driven(lap, lap->stage ? place : place + (int)lap->n_segments);
        Stretch *stretch = &terrain->stretches[i];
        *stretch = (Stretch){.segment = segment};
        if (segment < 0) {
            stretch->width = (float)lap->segments[place < 0 ? 0 : lap->n_segments - 1].width;
            continue;
        }
        stretch->turn = (float)(lap->segments[segment].curve * G_PI / 180);
        stretch->rise = (float)lap_rise(lap, segment);
        stretch->width = (float)lap->segments[segment].width;
    }
    for (guint k = 1; k <= VIEW_SEGMENTS; k++)
        terrain->scales[k] = outlook_scale(k, MIDWAY);
    return terrain;
}

void terrain_free(Terrain *terrain)
{
    g_free(terrain->stretches);
    g_free(terrain);
}

int terrain_first_camera(const Terrain *terrain)
{
    return terrain->first_camera;
}

void terrain_look(const Terrain *terrain, int camera, Outlook *outlook)
{
    const Stretch *stretch = &terrain->stretches[camera - terrain->first_camera + 1];
    float tilt = stretch->rise / LENGTH * VIEW_FOCAL_LENGTH / 2;
    tilt = CLAMP(tilt, -VIEW_MAX_TILT, VIEW_MAX_TILT);
    float horizon = VIEW_HORIZON + tilt;
    /* Of the road, over the eye's line of sight. */
    float height = (horizon - VIEW_ROWS) * VIEW_NEAR / VIEW_FOCAL_LENGTH;
    float x = 0, heading = 0, clip = VIEW_ROWS, share = 1 - MIDWAY;
    outlook->milestones[0] = (Milestone){stretch->segment, 0, VIEW_ROWS, clip, stretch->width};
    for (guint k = 1; k <= VIEW_SEGMENTS; k++, stretch++) {
        float turn = stretch->turn * share;
        x += (heading + turn / 2) * share * LENGTH;
        heading += turn;
        height += stretch->rise * share;
        float row = horizon - height * terrain->scales[k];
        clip = MIN(clip, MAX(row, 0));
        outlook->milestones[k] = (Milestone){stretch[1].segment, x, row, clip, stretch[1].width};
        share = 1;
    }
}

/* Those from VIEW_DOUBLED_ROW down are drawn once and shown twice. */
static float rows_drawn_above(float row)
{
    return row - MAX(row - VIEW_DOUBLED_ROW, 0) / 2;
}

float outlook_road_cycles(const Outlook *outlook, const Outlook *before, const CostModel *costs)
{
    const float *cycles = costs->cycles;
    float total = cycles[COST_ROAD], last = rows_drawn_above(VIEW_ROWS), last_before = last;
    for (guint k = 1; k <= VIEW_SEGMENTS; k++) {
        const Milestone *now = &outlook->milestones[k], *then = &before->milestones[k];
        float above = rows_drawn_above(now->clip), above_before = rows_drawn_above(then->clip);
        float rows = last - above, rows_before = last_before - above_before;
        last = above;
        last_before = above_before;
        if (rows <= 0)
            continue;
        float moved = fabsf(now->x - then->x) * outlook_scale(k, MIDWAY);
        float a_row = cycles[COST_ROW] + MIN(moved, 1) * cycles[COST_MOVED_ROW] +
                      MIN(moved, RING) * cycles[COST_MOVED_PIXEL] +
                      (now->width != then->width ? cycles[COST_RESIZED_ROW] : 0);
        total += rows * a_row + MIN(rows, 1) * cycles[COST_SEGMENT] +
                 MAX(rows - rows_before, 0) * cycles[COST_NEW_ROW];
    }
    return total;
}
