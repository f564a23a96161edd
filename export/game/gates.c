#include "export/game/gates.h"

#include <math.h>

#include "export/game/aprons.h"

#define OUTERMOST 19
#define PLACES (2 * OUTERMOST + 1)
#define LANE ((int)LAP_LANE_WIDTH / GUIDE_STEP)

#define CLEARANCE 40        /* units that a driver likes to leave */
#define SHARPEST_SHIFT 4    /* places a segment */
#define LANDING 14          /* segments after a flight in which nothing should be in the way */
#define STRAIGHT_ENOUGH 0.6 /* degrees a segment, to be flown over */

/* Costs, in which a cone is 100. */
#define IMPOSSIBLE 1e5
#define CLOSE_SHAVE 50
#define OVERFLOWN 30
#define RASH_JUMP 60
#define PRIZE 30
#define WRONG_SIDE 45
#define ON_THE_EDGE 10
#define OFF_THE_LINE 0.02 /* a place, for each segment since the last row, up to ten */
#define STEERING 2.0      /* times the square of a shift, over its length */

/* By place, from the left. */
typedef struct {
    double harms[PLACES];
    const Obstacle *prizes[PLACES];
    gint8 froms[PLACES]; /* the place in the row before, on the cheapest way here */
} RowCosts;

int gates_own_side(const Guide *guide)
{
    return guide->limit - LANE;
}

static double harm_of(KindEffect effect)
{
    static const double harms[N_KIND_EFFECTS] = {
        [KIND_SOLID] = IMPOSSIBLE, [KIND_KNOCK] = 100, [KIND_SLIP] = 200};
    return harms[effect];
}

static gboolean is_safe_jump(const Obstacles *obstacles, const Obstacle *ramp)
{
    int middle = (ramp->left + ramp->right) / 2;
    for (guint ahead = 1; ahead < ramp->flight + LANDING; ahead++) {
        int place = (int)(ramp->segment + ahead), segment = segment_driven(obstacles->lap, place);
        if (segment >= 0 && ahead <= ramp->flight &&
            (fabs(obstacles->lap->segments[segment].curve) > STRAIGHT_ENOUGH ||
             ABS(middle) > obstacles_room(obstacles, segment)))
            return FALSE;
        const ObstacleRow *row = ahead < ramp->short_flight ? NULL : obstacles_at(obstacles, place);
        for (const Obstacle *each = row ? row->first : NULL; row && each < row->end; each++) {
            if (harm_of(each->effect) > 0 && each->left < ramp->right && each->right > ramp->left)
                return FALSE;
        }
    }
    return TRUE;
}

/* A car keeps within a step to the right of the place that it aims for. */
static int distance_to(const Obstacle *obstacle, int x)
{
    return MAX(obstacle->left - x - GUIDE_STEP / 2, x - obstacle->right);
}

static gboolean is_overflown(const GPtrArray *ramps, int x)
{
    return ramps_touch(ramps, x - CLEARANCE) && ramps_touch(ramps, x + CLEARANCE);
}

static void weigh_obstacle(const Obstacles *obstacles, const Obstacle *obstacle, RowCosts *costs)
{
    double harm = harm_of(obstacle->effect);
    if (obstacle->effect == KIND_JUMP && !is_safe_jump(obstacles, obstacle))
        harm = RASH_JUMP;
    for (int i = 0; i < PLACES; i++) {
        int distance = distance_to(obstacle, (i - OUTERMOST) * GUIDE_STEP);
        double shave = CLOSE_SHAVE * (1 - (double)distance / CLEARANCE);
        if (harm > 0)
            costs->harms[i] = fmax(costs->harms[i], distance < 0 ? harm : shave);
        else if (distance < -CLEARANCE)
            costs->prizes[i] = obstacle;
    }
}

