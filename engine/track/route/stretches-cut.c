/* Dynamic programming over every way to cut the lap. */
#include "engine/track/route/stretches.h"

#include <math.h>

#define PROBES 12
#define STRIDE 2        /* segments between the places tried */
#define FINE_LENGTH 128 /* a longer stretch is tried from fewer places */
#define LONGEST_CUT 1024
#define HEIGHT_WEIGHT 150.0 /* degrees squared for a height that is one segment off */
#define STEP_WEIGHT 4.0     /* of the turn that a straight leaves to its neighbours */
#define GENTLE 1.0          /* a curve that needs no ease */
#define PRICE_RISE 1.4

/* A straight is a bargain, and an unusual ease a luxury. */
static const struct {
    double ease, price, sharpest;
} forms[] = {
    {USUAL_EASE, 0.6, 0},        {0.1, 0.8, 0},  {USUAL_EASE, 1, TRACK_MAX_CURVE},
    {0.1, 1.5, TRACK_MAX_CURVE}, {0, 2, GENTLE}, {0, 4, TRACK_MAX_CURVE},
};

typedef struct {
    double cost;
    int from, n_stretches;
    RouteStretch stretch;
} Way;

typedef struct {
    const RouteGuide *guide;
    double price;
    double shares[G_N_ELEMENTS(forms)][PROBES]; /* of its turn that a form has made at each probe */
} Cutting;

/* The integral of the easing curve, 3t^2 - 2t^3. */
static double eased(double along, double ease)
{
    double t = along / ease;
    return along * t * t * (1 - t / 2);
}

double stretch_turn(const RouteStretch *stretch, double along)
{
    double ease = stretch->ease * stretch->length;
    along = CLAMP(along, 0, stretch->length);
    if (along < ease)
        return eased(along, ease);
    if (along > stretch->length - ease)
        return stretch->length - ease - eased(stretch->length - along, ease);
    return along - ease / 2;
}

static double value_at(const double *values, double place)
{
    int index = (int)place;
    return values[index] + (values[index + 1] - values[index]) * (place - index);
}

static double squared(double value)
{
    return value * value;
}

static void try_stretch(const Cutting *cutting, Way *ways, int from, int to)
{
    const double *headings = cutting->guide->headings, *heights = cutting->guide->heights;
    double length = to - from, turn = headings[to] - headings[from];
    double rise = heights[to] - heights[from], turned[PROBES], risen[PROBES], mean = 0;
    for (int i = 0; i < PROBES; i++) {
        double place = from + length * (i + 0.5) / PROBES;
        turned[i] = value_at(headings, place) - headings[from];
        risen[i] = value_at(heights, place) - heights[from];
        mean += turned[i] / PROBES;
    }
    for (gsize form = 0; form < G_N_ELEMENTS(forms); form++) {
        gboolean straight = forms[form].sharpest == 0;
        double curve = straight ? 0 : turn / (length * (1 - forms[form].ease)), misses = 0;
        /* Only a change of grade is a reason for two straights in a row. */
        gboolean needless = straight && ways[from].stretch.straight && rise == 0;
        if (needless || fabs(curve) > forms[form].sharpest)
            continue;
        for (int i = 0; i < PROBES; i++) {
            double share = cutting->shares[form][i];
            misses += squared(turned[i] - (straight ? mean : turn * share)) +
                      HEIGHT_WEIGHT * squared(risen[i] - rise * share);
        }
        double cost = ways[from].cost + misses * length / PROBES +
                      cutting->price * forms[form].price +
                      (straight ? STEP_WEIGHT * (squared(mean) + squared(turn - mean)) : 0);
        if (cost < ways[to].cost)
            ways[to] = (Way){cost,
                             from,
                             ways[from].n_stretches + 1,
                             {length, curve, forms[form].ease, straight}};
    }
}

/* The refinement moves the ends, so a long stretch need not be cut exactly. */
static int stride_for(int length, int n)
{
    int stride = STRIDE;
    for (int fine = FINE_LENGTH; n > FIT_SPAN && length > fine; fine *= 2)
        stride *= 2;
    return stride;
}

static void find_ways(const Cutting *cutting, Way *ways, int n)
{
    for (int to = 1; to <= n; to++) {
        ways[to].cost = INFINITY;
        if (to % STRIDE && to < n)
            continue;
        for (int from = MAX(to - LONGEST_CUT, 0); from <= to - STRETCH_SHORTEST; from++)
            if (from % STRIDE == 0 && ways[from].cost < ways[to].cost &&
                from % stride_for(to - from, n) == 0)
                try_stretch(cutting, ways, from, to);
    }
}

/* A straight keeps its mean heading, so the bends beside it take over what it would have turned. */
static void hand_turns_to_bends(Stretches *stretches, const RouteGuide *guide)
{
    double heading = 0;
    int end = 0;
    for (int i = 0; i < stretches->n; i++) {
        RouteStretch *stretch = &stretches->at[i];
        end += stretch->length;
        if (stretch->straight)
            continue;
        gboolean before_straight = i + 1 < stretches->n && stretch[1].straight;
        double wanted = guide->headings[before_straight ? end + (int)stretch[1].length / 2 : end];
        double full = stretch_turn(stretch, stretch->length);
        stretch->curve = CLAMP((wanted - heading) / full, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
        heading += stretch->curve * full;
    }
}

void stretches_cut(Stretches *stretches, const RouteGuide *guide, double price)
{
    int n = guide->trace->n;
    Cutting cutting = {guide, price, {{0}}};
    for (gsize form = 0; form < G_N_ELEMENTS(forms); form++) {
        RouteStretch unit = {.length = 1, .ease = forms[form].ease};
        for (int i = 0; i < PROBES; i++)
            cutting.shares[form][i] = stretch_turn(&unit, (i + 0.5) / PROBES) / (1 - unit.ease);
    }
    g_autofree Way *ways = g_new0(Way, n + 1);
    double excess = INFINITY;
    while (excess > 1) {
        find_ways(&cutting, ways, n);
        excess = (double)ways[n].n_stretches / fit_most_sections(n);
        cutting.price *= fmax(PRICE_RISE, excess * excess);
    }
    stretches->n = ways[n].n_stretches;
    for (int end = n; end > 0; end = ways[end].from)
        stretches->at[ways[end].n_stretches - 1] = ways[end].stretch;
    hand_turns_to_bends(stretches, guide);
}
