/* Drafts from a seed and sliders. With -m slow, many more are tried. */
#include "engine/track/close-loop.h"
#include "export/generator/generate.h"
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/scratch.h"

#include <math.h>

#define GRID_SEGMENTS 14

/* Its ends as often as not. */
static guint any_slider(GRand *dice)
{
    int value = g_rand_int_range(dice, -50, 150);
    return CLAMP(value, 0, RECIPE_MAX_SLIDER);
}

static Recipe any_recipe(guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Recipe recipe = {.seed = seed, .theme = theme_stock_names()[seed % 4]};
    guint longest = seed % 5 ? 1100 : seed % 10 ? 3000 : RECIPE_MAX_LENGTH;
    recipe.length = (guint)slider_mix(any_slider(dice), RECIPE_MIN_LENGTH, longest);
    recipe.bends = any_slider(dice);
    recipe.hills = any_slider(dice);
    recipe.scenery = any_slider(dice);
    recipe.difficulty = any_slider(dice);
    return recipe;
}

static Track *draft(const Recipe *recipe)
{
    return track_generate(recipe, stock_theme(recipe->theme));
}

static Lap *saved_lap(const Recipe *recipe)
{
    g_autoptr(Track) track = track_generate_road(recipe);
    g_autofree char *text = track_to_text(track);
    g_autoptr(Track) saved = track_of_json(text);
    g_assert_true(track_equal(track, saved));
    return lap_compile(saved, NULL);
}

static double narrowest_gap(const Lap *lap)
{
    double gap = INFINITY;
    for (guint i = 0; i < lap->n_segments; i += 3)
        for (guint j = i + 40; j < lap->n_segments && j + 40 < lap->n_segments + i; j += 3)
            gap = fmin(gap, hypot(lap->segments[i].x - lap->segments[j].x,
                                  lap->segments[i].y - lap->segments[j].y));
    return gap;
}

static void test_any_recipe_gives_a_circuit(void)
{
    guint n_tracks = g_test_slow() ? 5000 : 100, n_left_handed = 0;
    for (guint32 seed = 0; seed < n_tracks; seed++) {
        Recipe recipe = any_recipe(seed);
        g_autoptr(Lap) lap = saved_lap(&recipe);
        g_assert_cmpuint(lap->n_segments, ==, recipe.length);
        g_assert_true(lap_is_closed(lap));
        g_assert_cmpfloat(narrowest_gap(lap), >, 15 * LAP_SEGMENT_LENGTH);
        const LapSegment *grid = &lap->segments[lap->n_segments - GRID_SEGMENTS];
        for (guint i = 0; i < GRID_SEGMENTS; i++) {
            g_assert_cmpfloat(grid[i].curve, ==, 0);
            g_assert_cmpfloat(grid[i].width, ==, TRACK_MAX_LANES * LAP_LANE_WIDTH);
            g_assert_cmpfloat_with_epsilon(grid[i].height, 0, 1);
        }
        n_left_handed += grid->heading < 0;
    }
    g_assert_cmpfloat_with_epsilon((double)n_left_handed / n_tracks, 0.5, 0.15);
}

static void assert_passes_check(Recipe recipe)
{
    g_autoptr(Track) track = draft(&recipe);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    g_test_message("seed %u", recipe.seed);
    g_assert_cmpstr(game_lap(game)->objects->kind, ==, "gantry");
    g_assert_cmpuint(check->problems->len, ==, 0);
    g_assert_false(check->needs_2mb);
}

static void test_passes_check(void)
{
    assert_passes_check((Recipe){1, 1500, 100, 100, 100, 100, "coast"});
    assert_passes_check((Recipe){2, RECIPE_MIN_LENGTH, 100, 100, 100, 100, "alpine"});
    assert_passes_check((Recipe){3, RECIPE_MIN_LENGTH, 0, 0, 0, 0, "desert"});
    for (guint32 seed = 0; g_test_slow() && seed < 40; seed++)
        assert_passes_check(any_recipe(seed));
}

typedef struct {
    double n_bends, steepest, n_objects, mean_curve, n_narrow, skill;
} Traits;

static Traits traits_of(const Recipe *recipe, gboolean dressed)
{
    g_autoptr(Track) track = dressed ? draft(recipe) : track_generate_road(recipe);
    Traits traits = {.n_objects = track_n_objects(track), .skill = track->skill};
    for (guint i = 0; i < track->sections->len; i++) {
        const Section *section = track_section(track, i);
        traits.n_bends += section->curve != 0;
        traits.mean_curve += fabs(section->curve);
        traits.steepest = fmax(traits.steepest, fabs(section->grade));
        traits.n_narrow += section->lanes == TRACK_MIN_LANES ? section->length : 0;
    }
    traits.mean_curve /= traits.n_bends;
    return traits;
}

static void assert_rises(guint32 seed, glong slider, glong trait, guint step)
{
    Recipe recipe = default_recipe;
    recipe.seed = seed;
    double before = -1;
    for (guint value = 0; value <= RECIPE_MAX_SLIDER; value += step) {
        G_STRUCT_MEMBER(guint, &recipe, slider) = value;
        Traits traits = traits_of(&recipe, slider == G_STRUCT_OFFSET(Recipe, scenery));
        g_assert_cmpfloat(G_STRUCT_MEMBER(double, &traits, trait), >, before);
        before = G_STRUCT_MEMBER(double, &traits, trait);
    }
}

