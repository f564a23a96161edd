/*
 * The road is laid forwards from the chain's start and backwards from its goal, and the two must
 * meet after the middle link. Lengths first vary freely. Then they are made whole one by one, and
 * the turns take up what that leaves.
 */
#include "engine/track/chain.h"

#include "engine/track/give.h"
#include "engine/track/link-model.h"
#include "engine/track/plane.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define SEEKING_STEPS 24
#define SEEKING_PACE 0.4 /* whole steps would overshoot, since a strained road buckles */
#define CLOSING_STEPS 8
#define LARGEST_STEP (25 * RADIANS)
#define SETTLED 1e-7

/* Softness is in radians, or a share of the length. See give.h for friction. */
#define BEND_SOFTNESS 0.35
#define STRAIGHT_SOFTNESS 0.2
#define SUPPLE_SOFTNESS 0.6
#define BEND_STRETCH 0.3
#define STRAIGHT_STRETCH 0.5
#define BEND_FRICTION 0.3
#define STRAIGHT_FRICTION 1.2
#define FRICTION_A_LINK 0.1
#define FAR_FRICTION 1.5 /* for each link of distance */
#define ROUNDING_FRICTION 0.03
#define HARDEST_PULL 45
#define SHORT_LINK 30.0 /* segments; a shorter one is stiffer */

#define REAL_BEND (10 * RADIANS) /* a lesser one may change hands */
#define LEAST_SHARE 0.25         /* of a bend's turn, or of a length, that is always left */
#define WIDEST_TURN (300 * RADIANS)
#define LOOP_SLACK 0.12 /* segments each way, by which whole lengths may miss the goal */
#define OPEN_SLACK 0.6
#define ON_GOAL 0.01
#define WAYS_TO_ROUND 8
#define LITTLE_HARM 3.0 /* degrees in all; a straight that is bent for it counts as this too */

enum {
    MEET_AHEAD,
    MEET_RIGHT,
    PULL_AHEAD,
    PULL_RIGHT,
    LAP_LENGTH,
    HEADING,
    LINE_HEADING,
    N_SLACKS = HEADING /* each equation before it has a quantity that takes what is left over */
};

typedef struct {
    Chain *chain;
    LinkModel *models;
    Give *turns, *lengths, *slacks; /* one array */
    guint n_gives;
    double scale; /* segments that are on a par with a radian */
    double other_segments;
    double complex held, wanted;
    double misses[GIVE_EQUATIONS], forces[GIVE_EQUATIONS];
} ChainSolver;

static void set_slopes(Give *give, int equation, double complex slope)
{
    give->slopes[equation] = creal(slope);
    give->slopes[equation + 1] = cimag(slope);
}

/* How link `i` moves a point that lies `beyond` its arc. */
static void set_lever(ChainSolver *solver, guint i, int equation, Arc arc, double complex beyond)
{
    double complex facing = solver->models[i].facing;
    set_slopes(&solver->lengths[i], equation, arc.chord * facing / solver->scale);
    set_slopes(&solver->turns[i], equation,
               (solver->lengths[i].value * arc.swing * facing + I * beyond) / solver->scale);
}

static void set_miss(ChainSolver *solver, int equation, double complex miss)
{
    solver->misses[equation] = (creal(miss) - solver->slacks[equation].value) / solver->scale;
    solver->misses[equation + 1] =
        (cimag(miss) - solver->slacks[equation + 1].value) / solver->scale;
}

static double complex lay(ChainSolver *solver, guint i, double heading)
{
    LinkModel *model = &solver->models[i];
    if (model->arc_turn != solver->turns[i].value) {
        model->arc_turn = solver->turns[i].value;
        model->arc = link_model_arc(model, model->arc_turn, 1);
    }
    model->facing = plane_point(cos(heading), sin(heading));
    return solver->lengths[i].value * model->arc.chord * model->facing;
}

