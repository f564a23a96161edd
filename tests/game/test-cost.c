/* The racer's budgets, in emulated cycles, which are exact. */
#include "export/game/check.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

static void test_shipped_track(gconstpointer path)
{
    g_autoptr(Track) track = track_load(path, NULL);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_assert_cmpuint(game_lap(game)->n_segments, >=, 700);
    g_assert_false(game_needs_2mb(game));
    /* The first has the most movement between frames, and the second the shortest frame. */
    const NextTiming timings[] = {NEXT_TIMING_PENTAGON, NEXT_TIMING_HDMI_60};
    for (guint i = 0; i < G_N_ELEMENTS(timings); i++) {
        g_autoptr(Check) check = check_lap(game, timings[i], NULL);
        g_assert_cmpuint(check->problems->len, ==, 0);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).median, <=, 170000);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).worst, <=, 230000);
        g_assert_cmpuint(check_cost(check, CHECK_PHASE(MARK_SPRITES)).worst, <=, 130000);
        g_assert_cmpuint(check_cost(check, CHECK_EVERYTHING).worst, <=, 449592);
    }
}

static void test_random_tracks(void)
{
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).worst, <=, 300000);
        g_assert_cmpuint(check->dropped_frames, ==, 0);
        g_assert_cmpuint(check->sprite_overflows, ==, 0);
    }
}

static void test_dropped_frames_are_placed(void)
{
    const GameOptions slow = {.without = 1 << WITHOUT_CACHE_BIT | 1 << WITHOUT_LOOK_UP_BIT |
                                         1 << WITHOUT_DOUBLING_BIT};
    g_autoptr(Game) game =
        game_of_json("{'chicane': 1, 'sections': [{'length': 100},"
                     "{'length': 60, 'grade': -25}, {'length': 60, 'grade': 25}]}",
                     &slow);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->dropped_frames, >, 0);
    g_assert_cmpuint(check_cost(check, CHECK_EVERYTHING).worst, >, 449592);
    guint dropped = 0;
    for (guint i = 0; i < check->problems->len; i++) {
        const Problem *problem = &g_array_index(check->problems, Problem, i);
        g_assert_cmpint(problem->kind, ==, PROBLEM_DROPPED_FRAMES);
        g_assert_cmpuint(problem->section, ==, game_lap(game)->segments[problem->segment].section);
        dropped += problem->count;
    }
    g_assert_cmpuint(dropped, ==, check->dropped_frames);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GPtrArray) paths = shipped_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_strconcat("/cost/shipped", strrchr(paths->pdata[i], '/'), NULL);
        g_test_add_data_func(name, paths->pdata[i], test_shipped_track);
    }
    g_test_add_func("/cost/random-tracks", test_random_tracks);
    g_test_add_func("/cost/dropped-frames", test_dropped_frames_are_placed);
    return g_test_run();
}
