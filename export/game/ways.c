#include "export/game/ways.h"

#include <math.h>

#include "export/game/aprons.h"
#include "export/game/gates.h"
#include "export/game/lanes.h"

#define NOTICE 72      /* segments: time to cross the whole road, easily */
#define LURE_NOTICE 36 /* likewise, for half of it */
#define NARROWEST 1    /* steps between a way's sides */

/* In units a tick, on dry asphalt: an easy drift, and the most that every driver can do. */
#define EASY_SIDEWAYS 3.0
#define HARD_SIDEWAYS 5.4
/* The shares of full lock that a bend may take while the car does those, or overtakes. */
#define EASY_CORNERING 0.72
#define HARD_CORNERING 0.55
#define TRAFFIC_CORNERING 0.8
#define SLOWEST (20 * 256.0)

typedef struct {
    const GuidedRoad *road;
    const Obstacles *obstacles;
    Gate *gates; /* by row */
    Guide *guides;
} Planner;

static const Gate *gate_at(const Planner *planner, int place)
{
    const ObstacleRow *row = obstacles_at(planner->obstacles, place);
    return row ? &planner->gates[row - planner->obstacles->rows] : NULL;
}

/* Until its turn to think, and then until the tyres bite. */
static double reaction_ticks(double grip)
{
    return 2 * MAX_CARS + 36 * fmax(0, 1 - grip);
}

static void cap_speeds(const Planner *planner, int from, int to, double speed, double cornering,
                       double *caps)
{
    for (int place = from; place < to; place++) {
        int i = segment_driven(planner->road->lap, place);
        if (i >= 0)
            caps[i] = fmin(caps[i], fmin(speed, guide_bend_speed(planner->road, i, cornering)));
    }
}

/* Leaves time to cross from this gate to each that follows it closely. */
static void slow_after(const Planner *planner, int segment, const Gate *gate, double *caps)
{
    double grip = guide_grip(planner->road, segment);
    for (int ahead = 1; ahead < NOTICE; ahead++) {
        const Gate *next = gate_at(planner, segment + ahead);
        if (!next)
            continue;
        int shift = MAX(next->span.left - gate->span.right, gate->span.left - next->span.right);
        if (shift <= 0)
            continue;
        double ticks = (shift + NARROWEST + 1) * GUIDE_STEP / HARD_SIDEWAYS + reaction_ticks(grip);
        double speed = fmax(SLOWEST, 65536 * (ahead - 1) / ticks);
        /* With time to spare, it needs less of the lock. */
        if (speed < 2 * planner->road->handling->top_speed)
            cap_speeds(planner, segment - 2, segment + ahead, speed, HARD_CORNERING, caps);
    }
}

static void slow_for_steering(const Planner *planner, gboolean has_traffic)
{
    const Obstacles *obstacles = planner->obstacles;
    guint n_segments = obstacles->lap->n_segments;
    g_autofree double *caps = g_new(double, n_segments);
    for (guint i = 0; i < n_segments; i++)
        caps[i] = has_traffic ? guide_bend_speed(planner->road, i, TRAFFIC_CORNERING) : INFINITY;
    for (guint k = 0; k < obstacles->n_rows; k++) {
        int segment = (int)obstacles->rows[k].segment;
        if (!planner->gates[k].narrows)
            continue;
        cap_speeds(planner, segment - NOTICE / 2, segment, INFINITY, EASY_CORNERING, caps);
        slow_after(planner, segment, &planner->gates[k], caps);
    }
    guide_write_speeds(planner->road, caps, planner->guides);
}

/* To what it shares with `wanted`, or else to its nearest edge. Gives whether they share any. */
static gboolean narrow(Span *span, Span wanted)
{
    Span shared = {MAX(span->left, wanted.left), MIN(span->right, wanted.right)};
    if (shared.left <= shared.right)
        *span = shared;
    else if (wanted.left > span->right)
        span->left = MAX(span->left, span->right - NARROWEST);
    else
        span->right = MIN(span->right, span->left + NARROWEST);
    return shared.left <= shared.right;
}

/* A funnel: from anywhere in it, a car can drift into each gate ahead. The nearer ones prevail. */
static Span funnel_from(const Planner *planner, guint segment)
{
    int room = obstacles_room(planner->obstacles, segment) / GUIDE_STEP;
    Span span = {-room, room};
    double ticks = -reaction_ticks(guide_grip(planner->road, segment)) - MAX_CARS / 2.0;
    for (int place = (int)segment + 1; place <= (int)segment + NOTICE; place++) {
        int i = segment_driven(planner->road->lap, place);
        if (i < 0)
            break;
        const Gate *gate = gate_at(planner, i);
        int slack = (int)(MAX(ticks, 0) * EASY_SIDEWAYS / GUIDE_STEP);
        if (gate && gate->narrows &&
            !narrow(&span, (Span){gate->span.left - slack, gate->span.right + slack}))
            break;
        ticks += LAP_SEGMENT_LENGTH / MAX(planner->guides[i].speed, 1);
    }
    return span;
}

static void aim_at_prizes(const Planner *planner)
{
    const Obstacles *obstacles = planner->obstacles;
    for (guint k = 0; k < obstacles->n_rows; k++) {
        for (int back = 1; planner->gates[k].lures && back <= LURE_NOTICE; back++) {
            int place = (int)obstacles->rows[k].segment - back;
            int segment = segment_driven(obstacles->lap, place);
            if (segment < 0)
                break;
            planner->guides[segment].line = (gint8)planner->gates[k].lure;
            const Gate *earlier = gate_at(planner, place);
            if (earlier && earlier->lures)
                break;
        }
    }
}

void ways_write(const GuidedRoad *road, const Obstacles *obstacles, const TrafficRecord *traffic,
                Guide *guides, Way *ways)
{
    g_autofree Gate *gates = gates_choose(obstacles, guides, traffic->oncoming);
    const Planner planner = {road, obstacles, gates, guides};
    slow_for_steering(&planner, traffic->n_vehicles > 0);
    aim_at_prizes(&planner);
    for (guint i = 0; i < road->lap->n_segments; i++) {
        Span span = funnel_from(&planner, i);
        int limit = (guint8)guides[i].limit;
        narrow(&span, (Span){traffic->oncoming ? gates_own_side(&guides[i]) : -limit, limit});
        ways[i] = (Way){
            .left = (gint8)span.left,
            .width = (span.right - span.left) | (gate_at(&planner, (int)i + 1) ? WAY_THINGS : 0),
        };
    }
    if (traffic->n_vehicles)
        lanes_write(obstacles, guides, traffic->oncoming, ways);
}