static void measure_pull(ChainSolver *solver)
{
    guint middle = solver->chain->middle;
    const LinkModel *model = &solver->models[middle];
    Arc part = link_model_arc(model, model->arc_turn, solver->chain->held);
    solver->held = model->end +
                   solver->lengths[middle].value * (part.chord - model->arc.chord) * model->facing;
    for (guint i = 0; i < middle; i++)
        set_lever(solver, i, PULL_AHEAD, solver->models[i].arc,
                  solver->held - solver->models[i].end);
    set_lever(solver, middle, PULL_AHEAD, part, 0);
    set_miss(solver, PULL_AHEAD, solver->held - solver->wanted);
}

static void measure(ChainSolver *solver)
{
    const Chain *chain = solver->chain;
    Pose front = {0}, back = chain->goal;
    for (guint i = 0; i <= chain->middle; i++) {
        front.place += lay(solver, i, front.heading);
        front.heading += solver->turns[i].value;
        solver->models[i].end = front.place;
    }
    for (guint i = chain->n - 1; i > chain->middle; i--) {
        solver->models[i].end = back.place;
        back.heading -= solver->turns[i].value;
        back.place -= lay(solver, i, back.heading);
    }
    double length = solver->other_segments;
    solver->misses[LINE_HEADING] = -chain->line_heading;
    for (guint i = 0; i < chain->n; i++) {
        solver->misses[LINE_HEADING] += i < chain->line ? solver->turns[i].value : 0;
        const LinkModel *model = &solver->models[i];
        set_lever(solver, i, MEET_AHEAD, model->arc,
                  (i <= chain->middle ? front : back).place - model->end);
        length += solver->lengths[i].value;
    }
    set_miss(solver, MEET_AHEAD, front.place - back.place);
    solver->misses[HEADING] = front.heading - back.heading;
    solver->misses[LAP_LENGTH] = (length - solver->slacks[LAP_LENGTH].value) / solver->scale;
    if (chain->is_pulled)
        measure_pull(solver);
}

/* The limit of curve bounds a link's turn by its length, and its length by its turn. */
static void bound(ChainSolver *solver, guint i)
{
    const LinkModel *model = &solver->models[i];
    Give *turn = &solver->turns[i], *length = &solver->lengths[i];
    double sharpest = TRACK_MAX_CURVE * RADIANS * model->strength;
    if (length->softness > 0)
        length->min = CLAMP(fabs(turn->value) / sharpest, model->least_length, length->max);
    double most = sharpest * MAX(length->value, length->min) + 1e-12;
    turn->min = CLAMP(model->least_turn, -most, most);
    turn->max = CLAMP(model->most_turn, -most, most);
}

/* Returns the size of a whole step. */
static double step(ChainSolver *solver, double pace)
{
    for (guint i = 0; i < solver->chain->n; i++)
        bound(solver, i);
    measure(solver);
    gives_solve(solver->turns, solver->n_gives, solver->misses, solver->forces);
    double size = 0;
    for (guint i = 0; i < solver->chain->n; i++) {
        const Give *turn = &solver->turns[i], *length = &solver->lengths[i];
        size = MAX(size, fabs(turn->next - turn->value));
        size = MAX(size, fabs(length->next - length->value) / solver->scale);
    }
    pace = MIN(pace, LARGEST_STEP / MAX(size, SETTLED));
    for (Give *give = solver->turns; give < solver->turns + solver->n_gives; give++)
        give->value = pace == 1 ? give->next : give->value + pace * (give->next - give->value);
    return size;
}

static void close_up(ChainSolver *solver)
{
    for (int i = 0; i < CLOSING_STEPS && step(solver, 1) > SETTLED; i++)
        continue;
}