static void weigh_row(const Obstacles *obstacles, const ObstacleRow *row, GPtrArray *ramps,
                      RowCosts *costs)
{
    for (const Obstacle *each = row->first; each < row->end; each++)
        weigh_obstacle(obstacles, each, costs);
    obstacles_list_ramps(obstacles, row->segment, TRUE, ramps);
    for (int i = 0; i < PLACES; i++) {
        int x = (i - OUTERMOST) * GUIDE_STEP;
        if (ABS(x) > obstacles_room(obstacles, row->segment))
            costs->harms[i] = 10 * IMPOSSIBLE;
        else if (is_overflown(ramps, x))
            costs->harms[i] = fmin(costs->harms[i], OVERFLOWN);
    }
}

static double cost_of_place(const RowCosts *costs, int i, const Guide *guide, guint distance,
                            gboolean oncoming)
{
    int place = i - OUTERMOST;
    return costs->harms[i] - (costs->prizes[i] ? PRIZE : 0) +
           (oncoming && place < gates_own_side(guide) ? WRONG_SIDE : 0) +
           (ABS(place) > guide->limit ? ON_THE_EDGE : 0) +
           OFF_THE_LINE * ABS(place - guide->line) * MIN(distance, 10);
}

/* Adds the steering from each place of the row before, which `totals` has, to each of this one. */
static void steer(double *totals, guint distance, RowCosts *costs)
{
    double shifts[PLACES], before[PLACES];
    memcpy(before, totals, sizeof before);
    for (guint shift = 0; shift < PLACES; shift++)
        shifts[shift] = shift > SHARPEST_SHIFT * distance ? 2 * IMPOSSIBLE
                                                          : STEERING * shift * shift / distance;
    for (int i = 0; i < PLACES; i++) {
        totals[i] = INFINITY;
        for (int from = 0; from < PLACES; from++) {
            if (before[from] + shifts[ABS(i - from)] < totals[i]) {
                totals[i] = before[from] + shifts[ABS(i - from)];
                costs->froms[i] = (gint8)from;
            }
        }
    }
}

static Gate gate_round(const RowCosts *costs, int chosen, int room)
{
    int left = chosen, right = chosen;
    while (left > 0 && costs->harms[left - 1] <= costs->harms[chosen])
        left--;
    while (right < PLACES - 1 && costs->harms[right + 1] <= costs->harms[chosen])
        right++;
    const Obstacle *prize = costs->prizes[chosen];
    return (Gate){
        .span = {left - OUTERMOST, right - OUTERMOST},
        .lures = prize != NULL,
        .lure = prize ? (prize->left + prize->right) / (2 * GUIDE_STEP) : 0,
        .narrows = right - left < 2 * (room / GUIDE_STEP),
    };
}

Gate *gates_choose(const Obstacles *obstacles, const Guide *guides, gboolean oncoming)
{
    guint count = obstacles->n_rows;
    g_autofree RowCosts *costs = g_new0(RowCosts, count);
    g_autoptr(GPtrArray) ramps = g_ptr_array_new();
    double totals[PLACES] = {0};
    for (guint k = 0; k < count; k++) {
        const ObstacleRow *row = &obstacles->rows[k];
        guint distance = obstacles_distance(
            obstacles, obstacles->rows[(k + count - 1) % count].segment, row->segment);
        weigh_row(obstacles, row, ramps, &costs[k]);
        steer(totals, distance, &costs[k]);
        for (int i = 0; i < PLACES; i++)
            totals[i] += cost_of_place(&costs[k], i, &guides[row->segment], distance, oncoming);
    }
    int chosen = 0;
    for (int i = 1; i < PLACES; i++)
        chosen = totals[i] < totals[chosen] ? i : chosen;
    Gate *gates = g_new0(Gate, count + 1);
    for (guint k = count; k-- > 0; chosen = (guint8)costs[k].froms[chosen])
        gates[k] =
            gate_round(&costs[k], chosen, obstacles_room(obstacles, obstacles->rows[k].segment));
    return gates;
}
