/*
 * Three equations, for the end's x, y and heading, in one unknown curve a section; the parts of a
 * cut bend share one. Each step solves them as if they were linear, by the change of least weighted
 * norm.
 */
#include "engine/track/close-loop.h"

#include "engine/track/give.h"
#include "engine/track/link.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define CLOSED_ANGLE 0.1
#define STRAIGHT_PENALTY 4
/* The first steps also draw the curves back towards where they began. The rest only close. */
#define SEEKING_STEPS 60
#define CLOSING_STEPS 40
#define PULL_BACK 0.25
#define LARGEST_SWING 25.0 /* degrees that one step may turn any part of the road */
#define DAMPING 1e-9
#define SOLVED 1e-7

enum {
    X,
    Y,
    HEADING,
    N_EQUATIONS
};

typedef struct {
    double original, curve, next;
    double weight;             /* its length at full strength */
    double slope[N_EQUATIONS]; /* of each miss against its curve */
    gboolean free, pinned;     /* a pinned one has met the limit in this step */
} LoopCurve;

typedef struct {
    const Lap *strengths; /* the lap with every curve at 1 */
    LoopCurve *unknowns;
    const guint *unknown_of; /* each section */
    guint n;
    double turn; /* wanted, in degrees */
    double miss[N_EQUATIONS];
} LoopProblem;

LoopGap lap_gap(const Lap *lap)
{
    const LapSegment *last = &lap->segments[lap->n_segments - 1];
    double x, y;
    lap_segment_point(last, 1, 0, &x, &y);
    return (LoopGap){hypot(x, y), remainder(last->heading + last->curve, 360)};
}

gboolean gap_is_closed(LoopGap gap)
{
    return gap.distance <= LAP_CLOSED_DISTANCE && fabs(gap.angle) <= CLOSED_ANGLE;
}

gboolean lap_is_closed(const Lap *lap)
{
    return gap_is_closed(lap_gap(lap));
}

/* Distances are in radii of a circle as long as the lap, which puts them on a par with radians. */
static double measure(LoopProblem *problem)
{
    const Lap *lap = problem->strengths;
    double radius = lap->n_segments * LAP_SEGMENT_LENGTH / (2 * G_PI);
    for (guint i = 0; i < problem->n; i++)
        problem->unknowns[i].slope[X] = problem->unknowns[i].slope[Y] = 0;
    LapSegment at = {0};
    for (guint i = 0; i < lap->n_segments; i++) {
        LoopCurve *unknown = &problem->unknowns[problem->unknown_of[lap->segments[i].section]];
        double strength = lap->segments[i].curve, x, y;
        at.curve = unknown->curve * strength;
        lap_segment_point(&at, 1, 0, &x, &y);
        /* More curve here swings the end about this segment's middle. */
        unknown->slope[X] -= strength * (at.y + y) / 2;
        unknown->slope[Y] += strength * (at.x + x) / 2;
        at = (LapSegment){.x = x, .y = y, .heading = at.heading + at.curve};
    }
    for (guint i = 0; i < problem->n; i++) {
        LoopCurve *unknown = &problem->unknowns[i];
        unknown->slope[X] = (unknown->slope[X] + unknown->weight * at.y) * RADIANS / radius;
        unknown->slope[Y] = (unknown->slope[Y] - unknown->weight * at.x) * RADIANS / radius;
        unknown->slope[HEADING] = unknown->weight * RADIANS;
    }
    problem->miss[X] = at.x / radius;
    problem->miss[Y] = at.y / radius;
    problem->miss[HEADING] = (at.heading - problem->turn) * RADIANS;
    return hypot(hypot(problem->miss[X], problem->miss[Y]), problem->miss[HEADING]);
}

/* Corrects each `next` that may move. Returns whether that took one more past the limit. */
static gboolean correct(LoopProblem *problem)
{
    double rows[N_EQUATIONS][N_EQUATIONS + 1] = {0};
    for (int row = 0; row < N_EQUATIONS; row++) {
        rows[row][row] = DAMPING;
        rows[row][N_EQUATIONS] = -problem->miss[row];
        for (const LoopCurve *u = problem->unknowns; u < problem->unknowns + problem->n; u++) {
            rows[row][N_EQUATIONS] -= u->slope[row] * (u->next - u->curve);
            for (int column = 0; column < N_EQUATIONS && !u->pinned; column++)
                rows[row][column] += u->slope[row] * u->slope[column] / u->weight;
        }
    }
    solve_definite(N_EQUATIONS, rows);
    gboolean pinned_more = FALSE;
    for (LoopCurve *u = problem->unknowns; u < problem->unknowns + problem->n; u++) {
        for (int row = 0; row < N_EQUATIONS && !u->pinned; row++)
            u->next += u->slope[row] * rows[row][N_EQUATIONS] / u->weight;
        if (fabs(u->next) > TRACK_MAX_CURVE) {
            u->next = copysign(TRACK_MAX_CURVE, u->next);
            u->pinned = pinned_more = TRUE;
        }
    }
    return pinned_more;
}