static void set_up_link(ChainSolver *solver, guint i)
{
    const Chain *chain = solver->chain;
    const Link *link = &chain->links[i];
    LinkModel *model = &solver->models[i];
    link_model_set(model, &link->shape);
    double turn = model->arc_turn, length = link->shape.length;
    gboolean straight = link->shape.curve == 0;
    double friction =
        link->distance * (link->distance > LINK_NEAR ? FAR_FRICTION : FRICTION_A_LINK);
    Give turning = {turn, turn, .slopes = {[HEADING] = 1, [LINE_HEADING] = i < chain->line},
                    .softness = straight ? STRAIGHT_SOFTNESS : BEND_SOFTNESS,
                    .friction = friction + (straight ? STRAIGHT_FRICTION : BEND_FRICTION)};
    Give stretching = {length,
                       length,
                       .max = ceil(length + chain->most_stretch * (length + SHORT_LINK)),
                       .slopes[LAP_LENGTH] = 1 / solver->scale,
                       .softness = length * (straight ? STRAIGHT_STRETCH : BEND_STRETCH),
                       .friction = friction + (straight ? 0 : BEND_FRICTION)};
    model->least_turn = turn - chain->most_turn * RADIANS;
    model->most_turn = turn + chain->most_turn * RADIANS;
    model->least_length = MAX(floor(length * MAX(1 - chain->most_stretch, LEAST_SHARE)), link->n);
    if (link->supple) {
        turning.softness = SUPPLE_SOFTNESS;
        turning.friction = stretching.friction = 0;
        stretching.max = TRACK_MAX_SEGMENTS;
        model->least_turn = MIN(turn, -WIDEST_TURN);
        model->most_turn = MAX(turn, WIDEST_TURN);
    } else if (turn > REAL_BEND) {
        model->least_turn = MAX(model->least_turn, turn * LEAST_SHARE);
    } else if (turn < -REAL_BEND) {
        model->most_turn = MIN(model->most_turn, turn * LEAST_SHARE);
    }
    turning.softness *= link->keeps_turn ? 0 : sqrt(MIN(length / SHORT_LINK, 1));
    stretching.softness *= !link->keeps_length;
    solver->turns[i] = turning;
    solver->lengths[i] = stretching;
}

/* A point near the chain's start has little leverage, and is pulled the harder. */
static double hardest_pull(const ChainSolver *solver)
{
    const Chain *chain = solver->chain;
    double lever = chain->held * chain->links[chain->middle].shape.length;
    for (guint i = 0; i < chain->middle; i++)
        lever += chain->links[i].shape.length;
    return HARDEST_PULL * CLAMP(pow(solver->scale / lever, 2), 1, 6);
}

static void set_up(ChainSolver *solver)
{
    const Chain *chain = solver->chain;
    solver->other_segments = chain->n_segments;
    for (const Link *link = chain->links; link < chain->links + chain->n; link++) {
        solver->other_segments -= link->shape.length;
        solver->scale += link->distance <= LINK_NEAR ? link->shape.length / 4.0 : 0;
    }
    solver->scale = MAX(solver->scale, 1);
    for (guint i = 0; i < chain->n; i++)
        set_up_link(solver, i);
    for (int i = 0; i < N_SLACKS; i++) {
        solver->slacks[i] = (Give){.min = -INFINITY, .max = INFINITY};
        solver->slacks[i].slopes[i] = -1 / solver->scale;
    }
    for (int i = PULL_AHEAD; i <= PULL_RIGHT && chain->is_pulled; i++) {
        solver->slacks[i].softness = solver->scale;
        solver->slacks[i].friction = hardest_pull(solver);
    }
    Give *lap = &solver->slacks[LAP_LENGTH];
    lap->value = lap->rest = chain->n_segments;
    lap->min = TRACK_MIN_SEGMENTS;
    lap->max = TRACK_MAX_SEGMENTS;
    lap->softness = 30 * solver->scale;
    measure(solver);
    solver->wanted = solver->held + chain->pull;
}

