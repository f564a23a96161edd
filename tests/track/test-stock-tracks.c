/* What a race expects of every shipped track. */
#include "engine/track/lap.h"
#include "tests/game/harness.h"

#include <string.h>

#define GRID_SEGMENTS 14

static gboolean has_object(const Lap *lap, const char *kind, guint segment)
{
    for (guint i = 0; i < lap->n_objects; i++)
        if (lap->objects[i].segment == segment && g_str_equal(lap->objects[i].kind, kind))
            return TRUE;
    return FALSE;
}

static void test_track(gconstpointer path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpint(track->rivals, >, 0);
    const LapSegment *grid = &lap->segments[lap->n_segments - GRID_SEGMENTS];
    for (guint i = 1; i < GRID_SEGMENTS; i++) {
        g_assert_cmpfloat(grid[i].heading, ==, grid[0].heading);
        g_assert_cmpfloat(grid[i].width, ==, TRACK_MAX_LANES * LAP_LANE_WIDTH);
        g_assert_cmpfloat_with_epsilon(grid[i].height, grid[0].height, 1);
    }
    for (guint i = 0; i < lap->n_segments; i++)
        g_assert_true(!lap->segments[i].checkpoint || has_object(lap, "arch", i));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GPtrArray) paths = shipped_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_strconcat("/stock-tracks", strrchr(paths->pdata[i], '/'), NULL);
        g_test_add_data_func(name, paths->pdata[i], test_track);
    }
    return g_test_run();
}
