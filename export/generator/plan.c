/*
 * Outlines are drawn until one can be closed and keeps clear of itself. Closing trades length and
 * turn between pieces, within limits that keep each one's character. track_close_loop() would
 * change curves alone, and is too slow to try on every draw.
 *
 * A long lap is laid a leg at a time, between waypoints on a short lap that is magnified.
 */
#include "export/generator/plan.h"

#include "engine/track/close-loop.h"
#include "engine/track/section-ops.h"
#include "export/generator/dice.h"
#include "export/generator/outline.h"

#include <math.h>
#include <stdlib.h>

#define RADIANS (G_PI / 180)
#define HOPELESS_GAP 0.16 /* of the leg */
#define CLOSED_GAP 0.1    /* segments */
#define MET_GAP (LAP_CLOSED_DISTANCE / LAP_SEGMENT_LENGTH)
#define MOST_TRADES 500
#define MOST_CORRECTIONS 3
/* Places further apart than NEIGHBOURS along the road must be CLEARANCE apart on the plan. */
#define CLEARANCE 17 /* segments, with room for both roads' scenery */
#define NEIGHBOURS 32
#define CLEARANCE_STEP 4

#define LONGEST_LEG 680
#define SKETCH_SHARE 10 /* a long lap is about this many times as long as its sketch */
#define SHORTEST_SKETCH 220
#define DRAWS_A_BEND 1500 /* after which a stubborn leg may have another */
#define MOST_MORE_BENDS 3

typedef struct {
    double x, y; /* segments */
} Point;

typedef struct {
    Point place;
    double heading; /* degrees clockwise from +y */
} Pose;

typedef struct {
    const Recipe *recipe;
    GRand *dice;
    Track *track; /* the legs that are laid */
    int n_laid;   /* segments */
    Pose end;
    Point *places; /* of every CLEARANCE_STEP'th segment */
    int n_planned; /* segments whose places are known, from the sketch if not yet laid */
} Survey;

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

/* `bias` is what the estimate is known to miss by, less where the outline is to end. */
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

static Point turned(Point point, double heading)
{
    double sine = sin(heading * RADIANS), cosine = cos(heading * RADIANS);
    return (Point){point.x * cosine + point.y * sine, point.y * cosine - point.x * sine};
}

/* As a point is seen by a car that stands at `pose`. */
static Point seen_from(Pose pose, Point point)
{
    return turned((Point){point.x - pose.place.x, point.y - pose.place.y}, -pose.heading);
}

/* `position` is in segments, up to the lap's end. */
static Pose pose_on(const Lap *lap, double position, Pose start, double scale)
{
    guint index = MIN((guint)position, lap->n_segments - 1);
    const LapSegment *segment = &lap->segments[index];
    Point point = {0};
    lap_segment_point(segment, position - index, 0, &point.x, &point.y);
    point = turned(point, start.heading);
    scale /= LAP_SEGMENT_LENGTH;
    return (Pose){{start.place.x + scale * point.x, start.place.y + scale * point.y},
                  start.heading + segment->heading + segment->curve * (position - index)};
}

/* The straights that two legs meet in become one. */
static void add_sections(Track *track, const Outline *outline)
{
    guint n = track->sections->len;
    if (n > 0)
        track_section(track, n - 1)->length += outline->pieces->length;
    for (const Piece *piece = outline->pieces + (n > 0);
         piece < outline->pieces + outline->n_pieces; piece++)
        track_insert_section(track, n++, piece->length)->curve = section_tidy(piece_curve(piece));
}

static gboolean is_clear_at(const Survey *survey, int segment)
{
    int n = (int)survey->recipe->length;
    Point place = survey->places[segment];
    for (int other = 0; other < MAX(survey->n_planned, segment);) {
        double room =
            hypot(place.x - survey->places[other].x, place.y - survey->places[other].y) - CLEARANCE;
        int apart = abs(other - segment);
        if (room < 0 && apart >= NEIGHBOURS && n - apart > NEIGHBOURS)
            return FALSE;
        /* The road comes no nearer than by its own length. */
        other += CLEARANCE_STEP * MAX(1, (int)(room / CLEARANCE_STEP));
    }
    return TRUE;
}

static gboolean keeps_clear(Survey *survey, const Lap *leg)
{
    int first = survey->n_laid, end = first + (int)leg->n_segments;
    int start = (first + CLEARANCE_STEP - 1) / CLEARANCE_STEP * CLEARANCE_STEP;
    for (int i = start; i < end; i += CLEARANCE_STEP)
        survey->places[i] = pose_on(leg, i - first, survey->end, 1).place;
    for (int i = start; i < end; i += CLEARANCE_STEP)
        if (!is_clear_at(survey, i))
            return FALSE;
    return TRUE;
}

