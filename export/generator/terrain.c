#include "export/generator/terrain.h"

#include "export/generator/dice.h"

#include <math.h>

#define SHORTEST_STRETCH 24
#define GRID_MARGIN 32 /* segments on either side of the line */
#define MOST_SURVEY_POINTS 256
#define OUTLOOK_SPREAD 0.5 /* the tangent of half the angle of view */
#define LUCK 0.25

/* Whether, looking straight out from one segment, another is in view. */
static gboolean overlooks(const LapSegment *from, double out_x, double out_y,
                          const LapSegment *other)
{
    double x = other->x - from->x, y = other->y - from->y;
    return fabs(x * out_y - y * out_x) < OUTLOOK_SPREAD * (x * out_x + y * out_y);
}

static void survey_outlooks(Terrain *terrain, const Lap *lap)
{
    guint n = lap->n_segments, stride = MAX(4, n / MOST_SURVEY_POINTS);
    for (guint i = 0; i < n; i += stride) {
        const LapSegment *from = &lap->segments[i];
        double x = 0, y = 0;
        lap_segment_point(from, 0, terrain->outside == SIDE_LEFT ? -1 : 1, &x, &y);
        gboolean is_open = TRUE;
        for (guint other = 0; other < n && is_open; other += stride)
            is_open = !overlooks(from, x - from->x, y - from->y, &lap->segments[other]);
        for (guint k = i; k < MIN(i + stride, n); k++)
            terrain->sites[k].outlook = is_open;
    }
}

void terrain_init(Terrain *terrain, const Lap *lap, const Theme *theme, const Landscape *landscape)
{
    guint n = lap->n_segments;
    *terrain = (Terrain){theme, landscape, n, g_new0(Site, n),
                         lap->segments[n - 1].heading > 0 ? SIDE_LEFT : SIDE_RIGHT};
    double lowest = 0, highest = 1;
    for (guint i = 0; i < n; i++) {
        lowest = fmin(lowest, lap->segments[i].height);
        highest = fmax(highest, lap->segments[i].height);
    }
    for (guint i = 0; i < n; i++) {
        const LapSegment *segment = &lap->segments[i];
        terrain->sites[i] = (Site){.height = (segment->height - lowest) / (highest - lowest),
                                   .bend = fabs(segment->curve) / TRACK_MAX_CURVE,
                                   .surroundings = segment->surroundings};
    }
    survey_outlooks(terrain, lap);
}

void terrain_clear(Terrain *terrain)
{
    g_clear_pointer(&terrain->sites, g_free);
}

Site *terrain_site(const Terrain *terrain, guint position)
{
    return &terrain->sites[position % terrain->n_sites];
}

gboolean terrain_draws(const Terrain *terrain, GRand *dice, LandFeature feature)
{
    return dice_chance(dice, terrain->landscape->percents[feature]);
}

static gboolean allows(const Terrain *terrain, const Wish *wish, guint position)
{
    gboolean is_by_grid = (position + GRID_MARGIN) % terrain->n_sites < 2 * GRID_MARGIN;
    return wish->regions & IN_REGION(terrain_site(terrain, position)->region) &&
           !(wish->avoids_grid && is_by_grid);
}

/* Whole numbers, so that the last bit of a sine, which varies by machine, decides nothing. */
static gint64 merit(const Terrain *terrain, const Wish *wish, double phase, guint position)
{
    const Site *site = terrain_site(terrain, position);
    double luck =
        fabs(fmod(phase + 2.0 * (position % terrain->n_sites) / terrain->n_sites, 1) - 0.5);
    return llround(1000 * (wish->height * site->height + wish->bend * site->bend +
                           wish->outlook * site->outlook + 2 * LUCK * luck));
}

static Stretch find_of_length(const Terrain *terrain, const Wish *wish, double phase, guint length)
{
    Stretch best = {0};
    gint64 most = G_MININT64, sum = 0;
    for (guint end = 0, run = 0; end + 1 < terrain->n_sites + length; end++) {
        run = allows(terrain, wish, end) ? run + 1 : 0;
        sum += merit(terrain, wish, phase, end);
        if (end >= length)
            sum -= merit(terrain, wish, phase, end - length);
        if (run >= length && sum > most) {
            most = sum;
            best = (Stretch){end + 1 - length, length};
        }
    }
    return best;
}

Stretch terrain_find(const Terrain *terrain, GRand *dice, const Wish *wish, guint length)
{
    double phase = g_rand_double(dice);
    guint longest = 0;
    for (guint i = 0, run = 0; i < terrain->n_sites + length && longest < length; i++) {
        run = allows(terrain, wish, i) ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest < SHORTEST_STRETCH ? (Stretch){0}
                                      : find_of_length(terrain, wish, phase, longest);
}
