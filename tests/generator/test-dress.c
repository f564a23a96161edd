/* Scenery for whole tracks. */
#include "engine/track/generator/countryside.h"
#include "engine/track/generator/dress.h"
#include "export/game/play/check.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

static void assert_has_kind(const Countryside *countryside, const char *kind)
{
    g_autoptr(GError) error = NULL;
    guint index = 0;
    theme_find_kind(stock_theme(countryside->theme), kind, &index, &error);
    g_assert_no_error(error);
    g_assert_cmpint(countryside_species(countryside, kind)->bulk, >, 0);
}

static void test_kinds_exist(void)
{
    for (const char *const *theme = theme_stock_names(); *theme; theme++) {
        const Countryside *countryside = countryside_find(*theme);
        g_assert_nonnull(countryside);
        for (const Species *species = countryside->species; species->kind; species++)
            assert_has_kind(countryside, species->kind);
        assert_has_kind(countryside, countryside->emblem);
        for (guint i = 0; i < countryside->n_districts; i++) {
            const District *district = &countryside->districts[i];
            if (district->landmark)
                assert_has_kind(countryside, district->landmark);
            for (guint j = 0; j < DISTRICT_MAX_ROWS && district->rows[j].kind; j++)
                assert_has_kind(countryside, district->rows[j].kind);
        }
    }
}

static void test_any_track_stays_valid(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_free(track->theme);
        track->theme = g_strdup(countrysides[seed % 3].theme);
        track_dress(track, seed, (int)seed % (DRESS_MAX_DENSITY + 1));
        g_autoptr(GError) error = NULL;
        track_validate(track, &error);
        g_assert_no_error(error);
        g_autoptr(Track) again = track_copy(track);
        track_dress(again, seed, (int)seed % (DRESS_MAX_DENSITY + 1));
        g_assert_true(track_equal(track, again));
    }
}

static void test_bare_stage_is_marked(void)
{
    g_autoptr(Track) track =
        track_of_json("{\"chicane\": 1, \"stage\": {\"time\": 30}, \"sections\": [{\"length\": 60},"
                      "{\"length\": 40, \"curve\": 4}, {\"length\": 40, \"curve\": -1},"
                      "{\"length\": 60, \"checkpoint\": 9}]}");
    track_dress(track, 1, 0);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpuint(lap->n_objects, >, 6);
    const LapObject *finish = &lap->objects[lap->n_objects - 1], *checkpoint = finish - 1;
    g_assert_cmpstr(lap->objects->kind, ==, GANTRY_KIND);
    g_assert_cmpstr(checkpoint->kind, ==, ARCH_KIND);
    g_assert_cmpuint(checkpoint->segment, ==, 140);
    g_assert_cmpstr(finish->kind, ==, ARCH_KIND);
    g_assert_cmpuint(finish->segment, ==, 199);
    for (const LapObject *object = lap->objects + 1; object < checkpoint; object++) {
        g_assert_cmpstr(object->kind, ==, "chevron");
        g_assert_cmpuint(object->section, ==, 1);
        g_assert_true(object->left && !object->mirror);
    }
}

static void test_own_theme_is_left_alone(void)
{
    g_autoptr(Track) track =
        track_of_json("{\"chicane\": 1, \"theme\": \"moon\", \"sections\": [{\"length\": 99}]}");
    track_dress(track, 1, DRESS_MAX_DENSITY);
    g_assert_cmpuint(track_n_objects(track), ==, 0);
}

static void test_shipped_roads_pass_check(void)
{
    g_autoptr(GPtrArray) paths = shipped_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Track) track = track_load(paths->pdata[i], NULL);
        track_dress(track, i, DRESS_MAX_DENSITY);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
        g_assert_cmpuint(check->problems->len, ==, 0);
        g_assert_false(check->needs_2mb);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dress/kinds-exist", test_kinds_exist);
    g_test_add_func("/dress/any-track-stays-valid", test_any_track_stays_valid);
    g_test_add_func("/dress/bare-stage-is-marked", test_bare_stage_is_marked);
    g_test_add_func("/dress/own-theme-is-left-alone", test_own_theme_is_left_alone);
    g_test_add_func("/dress/shipped-roads-pass-check", test_shipped_roads_pass_check);
    return g_test_run();
}
