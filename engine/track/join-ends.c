#include "engine/track/join-ends.h"

#include "engine/track/chain.h"
#include "engine/track/close-loop.h"
#include "engine/track/crossings.h"
#include "engine/track/section-ops.h"

#include <math.h>

/* How far the road that is there may change: in degrees, and as a share of a section's length. */
typedef struct {
    double turn, stretch;
} Leeway;

static const Leeway slight = {JOIN_SLIGHT_TURN - 0.01, 0.1}, moderate = {25, 0.5}, wide = {100, 2};

/* A long lap could share out any gap by slight changes, but would lose its shape. */
#define SMALL_DISTANCE 15 /* segments */
#define SMALL_ANGLE 15    /* degrees */

#define WIDEST_BEND 330 /* degrees */
#define SHORTEST_BEND 8
#define STEEPEST 12.0   /* percent */
#define DETOUR_TURN 180 /* degrees more than the ends' headings call for */
/* A way's cost is its length in segments, and these. */
#define COST_OF_A_DEGREE 0.3
#define COST_OF_CURVE 8
#define COST_OF_A_CROSSING 800
#define MOST_TRIED 60

enum {
    LEAD_OUT,
    FIRST_BEND,
    BETWEEN,
    SECOND_BEND,
    LEAD_IN,
    N_LEGS
};

/* Joining road. A leg of no length is left out. */
typedef struct {
    double lengths[N_LEGS], turns[N_LEGS];
    double cost;
    gboolean is_detour;
} Way;

static Pose end_of(const Track *track, guint n_sections)
{
    return pose_after(track_section(track, 0), n_sections);
}

/* Changes only sections from `earliest` on that follow the last pin. Unless that is 0, they are
 * new. */
static gboolean draw_together(Track *track, guint earliest, Leeway leeway)
{
    guint n = track->sections->len, first = n;
    while (first > earliest && !track_section(track, first - 1)->pinned)
        first--;
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (guint i = first; i < n;) {
        Link link = link_at(track, i, n);
        link.distance = 1;
        link.supple = earliest > 0 && link.shape.curve != 0;
        g_array_append_val(links, link);
        i += link.n;
    }
    Pose start = end_of(track, first);
    double turn = 2 * G_PI * round(end_of(track, n).heading / (2 * G_PI));
    Chain chain = {(Link *)links->data,
                   links->len,
                   links->len - 1,
                   {-start.place * cexp(-I * start.heading), turn - start.heading},
                   (int)track_n_segments(track),
                   .is_loop = TRUE,
                   .most_turn = leeway.turn,
                   .most_stretch = leeway.stretch};
    if (chain.n == 0 || chain_solve(&chain) == CHAIN_STUCK)
        return FALSE;
    for (guint i = 0; i < chain.n; i++)
        link_store(&chain.links[i], track);
    return TRUE;
}

typedef struct {
    Pose gap;                       /* the start, as seen from the end */
    double chords[WIDEST_BEND + 1]; /* of a bend of length 1, for each whole degree */
    GArray *ways;
} WaySearch;

static double bend_length(double degrees, double curve)
{
    return MAX(fabs(degrees) / (0.75 * curve), SHORTEST_BEND);
}

static double complex bend_chord(const WaySearch *search, double degrees, double curve)
{
    return bend_length(degrees, curve) * search->chords[lround(fabs(degrees))] *
           cexp(I * degrees * RADIANS / 2);
}

/* Turns the first bend a degree at a time, until a straight from it leads into the second. */
static void find_ways(WaySearch *search, double turn, double curve, int lead_out, int lead_in)
{
    double complex target = search->gap.place - lead_out - lead_in * cexp(I * turn * RADIANS);
    double last_aside = NAN;
    for (int first = -WIDEST_BEND; first <= WIDEST_BEND; first++) {
        double second = turn - first, turning = abs(first) + fabs(second);
        if (fabs(second) > WIDEST_BEND)
            continue;
        double complex between =
            (target - bend_chord(search, first, curve)) * cexp(-I * first * RADIANS) -
            bend_chord(search, second, curve);
        if (cimag(between) * last_aside <= 0 && creal(between) >= 0) {
            Way way = {{lead_out, bend_length(first, curve), creal(between),
                        bend_length(second, curve), lead_in},
                       {[FIRST_BEND] = first, [SECOND_BEND] = second},
                       COST_OF_A_DEGREE * turning + COST_OF_CURVE * curve,
                       turning > fabs(remainder(turn, 360)) + DETOUR_TURN};
            for (int leg = 0; leg < N_LEGS; leg++)
                way.cost += way.lengths[leg];
            g_array_append_val(search->ways, way);
        }
        last_aside = cimag(between);
    }
}

static int compare_costs(gconstpointer a, gconstpointer b)
{
    double difference = ((const Way *)a)->cost - ((const Way *)b)->cost;
    return (difference > 0) - (difference < 0);
}

