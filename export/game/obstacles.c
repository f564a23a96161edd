#include "export/game/obstacles.h"

#include <math.h>

#include "engine/racer/hazards.h"
#include "export/game/aprons.h"
#include "export/game/hazards.h"

#define LONGEST_FLIGHT 32 /* segments */
#define HELD_UP 0.85      /* of its speed */

/* For finding where the road is blocked, in units. */
#define FINE_STEP 4
#define FINE_PLACES (2 * THING_MOST_X / FINE_STEP + 1)
#define SIDEWAYS_A_SEGMENT 80 /* a little under what a slow car can do on full lock */

static guint flight_length(double speed)
{
    double units_a_tick = speed / 256;
    return (guint)(units_a_tick * RAMP_TICKS(units_a_tick) / LAP_SEGMENT_LENGTH);
}

/* The guides' speeds, but for the time that it takes to reach them. */
static double *list_speeds(const GuidedRoad *road, const Guide *guides)
{
    const Lap *lap = road->lap;
    double *speeds = g_new(double, lap->n_segments);
    double gain = 2 * road->handling->acceleration * 65536;
    double speed = lap->stage ? sqrt(gain * GRID_SEGMENTS) : road->handling->top_speed;
    for (guint step = 0; step < (lap->stage ? 1 : 2) * lap->n_segments; step++) {
        guint i = step % lap->n_segments;
        speeds[i] = speed = fmin(256.0 * guides[i].speed, sqrt(speed * speed + gain));
    }
    return speeds;
}

static void list_obstacles(Obstacles *obstacles, const GuidedRoad *road, const Guide *guides,
                           const SceneryItem *items, const Theme *theme)
{
    g_autofree double *speeds = NULL; /* until a ramp needs them */
    for (const SceneryItem *item = items; item < items + obstacles->lap->n_objects; item++) {
        Obstacle obstacle = {item->object->segment, .effect = theme_kind_effect(theme, item->kind)};
        if (!item->object->on_road || obstacle.effect == KIND_NO_EFFECT ||
            theme_baked_art(theme)->kinds[item->kind].spans_road)
            continue;
        hazard_span(theme, item, &obstacle.left, &obstacle.right);
        if (obstacle.effect == KIND_JUMP) {
            speeds = speeds ? speeds : list_speeds(road, guides);
            obstacle.flight = flight_length(speeds[obstacle.segment]);
            obstacle.short_flight = flight_length(HELD_UP * speeds[obstacle.segment]);
        }
        g_array_append_val(obstacles->all, obstacle);
    }
}

guint obstacles_distance(const Obstacles *obstacles, guint from, guint to)
{
    return to > from ? to - from : to + obstacles->lap->n_segments - from;
}

static guint after_longest_gap(const Obstacles *obstacles)
{
    const Obstacle *all = (const Obstacle *)(void *)obstacles->all->data;
    guint count = obstacles->all->len, first = 0;
    if (obstacles->lap->stage || count == 0)
        return 0;
    guint longest = obstacles_distance(obstacles, all[count - 1].segment, all[0].segment);
    for (guint i = 1; i < count; i++) {
        if (all[i].segment - all[i - 1].segment > longest) {
            longest = all[i].segment - all[i - 1].segment;
            first = i;
        }
    }
    return first;
}

static void list_rows(Obstacles *obstacles)
{
    guint count = obstacles->all->len, first = after_longest_gap(obstacles);
    obstacles->rows = g_new0(ObstacleRow, count + 1);
    obstacles->by_segment = g_new0(const ObstacleRow *, obstacles->lap->n_segments);
    for (guint i = 0; i < count; i++) {
        const Obstacle *obstacle = &g_array_index(obstacles->all, Obstacle, (first + i) % count);
        if (!obstacles->by_segment[obstacle->segment]) {
            obstacles->rows[obstacles->n_rows] = (ObstacleRow){obstacle->segment, obstacle, NULL};
            obstacles->by_segment[obstacle->segment] = &obstacles->rows[obstacles->n_rows++];
        }
        obstacles->rows[obstacles->n_rows - 1].end = obstacle + 1;
    }
}

