/*
 * The line is paced out in stations, and each is matched with the last pass of the same place in
 * the same direction. The usual distance between the two is a lap. The lap kept is the one that
 * lies closest to the passes before and after, which a way in or a pit lane does not.
 */
#include "engine/track/route/one-lap.h"

#include "engine/track/plane.h"

#include <math.h>

#define REACH 25.0 /* metres between one pass and the next */
#define SHORTEST_REACH 0.01
#define REACH_SHARE 0.04 /* of the diagonal, at most */
#define STATIONS_IN_REACH 3
#define MOST_STATIONS 200000
#define SHORTEST_LAP (10 * STATIONS_IN_REACH)
#define MOST_LOOKS 24   /* in a cell of the grid */
#define SAME_WAY 0.64   /* the cosine of 50 degrees */
#define LAP_SPREAD 0.05 /* of the usual length */
#define SLOW_LAP 1.1    /* times the usual number of points */
#define SMALLEST_CIRCUIT 400.0

typedef struct {
    double complex place, heading; /* to the next */
    guint ahead;                   /* the next point of the line */
    int neighbour;                 /* the station before it in its cell, or -1 */
    int earlier;                   /* the same place on the last pass, or -1 */
    double aside[2];               /* metres from the pass before and the one after */
    double cost;                   /* of all the stations before it */
} Station;

typedef struct {
    Station *at;
    int n;
    double spacing, reach;
} Stations;

static double complex place_at(const GArray *points, guint index)
{
    const RoutePoint *point = &g_array_index(points, RoutePoint, index);
    return plane_point(point->x, point->y);
}

static double squared(double complex step)
{
    return creal(step) * creal(step) + cimag(step) * cimag(step);
}

static double length_between(const GArray *points, guint first, guint last)
{
    double length = 0;
    for (guint i = first; i < last; i++)
        length += sqrt(squared(place_at(points, i + 1) - place_at(points, i)));
    return length;
}

/* Each is a straight pace from the last, so that wandering on the spot makes none. */
static GArray *pace_out(const GArray *points, double spacing)
{
    GArray *stations = g_array_new(FALSE, FALSE, sizeof(Station));
    Station station = {place_at(points, 0), .ahead = 1, .earlier = -1, {INFINITY, INFINITY}};
    for (guint i = 1; i < points->len; i++) {
        for (double complex way;
             squared(way = place_at(points, i) - station.place) > spacing * spacing;) {
            station.heading = way / cabs(way);
            g_array_append_val(stations, station);
            station.place += spacing * station.heading;
            station.ahead = i;
        }
    }
    g_array_append_val(stations, station);
    return stations;
}

/* Far cells share a slot, which only costs a look. */
static guint slot_of(const Stations *stations, double complex place, int east, int north)
{
    guint64 x = (gint64)floor(creal(place) / stations->reach) + east;
    guint64 y = (gint64)floor(cimag(place) / stations->reach) + north;
    return (x * 73856093 + y * 19349663) % stations->n;
}

static void match_station(const Stations *stations, const int *slots, int index)
{
    Station *station = &stations->at[index];
    double nearest = INFINITY;
    for (int cell = 0; cell < 9; cell++) {
        int other = slots[slot_of(stations, station->place, cell % 3 - 1, cell / 3 - 1)];
        for (int n = 0; other >= 0 && n < MOST_LOOKS; n++, other = stations->at[other].neighbour) {
            double distance = squared(stations->at[other].place - station->place);
            if (distance > stations->reach * stations->reach ||
                creal(stations->at[other].heading * conj(station[-1].heading)) < SAME_WAY)
                continue;
            gboolean same_pass =
                station->earlier >= 0 && ABS(other - station->earlier) < SHORTEST_LAP;
            if (same_pass ? distance < nearest : other > station->earlier) {
                station->earlier = other;
                nearest = distance;
            }
        }
    }
    if (station->earlier < 0)
        return;
    Station *earlier = &stations->at[station->earlier];
    station->aside[0] = fabs(cimag((station->place - earlier->place) * conj(earlier->heading)));
}

static void match_stations(const Stations *stations)
{
    g_autofree int *slots = g_new(int, stations->n);
    for (int i = 0; i < stations->n; i++)
        slots[i] = -1;
    for (int i = SHORTEST_LAP; i < stations->n; i++) {
        Station *passed = &stations->at[i - SHORTEST_LAP];
        int *slot = &slots[slot_of(stations, passed->place, 0, 0)];
        passed->neighbour = *slot;
        *slot = i - SHORTEST_LAP;
        match_station(stations, slots, i);
        /* Passes are not paced in step, so a station may be nobody's nearest. */
        int earlier = stations->at[i].earlier;
        for (int j = MAX(earlier - 1, 0); earlier >= 0 && j <= earlier + 1; j++)
            stations->at[j].aside[1] = fmin(stations->at[j].aside[1], stations->at[i].aside[0]);
    }
    for (int i = 1; i < stations->n; i++) {
        const Station *last = &stations->at[i - 1];
        stations->at[i].cost =
            last->cost + fmin(fmin(last->aside[0], last->aside[1]), stations->reach);
    }
}

static int compare_ints(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

/* The median of the laps that end at each station, in stations or in points; 0 if there is none. */
static int usual_lap(const Stations *stations, gboolean in_points)
{
    g_autoptr(GArray) laps = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < stations->n; i++) {
        int earlier = stations->at[i].earlier;
        if (earlier < 0)
            continue;
        int lap =
            in_points ? (int)(stations->at[i].ahead - stations->at[earlier].ahead) : i - earlier;
        g_array_append_val(laps, lap);
    }
    g_array_sort(laps, compare_ints);
    return laps->len ? g_array_index(laps, int, laps->len / 2) : 0;
}