static ChainOutcome seek(ChainSolver *solver)
{
    for (int i = 0; i < SEEKING_STEPS; i++)
        if (step(solver, SEEKING_PACE) < 1e-3)
            break;
    if (hypot(solver->slacks[PULL_AHEAD].next, solver->slacks[PULL_RIGHT].next) > 1)
        return CHAIN_STRAINED;
    for (guint i = 0; i < solver->chain->n; i++)
        if (solver->chain->links[i].distance > LINK_NEAR &&
            (solver->turns[i].next != solver->turns[i].rest ||
             fabs(solver->lengths[i].next - solver->lengths[i].rest) > 0.5))
            return CHAIN_FURTHER;
    return CHAIN_NEAR;
}

/* What has moved now rests where it is, and moves on freely. The rest goes back exactly. */
static void come_to_rest(ChainSolver *solver)
{
    for (Give *give = solver->turns; give < solver->turns + solver->n_gives; give++) {
        if (give->next == give->rest) {
            give->value = give->rest;
        } else {
            give->rest = give->value;
            give->friction = 0;
        }
    }
    memset(solver->forces, 0, sizeof solver->forces);
}

static void allow_for_rounding(ChainSolver *solver)
{
    const Chain *chain = solver->chain;
    for (guint i = 0; i < chain->n; i++)
        solver->turns[i].friction *=
            ROUNDING_FRICTION * (chain->links[i].distance > LINK_NEAR ? 4 : 1);
    for (int i = MEET_AHEAD; i <= MEET_RIGHT; i++) {
        Give *slack = &solver->slacks[i];
        slack->max = chain->is_loop ? LOOP_SLACK : OPEN_SLACK;
        slack->min = -slack->max;
        slack->softness = solver->scale;
        slack->friction = chain->is_loop ? 0 : 1;
    }
    solver->slacks[PULL_AHEAD].friction = solver->slacks[PULL_RIGHT].friction = 0;
}

static void fix_length(Give *length, double bias)
{
    double whole = CLAMP(round(length->value + bias), ceil(length->min - 1e-6), length->max);
    length->min = length->max = length->rest = whole;
    length->softness = 0;
}

/* Each `way` goes through the links in one direction, and rounds some of them the other way. */
static void round_lengths(ChainSolver *solver, guint way)
{
    guint n = solver->chain->n, n_left = 0;
    for (guint i = 0; i < n; i++) {
        if (solver->lengths[i].value == solver->chain->links[i].shape.length)
            fix_length(&solver->lengths[i], 0);
        n_left += solver->lengths[i].softness > 0;
    }
    /* Those that are still free make up for the others. Of very many, several go at once. */
    for (guint i = 0, batch = 0, flips = way / 2; i < n; i++) {
        Give *length = &solver->lengths[way % 2 ? n - 1 - i : i];
        if (length->softness == 0)
            continue;
        fix_length(length, flips % 2 ? copysign(0.5, length->value - round(length->value)) : 0);
        flips /= 2;
        if (++batch > --n_left / 8) {
            step(solver, 1);
            batch = 0;
        }
    }
}

static gboolean is_on_goal(ChainSolver *solver)
{
    measure(solver);
    double length = solver->other_segments;
    for (guint i = 0; i < solver->chain->n; i++)
        length += solver->lengths[i].value;
    return hypot(solver->misses[MEET_AHEAD], solver->misses[MEET_RIGHT]) * solver->scale <
               ON_GOAL &&
           hypot(solver->misses[HEADING], solver->misses[LINE_HEADING]) * length < ON_GOAL &&
           length >= TRACK_MIN_SEGMENTS && length <= TRACK_MAX_SEGMENTS;
}