#define ASSERT_RISES(seed, slider, trait, step)                                                    \
    assert_rises(seed, G_STRUCT_OFFSET(Recipe, slider), G_STRUCT_OFFSET(Traits, trait), step)

static void test_each_slider_tells(void)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        ASSERT_RISES(seed, bends, n_bends, 10);
        ASSERT_RISES(seed, hills, steepest, 10);
        if (seed < 2)
            ASSERT_RISES(seed, scenery, n_objects, 25);
        ASSERT_RISES(seed, difficulty, skill, 10);
        ASSERT_RISES(seed, difficulty, mean_curve, 50);
        ASSERT_RISES(seed, difficulty, n_narrow, 50);
    }
}

static void test_hills_and_scenery_leave_the_plan(void)
{
    for (guint32 seed = 0; seed < 20; seed++) {
        Recipe recipe = any_recipe(seed);
        g_autoptr(Lap) before = saved_lap(&recipe);
        recipe.hills = (recipe.hills + 37) % RECIPE_MAX_SLIDER;
        recipe.scenery = (recipe.scenery + 37) % RECIPE_MAX_SLIDER;
        recipe.theme = theme_stock_names()[(seed + 1) % 4];
        g_autoptr(Lap) after = saved_lap(&recipe);
        for (guint i = 0; i < before->n_segments; i++)
            g_assert_cmpfloat(before->segments[i].curve, ==, after->segments[i].curve);
    }
}

/* The sum changes only when the generator is meant to. Scenery also follows the racer's costs. */
static void test_same_road_on_every_machine(void)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (guint32 seed = 0; seed < 20; seed++) {
        Recipe recipe = any_recipe(seed);
        recipe.theme = theme_stock_names()[seed % 3]; /* so that a new theme leaves the sum alone */
        g_autoptr(Track) track = track_generate_road(&recipe);
        g_autofree char *text = track_to_text(track);
        g_checksum_update(sum, (const guchar *)text, -1);
    }
    g_assert_cmpstr(g_checksum_get_string(sum), ==, "065991538794540510e5b26ba92e0642");
}

/* Returns the exit status. */
static int run_command(const char *options, const char *path, const char *complaint)
{
    g_autofree char *program =
        g_shell_quote(g_test_get_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL));
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *command = g_strdup_printf("%s generate %s -o %s", program, options, quoted);
    g_autofree char *out = NULL, *errors = NULL;
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, &out, &errors, &status, NULL));
    g_assert_nonnull(strstr(errors, complaint));
    return g_spawn_check_wait_status(status, &error) ? 0 : error->code;
}

static void test_command(void)
{
    const char *path = scratch_path("draft.chicane");
    g_assert_cmpint(run_command("--length 199", path, "from 200 to 8192"), ==, 2);
    g_assert_cmpint(run_command("--hills 101", path, "--hills"), ==, 2);
    g_assert_cmpint(run_command("--theme moon", path, "alpine"), ==, 2);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    g_assert_cmpint(run_command("--seed 4294967295 --length 300 --bends 1 --hills 2 --scenery 3 "
                                "--difficulty 4 --theme Desert --name Mine",
                                path, ""),
                    ==, 0);
    g_autoptr(Track) written = track_load(path, NULL);
    g_autoptr(Track) expected = draft(&(Recipe){G_MAXUINT32, 300, 1, 2, 3, 4, "desert"});
    g_free(expected->name);
    expected->name = g_strdup("Mine");
    g_assert_true(track_equal(written, expected));
}

static void test_command_with_own_theme(void)
{
    g_assert_cmpint(g_mkdir_with_parents(scratch_path("art/coast"), 0700), ==, 0);
    g_assert_cmpint(g_mkdir_with_parents(scratch_path("tracks"), 0700), ==, 0);
    const char *file = scratch_write(
        "art/coast/theme.json", "{\"extends\": \"desert\", \"places\": {\"first\": [\"Own\"]}}");
    g_autofree char *folder = g_shell_quote(scratch_path("art/coast"));
    g_autofree char *options = g_strconcat("--length 300 --theme ", folder, NULL);
    g_assert_cmpint(run_command(options, file, "theme.json"), ==, 1);

    static const char *const names[][2] = {{"tracks/a.chicane", "../art/coast"},
                                           {"art/a.chicane", "./coast"},
                                           {"art/coast/a.chicane", "./"}};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_cmpint(run_command(options, scratch_path(names[i][0]), ""), ==, 0);
        g_autoptr(Track) track = track_load(scratch_path(names[i][0]), NULL);
        g_assert_cmpstr(track->theme, ==, names[i][1]);
        g_assert_true(g_str_has_prefix(track->name, "Own "));
        g_assert_cmpuint(track_n_objects(track), >, 30);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generate/any-recipe-gives-a-circuit", test_any_recipe_gives_a_circuit);
    g_test_add_func("/generate/each-slider-tells", test_each_slider_tells);
    g_test_add_func("/generate/hills-and-scenery-leave-the-plan",
                    test_hills_and_scenery_leave_the_plan);
    g_test_add_func("/generate/command", test_command);
    g_test_add_func("/generate/command-with-own-theme", test_command_with_own_theme);
    g_test_add_func("/generate/passes-check", test_passes_check);
    g_test_add_func("/generate/same-road-on-every-machine", test_same_road_on_every_machine);
    int status = g_test_run();
    scratch_remove();
    return status;
}
