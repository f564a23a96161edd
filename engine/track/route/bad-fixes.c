/*
 * A long step alone proves nothing: maps draw a straight as one step, and tunnels leave gaps.
 * Points are dropped only where the line leaps away from a road that goes on without them.
 */
#include "engine/track/route/bad-points.h"
#include "engine/track/route/ground.h"

#include <math.h>

#define FEWEST_POINTS 8    /* to tell what an ordinary step is */
#define ORIGIN_FAR 50000.0 /* metres */
#define FAR 5000.0         /* metres */
#define FAR_STEPS 20       /* ordinary ones */
#define SHORTEST_LEAP 30.0 /* metres */
#define LEAP_STEPS 5       /* of those beside it */
#define END_LEAP_STEPS 8   /* of the longest ordinary ones */
#define NEIGHBOURS 4       /* steps that give the pace */
#define MOST_LANDINGS 8    /* tried for each leap */
#define STEADY 1.4         /* times one step, for the next */
#define STEADY_SHARE 0.55
#define NOISE 5.0 /* metres */
#define STRAIGHT (G_PI / 60)
#define IN_LINE (G_PI / 8)

/* A point, and any repeats of it. */
typedef struct {
    const RoutePoint *point;
    double step; /* from the fix before */
    gboolean repeated, dropped;
} ExaminedFix;

typedef struct {
    ExaminedFix *at;
    guint n;
    RouteUnits units;
} Fixes;

static double between(const Fixes *fixes, guint from, guint to)
{
    return route_distance(fixes->at[from].point, fixes->at[to].point, fixes->units);
}

static gboolean is_same(const RoutePoint *a, const RoutePoint *b)
{
    return a->x == b->x && a->y == b->y;
}

/* Takes the dropped fixes out, and measures the steps again. */
static void close_up(Fixes *fixes)
{
    guint n = 0;
    for (guint i = 0; i < fixes->n; i++) {
        if (fixes->at[i].dropped)
            continue;
        fixes->at[n] = fixes->at[i];
        if (n != i || fixes->at[n].step < 0)
            fixes->at[n].step = n ? between(fixes, n - 1, n) : 0;
        n++;
    }
    fixes->n = n;
}

static void drop_run(Fixes *fixes, guint first, guint end)
{
    for (guint i = first; i < end; i++)
        fixes->at[i].dropped = TRUE;
}

/* The step that `share` of the steps do not exceed, rounded up to a quarter of an octave. */
static double step_at_share(const Fixes *fixes, double share)
{
    guint counts[128] = {0}, bin = 0;
    for (guint i = 1; i < fixes->n; i++)
        counts[(int)MIN(ceil(4 * log2(MAX(fixes->at[i].step, 1))), G_N_ELEMENTS(counts) - 1)]++;
    for (guint n = counts[0]; n < share * (fixes->n - 1); n += counts[bin])
        bin++;
    return exp2(bin / 4.0);
}

/* About as wide as the fixes are spread. */
static double width_of(const Fixes *fixes, guint first, guint end)
{
    double width = 0;
    for (guint i = first; i < end; i++)
        width = MAX(width, between(fixes, first, i));
    return width;
}

gboolean is_placeholder(RoutePoint degrees)
{
    double size = fabs(degrees.x);
    return (degrees.x == 181 && degrees.y == 91) ||
           (degrees.x == degrees.y &&
            (round(size) == 180 || floor(size) == 999 || floor(size) == 9999));
}

static guint drop_placeholders(GArray *points)
{
    RoutePoint *all = (RoutePoint *)points->data;
    guint n = 0, n_before = points->len;
    for (guint i = 0; i < n_before; i++)
        if (!is_placeholder(all[i]))
            all[n++] = all[i];
    g_array_set_size(points, n);
    return n_before - n;
}

/* A road may really pass through 0,0, but then the rest of it is near. */
static guint drop_origins(GArray *points, RouteUnits units)
{
    RoutePoint *all = (RoutePoint *)points->data, origin = {0};
    guint n_others = 0, n = 0;
    for (guint i = 0; i < points->len; i++)
        n_others += !is_same(&all[i], &origin);
    if (n_others == points->len || n_others < (units == ROUTE_METRES ? FEWEST_POINTS : 2))
        return 0;
    double nearest = INFINITY, longest = 0;
    for (guint i = 0, last = G_MAXUINT; i < points->len; i++) {
        if (is_same(&all[i], &origin))
            continue;
        nearest = fmin(nearest, route_distance(&origin, &all[i], units));
        if (last != G_MAXUINT && n_others < FEWEST_POINTS)
            longest = fmax(longest, route_distance(&all[last], &all[i], units));
        last = i;
    }
    if (nearest < MAX(ORIGIN_FAR, LEAP_STEPS * longest))
        return 0;
    for (guint i = 0; i < points->len; i++)
        if (!is_same(&all[i], &origin))
            all[n++] = all[i];
    guint n_dropped = points->len - n;
    g_array_set_size(points, n);
    return n_dropped;
}