/* With no more decimals than it takes to keep the far side of the lap in place. */
static void set_turn(Section *shape, double turn, int n_segments)
{
    double full = section_full_length(shape), steps = 1e5;
    if (fabs(turn - shape->curve * RADIANS * full) < 1e-10)
        return;
    while (steps < 2 * full * n_segments)
        steps *= 10;
    double curve = round(turn / RADIANS / full * steps) / steps + 0.0;
    shape->curve = CLAMP(curve, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
}

/* Makes the links' lengths whole, and their models exact again. */
static void take_lengths(ChainSolver *solver, Link *links)
{
    for (guint i = 0; i < solver->chain->n; i++) {
        Give *length = &solver->lengths[i];
        length->value = length->rest;
        if (length->value != links[i].shape.length)
            link_set_length(&links[i], (int)length->value);
        else if (solver->turns[i].value == solver->turns[i].rest && solver->turns[i].friction > 0)
            continue;
        Section shape = links[i].shape;
        if (shape.length > 0)
            shape.curve = solver->turns[i].value / RADIANS / section_full_length(&shape);
        link_model_set(&solver->models[i], &shape);
    }
}

/* The links with whole lengths. */
typedef struct {
    Link *links;
    double complex miss;
    double harm; /* degrees by which the turns have strayed for it; infinite if they cannot close */
} Rounding;

static void use_gives(ChainSolver *solver, Give *gives)
{
    solver->turns = gives;
    solver->lengths = gives + solver->chain->n;
    solver->slacks = solver->lengths + solver->chain->n;
}

static Rounding try_rounding(const ChainSolver *unrounded, guint way)
{
    const Chain *chain = unrounded->chain;
    g_autofree LinkModel *models = g_memdup2(unrounded->models, chain->n * sizeof *models);
    g_autofree Give *gives = g_memdup2(unrounded->turns, unrounded->n_gives * sizeof *gives);
    ChainSolver solver = *unrounded;
    solver.models = models;
    use_gives(&solver, gives);
    Rounding rounding = {.links = g_memdup2(chain->links, chain->n * sizeof(Link))};
    round_lengths(&solver, way);
    take_lengths(&solver, rounding.links);
    close_up(&solver);
    rounding.miss = plane_point(solver.slacks[MEET_AHEAD].value, solver.slacks[MEET_RIGHT].value);
    rounding.harm = is_on_goal(&solver) ? 0 : INFINITY;
    for (guint i = 0; i < chain->n; i++) {
        double turn = solver.turns[i].value, wanted = unrounded->turns[i].value;
        set_turn(&rounding.links[i].shape, turn, chain->n_segments);
        rounding.harm += fabs(turn - wanted) / RADIANS;
        rounding.harm += wanted == 0 && rounding.links[i].shape.curve != 0 ? LITTLE_HARM : 0;
    }
    return rounding;
}

static gboolean make_whole(ChainSolver *solver)
{
    Chain *chain = solver->chain;
    come_to_rest(solver);
    allow_for_rounding(solver);
    Rounding best = try_rounding(solver, 0);
    for (guint way = 1; way < WAYS_TO_ROUND && best.harm >= LITTLE_HARM; way++) {
        Rounding other = try_rounding(solver, way);
        g_free(other.harm < best.harm ? best.links : other.links);
        best = other.harm < best.harm ? other : best;
    }
    g_autofree Link *links = best.links;
    if (isinf(best.harm))
        return FALSE;
    for (guint i = 0; i < chain->n; i++) {
        chain->n_segments += links[i].shape.length - chain->links[i].shape.length;
        chain->links[i] = links[i];
    }
    chain->miss = best.miss;
    return TRUE;
}

ChainOutcome chain_solve(Chain *chain)
{
    ChainSolver solver = {chain, .n_gives = 2 * chain->n + N_SLACKS};
    g_autofree LinkModel *models = solver.models = g_new0(LinkModel, chain->n);
    g_autofree Give *gives = g_new0(Give, solver.n_gives);
    use_gives(&solver, gives);
    set_up(&solver);
    ChainOutcome outcome = seek(&solver);
    come_to_rest(&solver);
    close_up(&solver);
    return is_on_goal(&solver) && make_whole(&solver) ? outcome : CHAIN_STUCK;
}
