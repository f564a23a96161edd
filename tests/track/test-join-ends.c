#include "engine/track/close-loop.h"
#include "engine/track/crossings.h"
#include "engine/track/join-ends.h"
#include "engine/track/section-ops.h"
#include "export/generator/generate.h"
#include "tests/track/drawn-track.h"
#include "tests/track/random-track.h"

#include <math.h>

#define SEEDS (g_test_thorough() ? 200 : 16)

static Joining join(Track *track)
{
    g_autoptr(Track) before = track_copy(track);
    g_autoptr(GError) error = NULL;
    Joining joining;
    track_join_ends(track, &joining, &error);
    g_assert_no_error(error);
    g_autoptr(Lap) lap = lap_compile(track, &error);
    g_assert_no_error(error);
    g_assert_true(lap_is_closed(lap));
    g_assert_cmpuint(track->sections->len, ==, before->sections->len + joining.n_added);
    for (guint i = 0; i < before->sections->len; i++) {
        double was = section_turn(track_section(before, i)),
               is = section_turn(track_section(track, i));
        g_assert_cmpfloat(fabs(is - was), <=,
                          joining.reshapes ? joining.largest_turn : JOIN_SLIGHT_TURN);
        g_assert_true(fabs(was) <= 10 || was * is > 0);
    }
    return joining;
}

static void test_any_road(void)
{
    int n_unharmed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track =
            seed % 4 ? drawn_road(rand, g_rand_int_range(rand, 64, 900)) : random_track(seed);
        Joining joining = join(track);
        g_assert_cmpfloat(joining.largest_turn, <, 26);
        n_unharmed += joining.largest_turn <= JOIN_SLIGHT_TURN;
    }
    g_test_message("%d unharmed", n_unharmed);
    g_assert_cmpint(n_unharmed, >=, SEEDS * 2 / 3);
}

static void test_small_gap_adds_nothing(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track = drawn_loop(rand, 700);
        track_section(track, 2)->length += 2;
        Joining joining = join(track);
        g_assert_cmpuint(joining.n_added, ==, 0);
        g_assert_false(joining.reshapes);
    }
}

static void test_long_lap_keeps_its_shape(void)
{
    int n_joined = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Recipe recipe = default_recipe;
        recipe.seed = seed;
        recipe.length = 2000;
        g_autoptr(Track) track = track_generate_road(&recipe);
        g_array_set_size(track->sections, track->sections->len - 3);
        Joining joining = join(track);
        g_assert_true(joining.n_added ? joining.largest_turn == 0 : joining.reshapes);
        n_joined += joining.n_added > 0;
    }
    g_assert_cmpint(n_joined, >=, SEEDS * 9 / 10);
}

static guint count_crossings(const Track *track)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    Crossing crossings[LAP_MAX_CROSSINGS];
    return lap_find_crossings(lap, crossings);
}

static void test_hairpin_is_kept(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 150)->grade = 4;
    track_insert_section(track, 1, 60)->curve = 4;
    track_insert_section(track, 2, 60);
    track_insert_section(track, 3, 40)->curve = -2;
    Joining joining = join(track);
    g_assert_cmpuint(joining.n_added, >, 0);
    g_assert_cmpfloat(joining.largest_turn, <, 0.01);
    g_assert_cmpuint(count_crossings(track), ==, 0);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpfloat_with_epsilon(lap_rise(lap, 230), 0, 0.01);
}

static void test_says_why_not(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, TRACK_MAX_SEGMENTS - 100);
    g_autoptr(Track) before = track_copy(track);
    g_autoptr(GError) error = NULL;
    Joining joining;
    g_assert_false(track_join_ends(track, &joining, &error));
    g_assert_nonnull(strstr(error->message, "no room"));
    g_assert_true(track_equal(track, before));
}

static double side_of(const LapSegment *line, const LapSegment *point)
{
    return (line[1].x - line->x) * (point->y - line->y) -
           (line[1].y - line->y) * (point->x - line->x);
}

static void test_crossings_against_every_pair(void)
{
    guint n_seen = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track = drawn_road(rand, 900);
        g_autoptr(Lap) lap = lap_compile(track, NULL);
        Crossing found[LAP_MAX_CROSSINGS];
        guint n = lap_find_crossings(lap, found), n_pairs = 0;
        for (int i = 0; i < 899; i++) {
            for (int j = i + 2; j < 899; j++) {
                const LapSegment *a = &lap->segments[i], *b = &lap->segments[j];
                if (j - i < 8 || fabs(a->x - b->x) + fabs(a->y - b->y) > 4 * LAP_SEGMENT_LENGTH ||
                    side_of(a, b) * side_of(a, b + 1) > 0 || side_of(b, a) * side_of(b, a + 1) > 0)
                    continue;
                gboolean is_marked = FALSE;
                for (guint k = 0; k < n; k++)
                    is_marked |=
                        abs((int)found[k].first - i) < 8 && abs((int)found[k].second - j) < 8;
                g_assert_true(is_marked);
                n_pairs++;
            }
        }
        for (guint k = 0; k < n; k++)
            n_pairs += found[k].second == 899;
        g_assert_cmpuint(n, <=, n_pairs);
        n_seen += n;
    }
    g_assert_cmpuint(n_seen, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/join-ends/any-road", test_any_road);
    g_test_add_func("/join-ends/small-gap-adds-nothing", test_small_gap_adds_nothing);
    g_test_add_func("/join-ends/long-lap-keeps-its-shape", test_long_lap_keeps_its_shape);
    g_test_add_func("/join-ends/hairpin-is-kept", test_hairpin_is_kept);
    g_test_add_func("/join-ends/says-why-not", test_says_why_not);
    g_test_add_func("/join-ends/crossings-against-every-pair", test_crossings_against_every_pair);
    return g_test_run();
}