static void step(LoopProblem *problem, double pull)
{
    LoopCurve *end = problem->unknowns + problem->n;
    for (LoopCurve *u = problem->unknowns; u < end; u++) {
        u->next = u->curve + pull * (u->original - u->curve);
        u->pinned = !u->free;
    }
    while (correct(problem))
        continue;
    double swing = 0, largest = LARGEST_SWING;
    for (const LoopCurve *u = problem->unknowns; u < end; u++) {
        swing += (u->next - u->curve) * u->weight;
        largest = MAX(largest, fabs(swing));
    }
    for (LoopCurve *u = problem->unknowns; u < end; u++)
        u->curve += (u->next - u->curve) * LARGEST_SWING / largest;
}

/* The size of the change, or infinity if the loop will not close this way. */
static double solve(LoopProblem *problem, double turn, gboolean bend_straights)
{
    LoopCurve *end = problem->unknowns + problem->n;
    problem->turn = turn;
    for (LoopCurve *u = problem->unknowns; u < end; u++) {
        u->curve = u->original;
        u->free = bend_straights || u->original != 0;
    }
    for (int i = 0; measure(problem) > SOLVED || i < SEEKING_STEPS; i++) {
        if (i == SEEKING_STEPS + CLOSING_STEPS)
            return INFINITY;
        step(problem, i < SEEKING_STEPS ? PULL_BACK : 0);
    }
    double cost = 0;
    for (const LoopCurve *u = problem->unknowns; u < end; u++)
        cost += u->weight * (u->curve - u->original) * (u->curve - u->original);
    return bend_straights ? cost * STRAIGHT_PENALTY : cost;
}

static gboolean explain_failure(guint n_unknowns, double full_strength_length, GError **error)
{
    const char *reason = "no bends within the limit of 6° a segment bring the end to the start; "
                         "add road that leads back towards it";
    if (full_strength_length * TRACK_MAX_CURVE < 360)
        reason = "the lap is too short to turn full circle at 6° a segment; add more road";
    else if (n_unknowns < N_EQUATIONS)
        reason = "it takes at least three sections; add some";
    g_set_error_literal(error, INPUT_ERROR, INPUT_ERROR_INVALID, reason);
    return FALSE;
}

gboolean track_close_loop(Track *track, GError **error)
{
    g_autoptr(Lap) lap = lap_compile(track, error);
    if (!lap || lap_is_closed(lap))
        return lap != NULL;

    guint n = track->sections->len;
    g_autofree LoopCurve *unknowns = g_new0(LoopCurve, n);
    g_autoptr(Track) unit = track_copy(track);
    double turn = 0, weight = 0;
    g_autofree guint *unknown_of = g_new(guint, n);
    guint n_unknowns = 0;
    for (guint i = 0; i < n; i++) {
        const Section *section = track_section(track, i);
        n_unknowns += i == 0 || !section_continues(section - 1, section);
        unknown_of[i] = n_unknowns - 1;
        track_section(unit, i)->curve = 1;
        unknowns[unknown_of[i]].original = section->curve;
        unknowns[unknown_of[i]].weight += section_full_length(section);
        turn += section_turn(section);
        weight += section_full_length(section);
    }
    g_autoptr(Lap) strengths = lap_compile(unit, NULL);
    LoopProblem problem = {
        .strengths = strengths, .unknowns = unknowns, .unknown_of = unknown_of, .n = n_unknowns};

    /* The nearest whole number of turns is not always the cheapest: none makes a figure of 8. */
    double least = INFINITY;
    for (int more_turns = 1; more_turns >= -1; more_turns--) {
        for (int bend_straights = FALSE; bend_straights <= TRUE; bend_straights++) {
            double cost = solve(&problem, 360 * (round(turn / 360) + more_turns), bend_straights);
            for (guint i = 0; i < n && cost < least; i++)
                track_section(track, i)->curve = section_tidy(unknowns[unknown_of[i]].curve);
            least = MIN(least, cost);
        }
    }
    return isfinite(least) || explain_failure(n_unknowns, weight, error);
}
