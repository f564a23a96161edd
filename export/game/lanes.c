#include "export/game/lanes.h"

#include <math.h>

#include "engine/racer/hazards.h"
#include "export/game/aprons.h"
#include "export/game/gates.h"

#define PLACES 16 /* of a nibble */
#define PLACE_UNITS (LANE_STEP * GUIDE_STEP)
#define HALF_VEHICLE (BAKED_WIDEST_VEHICLE / 2)
#define FOUR_LANES_LIMIT 18 /* of a Guide */
#define ABREAST 11          /* steps of a Guide, between an oncoming vehicle and a racing car */
#define RETURNING 0.6       /* of those a segment, for a car that heads back to its own side */

/* In segments. A vehicle takes MARGIN to settle in a place, or to stop. */
#define MARGIN 4
#define OVERLAP 128 /* planned twice at each end of a circuit, so that the two agree */
/* A lane closes this early, which leaves room to drive round those that halt. */
#define EARLY_CLOSING 28
#define EARLY_ONCOMING 12

/* Costs, in which a segment one place from home is 1. */
#define BETWEEN_LANES 1
#define SHIFT 8
#define CLOSED 60
#define CLOSING 600
#define NEVER (G_MAXINT / 2)

/* A bit for each place of a nibble, or for each step of a Guide across the road. */
typedef guint16 PlaceSet;
typedef guint64 StepSet;
#define MIDDLE_STEP 24

typedef struct {
    const Obstacles *obstacles;
    const Guide *guides;
    Way *ways;
    int n_segments;
    StepSet *gaps;    /* where a car passes all that is solid near each segment */
    PlaceSet *places; /* where a vehicle may be */
} Layer;

static int x_of(int place)
{
    return (place - LANE_CENTRE) * PLACE_UNITS + GUIDE_STEP / 2;
}

/* Those strictly between. */
static StepSet steps_within(int left, int right)
{
    int first = MAX((int)floor((double)left / GUIDE_STEP) + 1 + MIDDLE_STEP, 0);
    int end = MIN((int)ceil((double)right / GUIDE_STEP) + MIDDLE_STEP, 2 * MIDDLE_STEP);
    return first < end ? ((StepSet)1 << end) - ((StepSet)1 << first) : 0;
}

static StepSet steps_behind(int place)
{
    const int reach = HALF_VEHICLE + THING_REACH;
    return place == LANE_CLOSED ? 0 : steps_within(x_of(place) - reach, x_of(place) + reach);
}

static int nearest_segment(const Layer *layer, int place)
{
    int segment = segment_driven(layer->obstacles->lap, place);
    return segment < 0 ? CLAMP(place, 0, layer->n_segments - 1) : segment;
}

static int place_of(const Layer *layer, int segment, guint lane)
{
    return layer->ways[segment].lanes[lane / 2] >> 4 * (lane % 2) & 0x0F;
}

static void survey_segment(const Layer *layer, int segment, StepSet *gaps, PlaceSet *places)
{
    int room = obstacles_room(layer->obstacles, segment);
    *gaps = steps_within(-room - 1, room + 1);
    *places = 0;
    for (int place = LANE_CLOSED + 1; place < PLACES; place++)
        *places |= (ABS(place - LANE_CENTRE) * PLACE_UNITS <= room + THING_REACH / 2) << place;
    const ObstacleRow *row = layer->obstacles->by_segment[segment];
    for (const Obstacle *each = row ? row->first : NULL; row && each < row->end; each++) {
        if (each->effect == KIND_SOLID)
            *gaps &= ~steps_within(each->left, each->right);
        if (each->effect != KIND_SOLID && each->effect != KIND_KNOCK && each->effect != KIND_JUMP)
            continue;
        const int wider = HALF_VEHICLE - THING_REACH;
        for (int place = 0; place < PLACES; place++) {
            if (x_of(place) > each->left - wider && x_of(place) < each->right + wider)
                *places &= ~(1 << place);
        }
    }
}

static void survey(Layer *layer)
{
    g_autofree StepSet *gaps = g_new(StepSet, layer->n_segments);
    g_autofree PlaceSet *places = g_new(PlaceSet, layer->n_segments);
    for (int i = 0; i < layer->n_segments; i++)
        survey_segment(layer, i, &gaps[i], &places[i]);
    for (int i = 0; i < layer->n_segments; i++) {
        layer->gaps[i] = gaps[i];
        layer->places[i] = places[i];
        for (int near = i - MARGIN; near <= i + MARGIN; near++) {
            layer->gaps[i] &= gaps[nearest_segment(layer, near)];
            layer->places[i] &= places[nearest_segment(layer, near)];
        }
    }
}

static PlaceSet places_leaving_a_gap(StepSet gaps)
{
    PlaceSet places = 0;
    for (int place = LANE_CLOSED + 1; place < PLACES; place++)
        places |= ((gaps & ~steps_behind(place)) != 0) << place;
    return places;
}

static PlaceSet places_up_to(double step)
{
    int end = (int)floor(step / LANE_STEP) + LANE_CENTRE + 1;
    return (1 << CLAMP(end, 0, PLACES)) - 1;
}

static void allow_own_side(const Layer *layer, gboolean oncoming, PlaceSet *allowed)
{
    for (int i = 0; i < layer->n_segments; i++) {
        allowed[i] = layer->places[i] & places_leaving_a_gap(layer->gaps[i]);
        if (oncoming)
            allowed[i] &= ~places_up_to(gates_own_side(&layer->guides[i]) - 2 * LANE_STEP);
    }
}

