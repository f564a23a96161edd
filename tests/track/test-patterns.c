/* Whatever is laid on the road in bulk leaves a way through. */
#include "engine/track/lap.h"
#include "engine/track/patterns.h"
#include "tests/track/random-track.h"

#define SEEDS 40
#define CAR_WIDTH 150
#define CONE_WIDTH 80
#define BARRIER_WIDTH 230
#define CAR_LENGTH 2 /* segments, generously */

static gboolean is_clear(const Lap *lap, guint segment, int x)
{
    for (const LapObject *o = lap->objects; o < lap->objects + lap->n_objects; o++) {
        int width = g_str_equal(o->kind, CONE_KIND) ? CONE_WIDTH : BARRIER_WIDTH;
        if (o->on_road && ABS((int)o->segment - (int)segment) <= CAR_LENGTH &&
            ABS(o->x - x) < (width + CAR_WIDTH) / 2)
            return FALSE;
    }
    return TRUE;
}

/* Returns how many objects stand on the road. */
static guint assert_way_through(const Track *track, Stretch stretch)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    guint count = 0;
    for (guint i = 0; i < lap->n_objects; i++) {
        const LapObject *object = &lap->objects[i];
        if (!object->on_road)
            continue;
        count++;
        g_assert_cmpuint(object->segment - stretch.start, <, stretch.length);
        int outer = lap_nearest_lane(lap, object->segment, TRACK_MAX_ROAD_X);
        g_assert_true(is_clear(lap, object->segment, outer) ||
                      is_clear(lap, object->segment, -outer));
    }
    return count;
}

static void test_patterns(void)
{
    static const RoadPattern patterns[] = {pattern_slalom, pattern_roadworks};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        guint n_beside = track_n_objects(track);
        Stretch stretch = {seed % 7, MIN(PATTERN_SHORTEST + 3 * seed, track_n_segments(track) - 7)};
        /* Each is laid over the last. */
        for (guint i = 0; i < 4; i++) {
            patterns[i % 2](track, stretch, i / 2 == i % 2 ? SIDE_LEFT : SIDE_RIGHT);
            guint n_on_road = assert_way_through(track, stretch);
            g_assert_cmpuint(n_on_road, >=, 6);
            g_assert_cmpuint(track_n_objects(track), ==, n_beside + n_on_road);
        }
    }
}

static void test_scatter(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 200)->lanes = TRACK_MIN_LANES;
    const Stretch stretch = {10, 150};
    for (guint32 seed = 0; seed < 5; seed++)
        planting_scatter(track, stretch, planting_object(BARRIER_KIND, SIDE_ROAD, 0), 100, seed);
    g_assert_cmpuint(track_n_objects(track), ==, 25);
    const Section *section = track_section(track, 0);
    for (guint i = 1; i < section->placements->len; i++) {
        const Placement *placement = section_placement(section, i);
        g_assert_cmpint(placement->side, ==, SIDE_ROAD);
        g_assert_cmpint(placement->x % (int)LAP_LANE_WIDTH, ==, 0);
        g_assert_cmpint(placement->at - placement[-1].at, >, 2 * CAR_LENGTH);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/patterns/way-through", test_patterns);
    g_test_add_func("/patterns/scatter", test_scatter);
    return g_test_run();
}