/* The last fix, going one way from `from`, before a step longer than `far`. */
static int piece_end(const Fixes *fixes, int from, int way, double far)
{
    while (from + way >= 0 && from + way < (int)fixes->n &&
           fixes->at[MAX(from, from + way)].step <= far)
        from += way;
    return from;
}

/* Drops pieces, working outward from the largest, that are far off for the size of that one. */
static void drop_far_pieces(Fixes *fixes)
{
    double far = MAX(FAR, FAR_STEPS * step_at_share(fixes, 0.5));
    int first = 0, last = 0;
    for (int from = 0, to; from < (int)fixes->n; from = to + 1) {
        to = piece_end(fixes, from, 1, far);
        if (to - from > last - first) {
            first = from;
            last = to;
        }
    }
    if (last - first + 1 == (int)fixes->n)
        return;
    double reach = MAX(far, 2 * width_of(fixes, first, last + 1));
    guint n_dropped = 0;
    for (int way = -1; way <= 1; way += 2) {
        int kept = way < 0 ? first : last;
        for (int from = kept + way, to; from >= 0 && from < (int)fixes->n; from = to + way) {
            to = piece_end(fixes, from, way, far);
            int size = ABS(to - from) + 1;
            gboolean large = size >= FEWEST_POINTS && 4 * size > last - first;
            if (between(fixes, kept, from) <= (large ? 3 : 1) * reach) {
                kept = to;
            } else {
                drop_run(fixes, MIN(from, to), MAX(from, to) + 1);
                n_dropped += size;
            }
        }
    }
    /* If that is most of it, this is a long journey drawn coarsely. */
    for (guint i = 0; 2 * n_dropped > fixes->n && i < fixes->n; i++)
        fixes->at[i].dropped = FALSE;
    close_up(fixes);
}

static double turn_at(const Fixes *fixes, guint before, guint at, guint after)
{
    double complex in = route_step(fixes->at[before].point, fixes->at[at].point, fixes->units);
    double complex out = route_step(fixes->at[at].point, fixes->at[after].point, fixes->units);
    return in == 0 || out == 0 ? G_PI : fabs(carg(out * conj(in)));
}

/* The second shortest of the steps after a fix, so that another leap soon after does not count. */
static double pace_after(const Fixes *fixes, guint at)
{
    double least = INFINITY, second = INFINITY;
    for (guint i = at + 1; i < MIN(at + 1 + NEIGHBOURS, fixes->n); i++) {
        second = fmin(second, fmax(least, fixes->at[i].step));
        least = fmin(least, fixes->at[i].step);
    }
    return isfinite(second) ? second : isfinite(least) ? least : 0;
}

/* A receiver's steps change gradually. Among those of a drawn line, only a huge one stands out. */
static double shortest_leap(const Fixes *fixes)
{
    guint n_steady = 0;
    for (guint i = 2; i < fixes->n; i++) {
        double step = fixes->at[i].step, last = fixes->at[i - 1].step;
        n_steady += MAX(step, last) < STEADY * MIN(step, last) + NOISE;
    }
    if (n_steady > STEADY_SHARE * fixes->n)
        return SHORTEST_LEAP;
    return MAX(SHORTEST_LEAP, LEAP_STEPS * step_at_share(fixes, 0.75));
}

/* Whether the fixes between `from` and `to` leave the road and come back to where it had got to. */
static gboolean is_excursion(const Fixes *fixes, guint before, guint from, guint to, double pace)
{
    double bypass = between(fixes, from, to);
    double leap = MIN(between(fixes, from, from + 1), fixes->at[to].step);
    guint after = MIN(to + 1, fixes->n - 1);
    const ExaminedFix *at = fixes->at;
    double rows_a_fix = (double)(at[fixes->n - 1].point - at[0].point + 1) / fixes->n;
    double n_steps = MAX(to - from, (double)(at[to].point - at[from].point) / rows_a_fix);
    gboolean on_time = bypass < 2 * (n_steps + 1) * MAX(pace, pace_after(fixes, to));
    /* A drawn road leads into its straights. Where the receiver stands, it leads nowhere. */
    if (turn_at(fixes, before, from, from + 1) < IN_LINE &&
        turn_at(fixes, to - 1, to, after) < IN_LINE && to - from > 1 &&
        between(fixes, from + 1, to - 1) > bypass / 4)
        return FALSE;
    return 3 * (to - from - 1) < fixes->n && leap > (on_time ? 1 : 2 * LEAP_STEPS) * bypass;
}

