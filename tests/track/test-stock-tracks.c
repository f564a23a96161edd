/* What a race expects of every shipped track, and the game that they make. */
#include "engine/track/close-loop.h"
#include "export/art/theme-ground.h"
#include "export/game/project.h"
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

static void assert_only_boats_float(const Lap *lap, const Theme *theme)
{
    for (const LapObject *object = lap->objects; object < lap->objects + lap->n_objects; object++) {
        if (object->on_road ||
            g_strv_contains((const char *[]){"railing", "arch", "gantry", NULL}, object->kind))
            continue;
        const Surroundings *around = &lap->segments[object->segment].surroundings;
        guint ground = 0;
        g_assert_true(
            theme_find_ground(theme, object->left ? around->left : around->right, &ground, NULL));
        g_assert_cmpint(theme_ground(theme, ground).type == GROUND_WATER, ==,
                        g_strv_contains((const char *[]){"boat", "buoy", NULL}, object->kind));
    }
}

static void test_track(gconstpointer path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpint(track->rivals, >, 0);
    g_assert_true(lap->stage || lap_is_closed(lap));
    assert_only_boats_float(lap, stock_theme(track->theme));
    const LapSegment *grid = &lap->segments[lap->n_segments - GRID_SEGMENTS];
    for (guint i = 1; i < GRID_SEGMENTS && !lap->stage; i++) {
        g_assert_cmpfloat(grid[i].heading, ==, grid[0].heading);
        g_assert_cmpfloat(grid[i].width, ==, TRACK_MAX_LANES * LAP_LANE_WIDTH);
        g_assert_cmpfloat_with_epsilon(grid[i].height, grid[0].height, 1);
    }
    for (guint i = 0; i < lap->n_segments; i++)
        g_assert_true(!lap->segments[i].checkpoint || has_object(lap, "arch", i));
}

static void test_game(gconstpointer tracks)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "tracks", NULL);
    g_autofree char *path = g_build_filename(folder, "sundown-tour.chicane-game", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = game_file_load(path, &error);
    g_assert_no_error(error);
    g_autoptr(Project) project = project_load(file, folder, theme_load, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) warnings = project_warnings(project);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_autoptr(GPtrArray) inputs = project_input_files(project);
    const GPtrArray *paths = tracks;
    for (guint i = 0; i < paths->len; i++)
        g_assert_true(g_ptr_array_find_with_equal_func(inputs, paths->pdata[i], g_str_equal, NULL));

    g_autoptr(Game) game = project_build(project, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.ram = NEXT_RAM_2MB});
    /* Space leads through the title, the menu, the cars and the tunes to the grid. */
    for (guint frame = 0; racer_control(machine)->state != STATE_COUNTDOWN; frame++) {
        g_assert_cmpuint(frame, <, 500);
        next_machine_set_keys(machine, frame / 10 % 2 ? keys_of("space") : 0);
        next_machine_run_frame(machine);
    }
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GPtrArray) paths = shipped_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = g_strconcat("/stock-tracks", strrchr(paths->pdata[i], '/'), NULL);
        g_test_add_data_func(name, paths->pdata[i], test_track);
    }
    g_test_add_data_func("/stock-tracks/game", paths, test_game);
    return g_test_run();
}