/* Clear of wherever a racing car or the other traffic may be. */
static void allow_oncoming(const Layer *layer, PlaceSet *allowed)
{
    g_autofree PlaceSet *clear = g_new(PlaceSet, layer->n_segments);
    double leftmost = INFINITY;
    for (int step = layer->obstacles->lap->stage ? 0 : -OVERLAP; step < layer->n_segments; step++) {
        int i = nearest_segment(layer, step);
        leftmost = fmin(leftmost + RETURNING, layer->ways[i].left);
        clear[i] = places_up_to(leftmost - ABREAST);
        for (guint lane = ONCOMING_LANES; lane < TRAFFIC_LANES; lane++) {
            int other = place_of(layer, i, lane);
            /* One that has halted may be anywhere on its own side. */
            int its_step = other == LANE_CLOSED ? gates_own_side(&layer->guides[i])
                                                : (other - LANE_CENTRE) * LANE_STEP;
            clear[i] &= places_up_to(its_step - ABREAST) &
                        places_leaving_a_gap(layer->gaps[i] & ~steps_behind(other));
        }
    }
    for (int i = 0; i < layer->n_segments; i++) {
        allowed[i] = layer->places[i];
        for (int near = i - MARGIN; near <= i + MARGIN; near++)
            allowed[i] &= clear[nearest_segment(layer, near)];
    }
}

static int cost_of_place(const Guide *guide, guint lane, gboolean oncoming, int place)
{
    /* By the number of lanes, and whether the middle one of three is ours. */
    static const int homes[][TRAFFIC_LANES] = {{-6, -2, 2, 6}, {-4, 0, 0, 4}, {-4, -4, 0, 4}};
    int home = LANE_CENTRE + homes[guide->limit >= FOUR_LANES_LIMIT ? 0 : 1 + !!oncoming][lane];
    return ABS(place - home) + ((place - home) % 4 ? BETWEEN_LANES : 0);
}

/* A vehicle shifts by a place on every second segment at most. */
static void extend(const int *before, gboolean may_shift, int *totals, guint8 *froms)
{
    for (int place = 0; place < PLACES; place++) {
        totals[place] = before[place];
        froms[place] = place;
    }
    for (int place = LANE_CLOSED + 1; place < PLACES; place++) {
        const int moves[][3] = {{place, LANE_CLOSED, CLOSING},
                                {LANE_CLOSED, place, 0},
                                {place, MAX(place - 1, LANE_CLOSED + 1), SHIFT},
                                {place, MIN(place + 1, PLACES - 1), SHIFT}};
        for (guint i = 0; i < (may_shift ? 4U : 2U); i++) {
            int from = moves[i][0], to = moves[i][1];
            if (before[from] + moves[i][2] < totals[to]) {
                totals[to] = before[from] + moves[i][2];
                froms[to] = from;
            }
        }
    }
}

static void find_path(const Layer *layer, guint lane, gboolean oncoming, const PlaceSet *allowed,
                      guint8 *path)
{
    int overlap = layer->obstacles->lap->stage ? 0 : OVERLAP;
    int count = layer->n_segments + 2 * overlap;
    g_autofree guint8 *froms = g_new(guint8, (gsize)count * PLACES);
    int totals[PLACES] = {0}, before[PLACES];
    for (int step = 0; step < count; step++) {
        int i = nearest_segment(layer, step - overlap);
        memcpy(before, totals, sizeof before);
        extend(before, i % 2, totals, froms + (gsize)step * PLACES);
        totals[LANE_CLOSED] += CLOSED;
        for (int place = LANE_CLOSED + 1; place < PLACES; place++)
            totals[place] =
                allowed[i] >> place & 1
                    ? totals[place] + cost_of_place(&layer->guides[i], lane, oncoming, place)
                    : NEVER;
    }
    int place = LANE_CLOSED;
    for (int other = 0; other < PLACES; other++)
        place = totals[other] < totals[place] ? other : place;
    for (int step = count - 1; step >= overlap; place = froms[step-- * PLACES + place]) {
        if (step - overlap < layer->n_segments)
            path[step - overlap] = place;
    }
    if (overlap && ABS(path[0] - path[layer->n_segments - 1]) > 1)
        path[0] = LANE_CLOSED;
}

static void write_lane(const Layer *layer, guint lane, gboolean oncoming, const PlaceSet *allowed)
{
    g_autofree guint8 *path = g_new0(guint8, layer->n_segments);
    find_path(layer, lane, oncoming, allowed, path);
    gboolean comes = oncoming && lane < ONCOMING_LANES;
    int before = comes ? EARLY_ONCOMING : EARLY_CLOSING, after = comes ? EARLY_ONCOMING : 0;
    for (int i = 0; i < layer->n_segments; i++) {
        guint8 place = path[i];
        for (int near = i - after; near <= i + before && place != LANE_CLOSED; near++)
            place = path[nearest_segment(layer, near)] == LANE_CLOSED ? LANE_CLOSED : place;
        layer->ways[i].lanes[lane / 2] |= place << 4 * (lane % 2);
    }
}

void lanes_write(const Obstacles *obstacles, const Guide *guides, gboolean oncoming, Way *ways)
{
    guint count = obstacles->lap->n_segments;
    g_autofree StepSet *gaps = g_new(StepSet, count);
    g_autofree PlaceSet *places = g_new(PlaceSet, count), *allowed = g_new0(PlaceSet, count);
    Layer layer = {obstacles, guides, ways, (int)count, gaps, places};
    survey(&layer);
    allow_own_side(&layer, oncoming, allowed);
    for (guint lane = TRAFFIC_LANES; lane-- > 0;) {
        if (oncoming && lane == ONCOMING_LANES - 1)
            allow_oncoming(&layer, allowed);
        write_lane(&layer, lane, oncoming, allowed);
    }
}
