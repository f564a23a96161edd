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

static const LapSegment *nearest_to(const Lap *lap, int place)
{
    int segment = outlook_segment(lap, place);
    return &lap->segments[segment >= 0 ? (guint)segment : place < 0 ? 0 : lap->n_segments - 1];
}

/* Any change of height tilts a whole circuit a little, to close it. Only changes of slope hide the
 * road, so those are kept closely, and the slope that they start from roughly. */
void outlook_survey(const Lap *lap, int first, guint count, GroundPiece *ground)
{
    double start = rise_at(lap, outlook_segment(lap, first));
    int rough_start = (int)(lrint(start / ROUGH_RISE) * (long)(ROUGH_RISE * RISES_A_UNIT));
    for (int i = 0; i < (int)count; i++) {
        int segment = outlook_segment(lap, first + i);
        const LapSegment *nearest = nearest_to(lap, first + i);
        double turn = segment < 0 ? 0 : nearest->curve * (G_PI / 180 * TURNS_A_RADIAN);
        /* Off the half, where round grades would fall, and rounding errors would decide. */
        double rise = (rise_at(lap, segment) - start) * RISES_A_UNIT + 1 / G_PI;
        ground[i] = (GroundPiece){.turn = (gint16)turn,
                                  .rise = (gint16)(rough_start + (int)floor(rise)),
                                  .width = (gint16)nearest->width};
    }
}

static gboolean look_alike(const Surroundings *a, const Surroundings *b)
{
    return a->left == b->left && a->right == b->right && a->paving == b->paving &&
           a->tunnel == b->tunnel;
}

static Surroundings lawn(void)
{
    const char *grass = g_intern_static_string(GROUND_DEFAULT);
    return (Surroundings){.left = grass, .right = grass};
}

gboolean outlook_has_looks(const Lap *lap)
{
    const Surroundings plain = lawn();
    for (guint i = 0; i < lap->n_segments; i++) {
        if (!look_alike(&lap->segments[i].surroundings, &plain))
            return TRUE;
    }
    return FALSE;
}

void outlook_survey_looks(const Lap *lap, int first, guint count, GroundPiece *ground)
{
    const Surroundings plain = lawn(), *last = &nearest_to(lap, first - 1)->surroundings;
    for (int i = 0; i < (int)count; i++) {
        const Surroundings *around = &nearest_to(lap, first + i)->surroundings;
        ground[i].look = PIECE_HAS_LOOK | (look_alike(around, &plain) ? 0 : PIECE_HAS_OTHER_LOOK) |
                         (look_alike(around, last) ? 0 : PIECE_HAS_NEW_LOOK);
        last = around;
    }
}

/* Those from VIEW_DOUBLED_ROW down are drawn once and shown twice. */
static float rows_drawn_above(float row)
{
    float if_doubled = (row + VIEW_DOUBLED_ROW) / 2;
    return MIN(row, if_doubled);
}

void outlook_take(Outlook *outlook, const GroundPiece *ground)
{
    float tilt = (float)ground->rise / RISES_A_UNIT / LENGTH * VIEW_FOCAL_LENGTH / 2;
    float horizon = VIEW_HORIZON + CLAMP(tilt, -VIEW_MAX_TILT, VIEW_MAX_TILT);
    /* Of the road, over the eye's line of sight. */
    float height = (horizon - VIEW_ROWS) * VIEW_NEAR / VIEW_FOCAL_LENGTH;
    float x = 0, heading = 0, clip = VIEW_ROWS, share = 1 - MIDWAY;
    outlook->milestones[0] = (Milestone){0, VIEW_ROWS, clip};
    outlook->rows_left[0] = rows_drawn_above(clip);
    for (guint k = 1; k <= VIEW_SEGMENTS; k++, ground++) {
        float turn = (float)ground->turn * (share / TURNS_A_RADIAN);
        x += (heading + turn / 2) * share * LENGTH;
        heading += turn;
        height += (float)ground->rise * (share / RISES_A_UNIT);
        float scale = outlook_scale(k, MIDWAY), row = horizon - height * scale;
        float on_screen = MAX(row, 0);
        clip = MIN(clip, on_screen);
        outlook->milestones[k] = (Milestone){x, row, clip};
        outlook->rows_left[k] = rows_drawn_above(clip);
        outlook->centres[k - 1] = x * scale;
        outlook->widths[k - 1] = ground[1].width;
        outlook->looks[k - 1] = ground->look;
        share = 1;
    }
}

/* Without branches, so that the compiler can work in vectors. */
float outlook_road_cycles(const Outlook *outlook, const Outlook *before, const CostModel *costs)
{
    const float *cycles = costs->cycles;
    float totals[VIEW_SEGMENTS];
    for (int i = 0; i < VIEW_SEGMENTS; i++) {
        float rows = outlook->rows_left[i] - outlook->rows_left[i + 1];
        float moved = fabsf(outlook->centres[i] - before->centres[i]);
        float lifted = fabsf(outlook->rows_left[i + 1] - before->rows_left[i + 1]);
        float resized = fabsf(outlook->widths[i] - before->widths[i]);
        float a_row = cycles[COST_ROW] + MIN(moved, 1) * cycles[COST_MOVED_ROW] +
                      MIN(moved, RING) * cycles[COST_MOVED_PIXEL] +
                      MIN(lifted, 1) * cycles[COST_LIFTED_ROW] +
                      MIN(resized, 1) * cycles[COST_RESIZED_ROW];
        int look = outlook->looks[i];
        a_row +=
            (float)(look & PIECE_HAS_LOOK) * cycles[COST_LOOKED_ROW] +
            (float)(look / PIECE_HAS_OTHER_LOOK & 1) *
                (cycles[COST_OTHER_ROW] + MIN(moved + lifted, 1) * cycles[COST_OTHER_MOVED_ROW]) +
            (float)(look / PIECE_HAS_NEW_LOOK & 1) * cycles[COST_REPAINTED_ROW];
        totals[i] = rows * a_row + MIN(rows, 1) * cycles[COST_SEGMENT];
    }
    for (int half = VIEW_SEGMENTS / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; i++)
            totals[i] += totals[half + i];
    }
    return cycles[COST_ROAD] + totals[0];
}