Obstacles *obstacles_new(const GuidedRoad *road, const Guide *guides, const SceneryItem *items,
                         const Theme *theme)
{
    Obstacles *obstacles = g_new0(Obstacles, 1);
    obstacles->lap = road->lap;
    obstacles->all = g_array_new(FALSE, FALSE, sizeof(Obstacle));
    list_obstacles(obstacles, road, guides, items, theme);
    list_rows(obstacles);
    return obstacles;
}

void obstacles_free(Obstacles *obstacles)
{
    g_array_unref(obstacles->all);
    g_free(obstacles->rows);
    g_free((void *)obstacles->by_segment);
    g_free(obstacles);
}

const ObstacleRow *obstacles_at(const Obstacles *obstacles, int place)
{
    int segment = segment_driven(obstacles->lap, place);
    return segment < 0 ? NULL : obstacles->by_segment[segment];
}

int obstacles_room(const Obstacles *obstacles, guint segment)
{
    return (int)(obstacles->lap->segments[segment].width / 2) - THING_REACH;
}

void obstacles_list_ramps(const Obstacles *obstacles, guint segment, gboolean held_up,
                          GPtrArray *ramps)
{
    g_ptr_array_set_size(ramps, 0);
    for (guint back = 1; back < LONGEST_FLIGHT; back++) {
        const ObstacleRow *row = obstacles_at(obstacles, (int)segment - (int)back);
        for (const Obstacle *each = row ? row->first : NULL; row && each < row->end; each++) {
            if (back < (held_up ? each->short_flight : each->flight))
                g_ptr_array_add(ramps, (gpointer)each);
        }
    }
}

gboolean ramps_touch(const GPtrArray *ramps, int x)
{
    for (guint i = 0; i < ramps->len; i++) {
        if (obstacle_touches(ramps->pdata[i], x))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_passable(const ObstacleRow *row, const GPtrArray *ramps, int x)
{
    for (const Obstacle *each = row->first; each < row->end; each++) {
        if (each->effect == KIND_SOLID && obstacle_touches(each, x))
            return ramps_touch(ramps, x);
    }
    return TRUE;
}

/* `strays` has how far each place is from one where a car could pass the row before. */
static gboolean pass_row(const Obstacles *obstacles, const ObstacleRow *row, GPtrArray *ramps,
                         int reach, int *strays)
{
    obstacles_list_ramps(obstacles, row->segment, FALSE, ramps);
    int room = obstacles_room(obstacles, row->segment), stray = G_MAXINT16;
    gboolean is_passed = FALSE;
    for (int i = 0; i < FINE_PLACES; i++) {
        int x = i * FINE_STEP - THING_MOST_X;
        gboolean passes = strays[i] <= reach && ABS(x) <= room && is_passable(row, ramps, x);
        is_passed |= passes;
        strays[i] = stray = passes ? 0 : stray + FINE_STEP;
    }
    for (int i = FINE_PLACES - 1; i-- > 0;)
        strays[i] = MIN(strays[i], strays[i + 1] + FINE_STEP);
    return is_passed;
}

static gint compare_segments(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint *)a - (int)*(const guint *)b;
}

GArray *obstacles_find_blocked(const Obstacles *obstacles)
{
    GArray *blocked = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GPtrArray) ramps = g_ptr_array_new();
    int strays[FINE_PLACES] = {0};
    for (guint i = 0; i < obstacles->n_rows; i++) {
        const ObstacleRow *row = &obstacles->rows[i];
        guint distance = i ? obstacles_distance(obstacles, row[-1].segment, row->segment) : 0;
        if (pass_row(obstacles, row, ramps, (int)distance * SIDEWAYS_A_SEGMENT, strays))
            continue;
        g_array_append_val(blocked, row->segment);
        memset(strays, 0, sizeof strays);
    }
    g_array_sort(blocked, compare_segments);
    return blocked;
}
