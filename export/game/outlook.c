#include "export/game/outlook.h"

#include <math.h>

#include "export/game/aprons.h"

#define MIDWAY 0.5F
#define LENGTH ((float)LAP_SEGMENT_LENGTH)
#define RING 256.0F /* pixels: a row that moves further is simply copied anew */

#define TURNS_A_RADIAN 16384
#define RISES_A_UNIT 8
#define ROUGH_RISE 5.0 /* units: a grade of 2%, which moves the horizon by two rows */

int outlook_segment(const Lap *lap, int place)
{
    return segment_driven(lap, lap->stage ? place : place + (int)lap->n_segments);
}

static double rise_at(const Lap *lap, int segment)
{
    return segment < 0 ? 0 : lap_rise(lap, segment);
}

/* Any change of height tilts a whole circuit a little, to close it. Only changes of slope hide the
 * road, so those are kept closely, and the slope that they start from roughly. */
void outlook_survey(const Lap *lap, int first, guint count, GroundPiece *ground)
{
    double start = rise_at(lap, outlook_segment(lap, first));
    int rough_start = (int)(lrint(start / ROUGH_RISE) * (long)(ROUGH_RISE * RISES_A_UNIT));
    for (int i = 0; i < (int)count; i++) {
        int segment = outlook_segment(lap, first + i);
        const LapSegment *nearest = &lap->segments[segment >= 0    ? (guint)segment
                                                   : first + i < 0 ? 0
                                                                   : lap->n_segments - 1];
        double turn = segment < 0 ? 0 : nearest->curve * (G_PI / 180 * TURNS_A_RADIAN);
        /* Off the half, where round grades would fall, and rounding errors would decide. */
        double rise = (rise_at(lap, segment) - start) * RISES_A_UNIT + 1 / G_PI;
        ground[i] = (GroundPiece){(gint16)turn, (gint16)(rough_start + (int)floor(rise)),
                                  (gint16)nearest->width};
    }
}

void outlook_take(Outlook *outlook, const GroundPiece *ground)
{
    float tilt = (float)ground->rise / RISES_A_UNIT / LENGTH * VIEW_FOCAL_LENGTH / 2;
    float horizon = VIEW_HORIZON + CLAMP(tilt, -VIEW_MAX_TILT, VIEW_MAX_TILT);
    /* Of the road, over the eye's line of sight. */
    float height = (horizon - VIEW_ROWS) * VIEW_NEAR / VIEW_FOCAL_LENGTH;
    float x = 0, heading = 0, clip = VIEW_ROWS, share = 1 - MIDWAY;
    outlook->milestones[0] = (Milestone){0, VIEW_ROWS, clip, ground->width};
    for (guint k = 1; k <= VIEW_SEGMENTS; k++, ground++) {
        float turn = (float)ground->turn * (share / TURNS_A_RADIAN);
        x += (heading + turn / 2) * share * LENGTH;
        heading += turn;
        height += (float)ground->rise * (share / RISES_A_UNIT);
        float row = horizon - height * outlook_scale(k, MIDWAY);
        clip = MIN(clip, MAX(row, 0));
        outlook->milestones[k] = (Milestone){x, row, clip, ground[1].width};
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
