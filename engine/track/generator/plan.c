/*
 * Outlines are drawn until one can be closed and keeps clear of itself. Closing trades length and
 * turn between pieces, within limits that keep each one's character. track_close_loop() would
 * change curves alone, and is too slow to try on every draw.
 */
#include "engine/track/generator/plan.h"

#include "engine/track/close-loop.h"
#include "engine/track/generator/dice.h"
#include "engine/track/generator/outline.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define RADIANS (G_PI / 180)
#define HOPELESS_GAP 0.16 /* of the lap */
#define CLOSED_GAP 0.1    /* segments */
#define MOST_TRADES 500
#define MOST_CORRECTIONS 3
/* Places further apart than NEIGHBOURS along the road must be CLEARANCE apart on the plan. */
#define CLEARANCE 17 /* segments, with room for both roads' scenery */
#define NEIGHBOURS 32
#define CLEARANCE_STEP 4

typedef struct {
    double x, y; /* segments */
} Point;

/* An estimate, which takes each eased bend for an arc between two short straights. */
static Point find_end(const Outline *outline, Point start)
{
    double heading = 0;
    for (guint i = 0; i < outline->n_pieces; i++) {
        const Piece *piece = &outline->pieces[i];
        double half = piece->turn * RADIANS / 2, ease = piece_ease(piece);
        double chord = half == 0 ? piece->length
                                 : ease * cos(half) + (piece->length - ease) * sin(half) / half;
        start.x += chord * sin(heading + half);
        start.y += chord * cos(heading + half);
        heading += 2 * half;
    }
    return start;
}

static double find_gap(const Outline *outline, Point bias)
{
    Point end = find_end(outline, bias);
    return hypot(end.x, end.y);
}

static gboolean keeps_character(const Piece *piece)
{
    return piece->length >= piece->shortest && piece->length <= piece->longest &&
           fabs(piece->turn) >= piece->least_turn && fabs(piece->turn) <= piece->most_turn &&
           fabs(piece_curve(piece)) <= piece->most_curve;
}

/* The lap's length and its whole turn stay the same. */
static void trade(Piece *giver, Piece *taker, double size, GRand *dice)
{
    if (giver->turn != 0 && taker->turn != 0 && g_rand_boolean(dice)) {
        double turn = MIN(size / 2, 10) * g_rand_double(dice);
        giver->turn -= turn;
        taker->turn += turn;
    } else {
        int length = dice_roll(dice, 1, 1 + (int)MIN(size / 2, 12));
        giver->length -= length;
        taker->length += length;
    }
}

/* `bias` is what the estimate is known to miss by. */
static gboolean close_outline(Outline *outline, Point bias, GRand *dice)
{
    double gap = find_gap(outline, bias);
    for (int i = 0; i < MOST_TRADES && gap > CLOSED_GAP; i++) {
        Piece *giver = &outline->pieces[dice_roll(dice, 0, (int)outline->n_pieces - 1)];
        Piece *taker = &outline->pieces[dice_roll(dice, 0, (int)outline->n_pieces - 1)];
        const Piece before[] = {*giver, *taker};
        trade(giver, taker, gap, dice);
        double new_gap = giver != taker && keeps_character(giver) && keeps_character(taker)
                             ? find_gap(outline, bias)
                             : gap;
        /* The margin keeps the last bit of a sine, which varies by machine, from deciding. */
        if (new_gap < gap - 1e-6) {
            gap = new_gap;
        } else {
            *giver = before[0];
            *taker = before[1];
        }
    }
    return gap <= CLOSED_GAP;
}

static Lap *set_sections(Track *track, const Outline *outline)
{
    g_array_set_size(track->sections, 0);
    for (guint i = 0; i < outline->n_pieces; i++) {
        const Piece *piece = &outline->pieces[i];
        track_insert_section(track, i, piece->length)->curve = section_tidy(piece_curve(piece));
    }
    return lap_compile(track, NULL);
}

static gboolean keeps_clear(const Lap *lap)
{
    const double clearance = CLEARANCE * LAP_SEGMENT_LENGTH;
    for (guint i = 0; i < lap->n_segments; i += CLEARANCE_STEP) {
        guint end = MIN(lap->n_segments, lap->n_segments + i - NEIGHBOURS);
        for (guint j = i + NEIGHBOURS; j < end; j += CLEARANCE_STEP) {
            double x = lap->segments[i].x - lap->segments[j].x;
            double y = lap->segments[i].y - lap->segments[j].y;
            if (x * x + y * y < clearance * clearance)
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean try_outline(Track *track, Outline *outline, GRand *dice)
{
    Point bias = {0};
    for (int i = 0; i < MOST_CORRECTIONS && close_outline(outline, bias, dice); i++) {
        g_autoptr(Lap) lap = set_sections(track, outline);
        if (!keeps_clear(lap))
            return FALSE;
        if (lap_is_closed(lap))
            return TRUE;
        Point end = {0}, estimate = find_end(outline, end);
        lap_segment_point(&lap->segments[lap->n_segments - 1], 1, 0, &end.x, &end.y);
        bias = (Point){end.x / LAP_SEGMENT_LENGTH - estimate.x,
                       end.y / LAP_SEGMENT_LENGTH - estimate.y};
    }
    return FALSE;
}

void plan_lay_out(Track *track, const Recipe *recipe)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_PLAN);
    gboolean is_left_handed = g_rand_boolean(dice);
    Outline outline;
    while (!outline_draw(&outline, recipe, dice) ||
           find_gap(&outline, (Point){0}) > HOPELESS_GAP * recipe->length ||
           !try_outline(track, &outline, dice))
        continue;
    for (guint i = 0; is_left_handed && i < track->sections->len; i++)
        section_mirror(track_section(track, i));
}