static void drop_excursions(Fixes *fixes)
{
    g_autoptr(GArray) landings = g_array_new(FALSE, FALSE, sizeof(guint));
    double shortest = shortest_leap(fixes);
    for (guint i = 1; i < fixes->n; i++)
        if (fixes->at[i].step > shortest && fixes->at[i].step > LEAP_STEPS * pace_after(fixes, i))
            g_array_append_val(landings, i);
    double recent[NEIGHBOURS] = {0};
    for (guint at = 0, before = 0, next = 0, n_steps = 0; at + 1 < fixes->n; n_steps++) {
        double pace = 0;
        for (int i = 0; i < NEIGHBOURS; i++)
            pace = MAX(pace, recent[i]);
        while (next < landings->len && g_array_index(landings, guint, next) <= at + 1)
            next++;
        guint to = at + 1;
        gboolean leaps = fixes->at[to].step > MAX(shortest, LEAP_STEPS * pace);
        for (guint i = next; leaps && i < MIN(next + MOST_LANDINGS, landings->len); i++) {
            if (is_excursion(fixes, before, at, g_array_index(landings, guint, i), pace)) {
                to = g_array_index(landings, guint, i);
                break;
            }
        }
        drop_run(fixes, at + 1, to);
        recent[n_steps % NEIGHBOURS] = to > at + 1 ? pace : fixes->at[to].step;
        before = at;
        at = to;
    }
    close_up(fixes);
}

/*
 * A receiver starts from where it last was, and may end on a guess. Counts such fixes from `end`,
 * the first or last, where `way` leads inward.
 */
static guint count_strays(const Fixes *fixes, int end, int way, double leap)
{
    guint n_strays = 0;
    for (int n = 1; n <= (int)fixes->n / 5; n++) {
        int at = end + way * n;
        double step = fixes->at[MAX(at, at - way)].step;
        if (step <= leap)
            continue;
        /* A road that was driven before a gap, or drawn as a straight, leads on to the rest. */
        double turn = turn_at(fixes, at - way, at, at + way);
        double next_turn = turn_at(fixes, at, at + way, at + 2 * way);
        gboolean driven = n > FEWEST_POINTS && between(fixes, end, at - way) > step / 2 &&
                          turn_at(fixes, at - 2 * way, at - way, at) < G_PI / 2 && turn < G_PI / 2;
        gboolean stuck = n == 1 && fixes->at[end].repeated;
        if (stuck || (!driven && turn > MIN(STRAIGHT + 2 * next_turn, IN_LINE)))
            n_strays = n;
    }
    return n_strays;
}

static void drop_stray_ends(Fixes *fixes)
{
    /* Only the middle can be trusted to show how long a step may be. */
    Fixes middle = {fixes->at + fixes->n / 5, fixes->n - 2 * (fixes->n / 5), fixes->units};
    double ordinary = step_at_share(&middle, 0.98);
    double leap = MAX(END_LEAP_STEPS * ordinary, 3 * shortest_leap(fixes));
    guint first = count_strays(fixes, 0, 1, leap);
    guint end = fixes->n - count_strays(fixes, fixes->n - 1, -1, leap);
    /* A drawn circuit may start at the far end of a straight. */
    if (between(fixes, 0, fixes->n - 1) < ordinary && (!first || end == fixes->n))
        return;
    drop_run(fixes, 0, first);
    drop_run(fixes, end, fixes->n);
    close_up(fixes);
}

void drop_bad_fixes(RouteLine *line, RouteUnits units)
{
    GArray *points = line->points;
    if (units != ROUTE_METRES)
        line->changes.n_unfixed += drop_placeholders(points);
    line->changes.n_unfixed += drop_origins(points, units);
    if (points->len < FEWEST_POINTS)
        return;
    RoutePoint *all = (RoutePoint *)points->data, *end = all + points->len;
    g_autofree ExaminedFix *list = g_new(ExaminedFix, points->len);
    Fixes fixes = {list, 0, units};
    for (const RoutePoint *point = all; point < end; point++)
        if (point == all || !is_same(point, point - 1))
            list[fixes.n++] =
                (ExaminedFix){point, -1, point + 1 < end && is_same(point, point + 1), FALSE};
    close_up(&fixes);
    static void (*const passes[])(Fixes *) = {drop_far_pieces, drop_excursions, drop_stray_ends};
    for (gsize i = 0; i < G_N_ELEMENTS(passes) && fixes.n >= FEWEST_POINTS; i++)
        passes[i](&fixes);

    guint n = 0;
    for (guint i = 0; i < fixes.n; i++) {
        const RoutePoint first = *list[i].point;
        for (const RoutePoint *point = list[i].point; point < end && is_same(point, &first);
             point++)
            all[n++] = *point;
    }
    line->changes.n_jumps += points->len - n;
    g_array_set_size(points, n);
}