/* Adds the outline to the lap, if it can be made to end at `goal`. */
static gboolean try_outline(Survey *survey, Outline *outline, Point goal)
{
    Point aim = seen_from(survey->end, goal), bias = {-aim.x, -aim.y};
    for (int i = 0; i < MOST_CORRECTIONS && close_outline(outline, bias, survey->dice); i++) {
        g_autoptr(Track) alone = track_new();
        add_sections(alone, outline);
        g_autoptr(Lap) leg = lap_compile(alone, NULL);
        if (!keeps_clear(survey, leg))
            return FALSE;
        Pose end = pose_on(leg, leg->n_segments, survey->end, 1);
        if (hypot(end.place.x - goal.x, end.place.y - goal.y) <= MET_GAP) {
            add_sections(survey->track, outline);
            survey->n_laid += (int)leg->n_segments;
            survey->end = end;
            return TRUE;
        }
        Point reached = seen_from(survey->end, end.place), estimate = find_end(outline, (Point){0});
        bias = (Point){reached.x - estimate.x - aim.x, reached.y - estimate.y - aim.y};
    }
    return FALSE;
}

static gboolean try_leg(Survey *survey, const Leg *leg, Point goal)
{
    Point aim = seen_from(survey->end, goal);
    Outline outline;
    return outline_draw(&outline, leg, survey->recipe->difficulty, survey->dice) &&
           find_gap(&outline, (Point){-aim.x, -aim.y}) <= HOPELESS_GAP * leg->length &&
           try_outline(survey, &outline, goal);
}

static void lay_short_lap(Track *track, const Recipe *recipe, GRand *dice)
{
    Point places[OUTLINE_MAX_LENGTH];
    Survey survey = {recipe, dice, track, .places = places};
    const Leg whole = {(int)recipe->length, 360, recipe->bends, .is_first = TRUE, .is_last = TRUE};
    while (!try_leg(&survey, &whole, (Point){0}))
        continue;
}

static gboolean lay_leg(Survey *survey, int end, Pose goal)
{
    Leg leg = {end - survey->n_laid, goal.heading - survey->end.heading,
               .is_first = survey->n_laid == 0, .is_last = end == survey->n_planned};
    int bends = (int)survey->recipe->bends, swing = MIN(bends, RECIPE_MAX_SLIDER - bends);
    /* Some legs are more open than others, and some more winding. */
    leg.bends = bends + dice_roll(survey->dice, -swing, swing);
    for (; leg.more_bends <= MOST_MORE_BENDS; leg.more_bends++)
        for (int i = 0; i < DRAWS_A_BEND; i++)
            if (try_leg(survey, &leg, goal.place))
                return TRUE;
    return FALSE;
}

/* The overall shape of a long lap. */
static Lap *draw_sketch(const Recipe *recipe, GRand *dice)
{
    g_autoptr(Track) track = track_new();
    Recipe small = {.length = MAX(recipe->length / SKETCH_SHARE, SHORTEST_SKETCH), .bends = 40};
    lay_short_lap(track, &small, dice);
    return lap_compile(track, NULL);
}

/* Until a leg is laid, the others keep clear of its part of the sketch. */
static gboolean try_long_lap(Track *track, const Recipe *recipe, GRand *dice)
{
    int n = (int)recipe->length, n_legs = (n + LONGEST_LEG - 1) / LONGEST_LEG;
    g_autoptr(Lap) sketch = draw_sketch(recipe, dice);
    double step = (double)sketch->n_segments / n;
    /* The legs spend the rest of their length on bends. */
    double scale = slider_mix(recipe->bends, 0.66, 0.56) / step;
    g_autofree Point *places = g_new(Point, n);
    for (int i = 0; i < n; i += CLEARANCE_STEP)
        places[i] = pose_on(sketch, i * step, (Pose){0}, scale).place;

    g_array_set_size(track->sections, 0);
    Survey survey = {recipe, dice, track, .places = places, .n_planned = n};
    for (int i = 1; i < n_legs; i++) {
        int end = i * n / n_legs;
        if (!lay_leg(&survey, end, pose_on(sketch, end * step, (Pose){0}, scale)))
            return FALSE;
    }
    return lay_leg(&survey, n, (Pose){.heading = 360});
}

void plan_lay_out(Track *track, const Recipe *recipe)
{
    g_autoptr(GRand) dice = dice_new(recipe->seed, DICE_PLAN);
    gboolean is_left_handed = g_rand_boolean(dice);
    if (recipe->length <= OUTLINE_MAX_LENGTH)
        lay_short_lap(track, recipe, dice);
    else
        while (!try_long_lap(track, recipe, dice))
            continue;
    for (guint i = 0; is_left_handed && i < track->sections->len; i++)
        section_mirror(track_section(track, i));
}
