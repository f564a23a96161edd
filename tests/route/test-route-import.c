/* From a file, through the command, to a race on the emulated Next. */
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/route/made-route.h"

#include <glib/gstdio.h>
#include <string.h>

#define SECOND 50

static char *folder, *track_path;

/* Gives the exit status, and asserts that what the command printed holds `expected`. */
static int import(const MadeRoute *made, const char *name, const char *options,
                  const char *expected)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    FILE *file = fopen(path, "w");
    made_route_write(made, file);
    fclose(file);
    g_auto(GStrv) words = g_strsplit(options, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, g_test_get_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL),
                            "import", path, "-o", track_path, NULL);
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autofree char *out = NULL, *errors = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, arguments, NULL, 0, NULL, NULL, &out, &errors, &status, NULL));
    g_unlink(path);
    g_test_message("%s%s", out, errors);
    g_assert_nonnull(strstr(status ? errors : out, expected));
    g_autoptr(GError) error = NULL;
    return g_spawn_check_wait_status(status, &error) ? 0 : error->code;
}

static Track *take_track(void)
{
    Track *track = track_load(track_path, NULL);
    g_assert_nonnull(track);
    g_unlink(track_path);
    return track;
}

static void test_options(void)
{
    const MadeRoute made = {shape_eight, 100, .format = MADE_GPX};
    g_assert_cmpint(import(&made, "a.gpx", "--segments 63", "from 64 to 8192"), ==, 2);
    g_assert_cmpint(import(&made, "a.gpx", "--units miles", "lat-lon"), ==, 2);
    g_assert_cmpint(import(&made, "a.gpx", "--theme dessert", "\"desert\""), ==, 2);
    g_assert_cmpint(import(&made, "a.gpx", "--circuit --stage", "not both"), ==, 2);
    g_assert_cmpint(import(&made, "a.gpx", "--line 2", "a.gpx: there is no line 2"), ==, 1);
    g_assert_cmpint(import(&made, "a.geojson", "", "a.geojson: line 1: expected"), ==, 1);
    g_assert_cmpint(import(&made, "a.gpx", "--elevation none", "a.gpx is not CSV"), ==, 2);
    g_assert_false(g_file_test(track_path, G_FILE_TEST_EXISTS));

    g_assert_cmpint(import(&made, "no-suffix",
                           "--stage --segments 400 --scenery 0 --theme Desert --name Café",
                           "stage of 400 segments"),
                    ==, 0);
    g_autoptr(Track) track = take_track();
    g_assert_cmpstr(track->name, ==, "Café");
    g_assert_cmpstr(track->theme, ==, "desert");
    g_assert_cmpuint(track_n_objects(track), ==, 0);
}

static void test_columns(void)
{
    const MadeRoute made = {shape_circuit, 100, .format = MADE_CSV};
    g_assert_cmpint(import(&made, "a.csv", "--elevation up", "no column \"up\""), ==, 1);
    g_assert_cmpint(import(&made, "a.csv",
                           "--segments 64 --latitude X --longitude 2 --elevation none",
                           "columns: x from 2 \"y\", y from 1 \"x\"\n"),
                    ==, 0);
    g_autoptr(Track) track = take_track();
    g_assert_cmpfloat(track_section(track, 0)->grade, ==, 0);
}

static void test_circuit_passes_the_check(void)
{
    const MadeRoute made = {shape_circuit, 300, .format = MADE_GEOJSON};
    g_assert_cmpint(import(&made, "old_mill.GeoJSON", "--segments 500", "net turn: 360"), ==, 0);
    g_autoptr(Track) track = take_track();
    g_assert_cmpstr(track->name, ==, "Old mill");
    g_assert_cmpint(track->rivals, >, 0);
    g_assert_cmpuint(track_n_objects(track), >, 50);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    g_assert_cmpuint(check->problems->len, ==, 0);
}

static void test_autopilot_beats_the_clock(void)
{
    const MadeRoute made = {shape_pass, .n_points = 300};
    g_assert_cmpint(import(&made, "pass.csv", "--segments 700", "clamped: "), ==, 0);
    g_autoptr(Track) track = take_track();
    g_autoptr(Game) game = game_of_track(track, &(GameOptions){.autopilot = TRUE});
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    const Control *control = racer_control(machine);
    for (int frame = 0; frame < 200 * SECOND && control->state != STATE_FINISHED; frame++) {
        next_machine_run_frame(machine);
        g_assert_cmpuint(control->state, !=, STATE_TIME_UP);
    }
    g_test_message("%u ticks, %u left", control->ticks, control->time_left);
    g_assert_cmpuint(control->state, ==, STATE_FINISHED);
    g_assert_cmpuint(control->time_left, <, control->ticks / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    folder = g_dir_make_tmp("chicane-XXXXXX", NULL);
    track_path = g_build_filename(folder, "out.chicane", NULL);
    g_test_add_func("/route/import/options", test_options);
    g_test_add_func("/route/import/columns", test_columns);
    g_test_add_func("/route/import/circuit-passes-the-check", test_circuit_passes_the_check);
    g_test_add_func("/route/import/autopilot-beats-the-clock", test_autopilot_beats_the_clock);
    int status = g_test_run();
    g_rmdir(folder);
    return status;
}