static gboolean ends_a_lap(const Stations *stations, int index, int lap)
{
    int earlier = stations->at[index].earlier;
    return earlier >= 0 && ABS(index - earlier - lap) <= LAP_SPREAD * lap + STATIONS_IN_REACH;
}

static double seam_at(const Stations *stations, int end)
{
    return cabs(stations->at[end].place - stations->at[stations->at[end].earlier].place);
}

/* Metres from the other passes, on average. A lap with a stop in it has many points. */
static double cost_of_lap(const Stations *stations, int end, int usual_points)
{
    const Station *last = &stations->at[end], *first = &stations->at[last->earlier];
    gboolean slow = last->ahead - first->ahead > SLOW_LAP * usual_points + 2;
    double open = MAX(seam_at(stations, end) - stations->spacing, last->aside[0]);
    return (last->cost - first->cost) / (end - last->earlier) + open / 10 + slow * stations->reach;
}

/* The last station of the earliest lap that is about as good as any. */
static int choose_lap(const Stations *stations, int lap)
{
    int usual_points = usual_lap(stations, TRUE), end = 0;
    double least = INFINITY;
    for (int i = 0; i < stations->n; i++)
        if (ends_a_lap(stations, i, lap))
            least = fmin(least, cost_of_lap(stations, i, usual_points));
    double good = least + MIN(0.2 * least, 0.3) + 0.1;
    while (!ends_a_lap(stations, end, lap) || cost_of_lap(stations, end, usual_points) > good)
        end++;
    while (end + 1 < stations->n && stations->at[end + 1].earlier == stations->at[end].earlier &&
           seam_at(stations, end + 1) < seam_at(stations, end))
        end++;
    return end;
}

/* The stations at the end that go back along the way in. */
static int count_way_back(const Stations *stations)
{
    int n = 0;
    while (n < stations->n / 2 &&
           cabs(stations->at[n].place - stations->at[stations->n - 1 - n].place) < stations->reach)
        n++;
    return n;
}

/* A stage may cross itself or circle a roundabout, but not for long. */
static gboolean is_circuit(const Stations *stations, int lap, double n_laps)
{
    double share = n_laps * lap / (stations->n - count_way_back(stations));
    gboolean large = lap * stations->spacing > SMALLEST_CIRCUIT;
    return share > 0.7 || (n_laps > (large ? 1.1 : 1.5) && share > 0.4) || (large && n_laps > 2.5);
}

/* The points next to the seam go, lest noise should tie a knot there. */
static void cut(GArray *points, const Stations *stations, int end, LapTrim *trim)
{
    const Station *last = &stations->at[end], *first = &stations->at[last->earlier];
    guint from = first->ahead - 1, to = last->ahead;
    RoutePoint start = {creal(first->place), cimag(first->place),
                        g_array_index(points, RoutePoint, from).z};
    trim->before = length_between(points, 0, from) + cabs(first->place - place_at(points, from));
    trim->after =
        cabs(place_at(points, to) - last->place) + length_between(points, to, points->len - 1);
    while (from + 2 < to && cabs(place_at(points, from + 1) - first->place) < stations->spacing)
        from++;
    while (from + 2 < to && cabs(place_at(points, to - 1) - first->place) < stations->spacing)
        to--;
    g_array_index(points, RoutePoint, from) = g_array_index(points, RoutePoint, to) = start;
    g_array_set_size(points, to + 1);
    if (from)
        g_array_remove_range(points, 0, from);
}

/* A single lap may end in any direction, a little after it was nearest to its start. */
static LapTrim trim_overrun(GArray *points, double diagonal)
{
    guint last = points->len - 1, nearest = last;
    double least = OVERRUN * diagonal;
    for (guint i = last; i > 2; i--) {
        double distance = cabs(place_at(points, i) - place_at(points, 0));
        if (distance > OVERRUN * diagonal)
            break;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    LapTrim trim = {.after = length_between(points, nearest, last), .n_laps = nearest < last};
    g_array_set_size(points, nearest + 1);
    return trim;
}

LapTrim keep_one_lap(GArray *points, double diagonal)
{
    double spacing = MAX(CLAMP(REACH_SHARE * diagonal, SHORTEST_REACH, REACH) / STATIONS_IN_REACH,
                         length_between(points, 0, points->len - 1) / MOST_STATIONS);
    g_autoptr(GArray) paced = pace_out(points, spacing);
    const Stations stations = {(Station *)paced->data, paced->len, spacing,
                               STATIONS_IN_REACH * spacing};
    match_stations(&stations);
    int lap = usual_lap(&stations, FALSE), n_repeated = 0;
    for (int i = 0; i < stations.n; i++)
        n_repeated += ends_a_lap(&stations, i, lap);
    LapTrim trim = {.n_laps = lap ? 1 + (double)n_repeated / lap : 0};
    if (!lap || !is_circuit(&stations, lap, trim.n_laps))
        return trim_overrun(points, diagonal);
    int end = choose_lap(&stations, lap), start = stations.at[end].earlier;
    int n_trimmed = start + stations.n - 1 - end;
    gboolean meets = cabs(place_at(points, 0) - place_at(points, points->len - 1)) < spacing;
    if (n_trimmed <= (meets ? 2 * STATIONS_IN_REACH : 0))
        return trim_overrun(points, diagonal);
    cut(points, &stations, end, &trim);
    return trim;
}