/* The cheapest comes first. */
static GArray *list_ways(const Track *track)
{
    static const double curves[] = {1.5, 3, 5};
    static const int leads[] = {0, 30, 100};
    Pose end = end_of(track, track->sections->len);
    WaySearch search = {{-end.place * cexp(-I * end.heading), remainder(-end.heading, 2 * G_PI)},
                        .ways = g_array_new(FALSE, FALSE, sizeof(Way))};
    for (int degrees = 0; degrees <= WIDEST_BEND; degrees++) {
        Section bend = {.length = 64, .curve = degrees / 48.0, .ease = SECTION_DEFAULT_EASE};
        search.chords[degrees] =
            creal(pose_after(&bend, 1).place * cexp(-I * degrees * RADIANS / 2)) / bend.length;
    }
    for (int laps = -1; laps <= 1; laps++)
        for (gsize i = 0; i < G_N_ELEMENTS(curves); i++)
            for (gsize out = 0; out < G_N_ELEMENTS(leads); out++)
                for (gsize in = 0; in < G_N_ELEMENTS(leads); in++)
                    find_ways(&search, search.gap.heading / RADIANS + 360 * laps, curves[i],
                              leads[out], leads[in]);
    g_array_sort(search.ways, compare_costs);
    return search.ways;
}

/* It also climbs back to the start, so that the rest of the lap need not tilt. */
static void slope_new_road(Track *track, guint first_new)
{
    double rise = 0, run = 0;
    for (guint i = 0; i < track->sections->len; i++) {
        rise += section_rise(track_section(track, i));
        run += i < first_new ? 0 : section_full_length(track_section(track, i));
    }
    double grade = fabs(rise) < 1 ? 0 : section_tidy(-rise / run * 100 / LAP_SEGMENT_LENGTH);
    for (guint i = first_new; i < track->sections->len; i++)
        track_section(track, i)->grade = CLAMP(grade, -STEEPEST, STEEPEST);
}

/* NULL if the lap has no room for it. */
static Track *with_way(const Track *track, const Way *way)
{
    g_autoptr(Track) joined = track_copy(track);
    guint first_new = track->sections->len;
    for (int leg = 0; leg < N_LEGS; leg++) {
        if (way->lengths[leg] < 1)
            continue;
        Section *section =
            track_insert_onward(joined, joined->sections->len, (int)lround(way->lengths[leg]));
        section->lanes = section[-1].lanes;
        section->curve = section_tidy(way->turns[leg] / section_full_length(section));
    }
    if (track_n_segments(joined) > TRACK_MAX_SEGMENTS ||
        !draw_together(joined, first_new, moderate))
        return NULL;
    slope_new_road(joined, first_new);
    return track_validate(joined, NULL) ? g_steal_pointer(&joined) : NULL;
}

static guint count_new_crossings(const Track *joined, guint old_length)
{
    g_autoptr(Lap) lap = lap_compile(joined, NULL);
    Crossing crossings[LAP_MAX_CROSSINGS];
    guint n = lap_find_crossings(lap, crossings), n_new = 0;
    for (guint i = 0; i < n; i++)
        n_new += crossings[i].second >= old_length;
    return n_new;
}

static Track *with_best_way(const Track *track, gboolean *is_detour)
{
    g_autoptr(GArray) ways = list_ways(track);
    Track *best = NULL;
    double least = INFINITY;
    for (guint i = 0; i < MIN(ways->len, MOST_TRIED) && g_array_index(ways, Way, i).cost < least;
         i++) {
        const Way *way = &g_array_index(ways, Way, i);
        g_autoptr(Track) joined = with_way(track, way);
        guint n_crossings = joined ? count_new_crossings(joined, track_n_segments(track)) : 0;
        double cost = way->cost + COST_OF_A_CROSSING * n_crossings;
        if (joined && cost < least) {
            least = cost;
            *is_detour = way->is_detour || n_crossings > 0;
            track_free(best);
            best = g_steal_pointer(&joined);
        }
    }
    return best;
}

static gboolean is_small(LoopGap gap)
{
    return gap.distance <= SMALL_DISTANCE * LAP_SEGMENT_LENGTH && fabs(gap.angle) <= SMALL_ANGLE;
}

static Track *joined_copy(const Track *track, LoopGap gap)
{
    g_autoptr(Track) bent = track_copy(track);
    if (is_small(gap) && draw_together(bent, 0, slight))
        return g_steal_pointer(&bent);
    gboolean is_detour = TRUE;
    g_autoptr(Track) longer = with_best_way(track, &is_detour);
    if ((is_detour && (draw_together(bent, 0, slight) || draw_together(bent, 0, moderate))) ||
        (!longer && draw_together(bent, 0, wide)))
        return g_steal_pointer(&bent);
    return g_steal_pointer(&longer);
}

gboolean track_join_ends(Track *track, Joining *joining, GError **error)
{
    *joining = (Joining){0};
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    if (lap_is_closed(lap))
        return TRUE;
    g_autoptr(Track) joined = joined_copy(track, lap_gap(lap));
    if (!joined) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "the lap has no room for joining road, and its bends cannot bring the end to "
                    "the start; remove some road");
        return FALSE;
    }
    guint n = track->sections->len;
    joining->n_added = joined->sections->len - n;
    joining->added_length = (int)(track_n_segments(joined) - track_section_start(joined, n));
    for (guint i = 0; i < n; i++) {
        double change =
            fabs(section_turn(track_section(joined, i)) - section_turn(track_section(track, i)));
        joining->n_turned += change >= 0.5;
        joining->largest_turn = MAX(joining->largest_turn, change);
    }
    joining->reshapes = joining->largest_turn > JOIN_SLIGHT_TURN ||
                        (joining->n_added == 0 && !is_small(lap_gap(lap)));
    GArray *sections = track->sections;
    track->sections = joined->sections;
    joined->sections = sections;
    return TRUE;
}
