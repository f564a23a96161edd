/* A draft's surroundings, hazards and traffic. With -m thorough, many more are tried. */
#include "export/art/theme-effect.h"
#include "export/art/theme-ground.h"
#include "export/game/game-private.h"
#include "export/generator/dress.h"
#include "export/generator/generate.h"
#include "export/generator/road-things.h"
#include "export/generator/setting.h"
#include "export/generator/sight.h"
#include "export/play/check.h"
#include "tests/art/own-theme.h"
#include "tests/game/harness.h"
#include "tests/scratch.h"

#include <math.h>

#define N_SEEDS (g_test_thorough() ? 400U : 40U)
#define N_DRAFTS (g_test_thorough() ? 200U : 8U)

static Recipe any_recipe(guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Recipe recipe = {.seed = seed, .theme = theme_stock_names()[seed % 4]};
    recipe.length = g_rand_int_range(dice, RECIPE_MIN_LENGTH, seed % 16 == 15 ? 4000 : 1200);
    recipe.bends = g_rand_int_range(dice, 0, 101);
    recipe.hills = g_rand_int_range(dice, 0, 101);
    recipe.scenery = g_rand_int_range(dice, 1, 101);
    recipe.difficulty = g_rand_int_range(dice, 0, 101);
    return recipe;
}

/* Without objects, which take most of the time. */
static Track *bare_draft(const Recipe *recipe, const Theme *theme)
{
    Track *track = track_generate_road(recipe);
    setting_choose(track, theme, theme_landscape(theme), recipe->seed);
    return track;
}

static Lap *usual_lap(guint32 seed, const Theme *theme)
{
    Recipe recipe = default_recipe;
    recipe.seed = seed;
    g_autoptr(Track) track = bare_draft(&recipe, theme);
    return lap_compile(track, NULL);
}

static GroundType ground_at(const Lap *lap, const Theme *theme, guint segment, gboolean left)
{
    const Surroundings *place = &lap->segments[segment].surroundings;
    guint ground = 0;
    g_assert_true(theme_find_ground(theme, left ? place->left : place->right, &ground, NULL));
    return place->tunnel ? GROUND_WALL : theme_ground(theme, ground).type;
}

static gboolean is_bridge(const Lap *lap, const Theme *theme, guint segment)
{
    return ground_at(lap, theme, segment, TRUE) == GROUND_WATER &&
           ground_at(lap, theme, segment, FALSE) == GROUND_WATER;
}

static void test_the_road_stays_and_the_sea_keeps_outside(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        Recipe recipe = any_recipe(seed);
        const Theme *theme = stock_theme(recipe.theme);
        g_autoptr(Track) road = track_generate_road(&recipe), track = bare_draft(&recipe, theme);
        g_autoptr(Lap) before = lap_compile(road, NULL), lap = lap_compile(track, NULL);
        gboolean inside_is_left = lap->segments[lap->n_segments - 1].heading < 0;
        for (guint i = 0; i < lap->n_segments; i++) {
            g_assert_cmpfloat(lap->segments[i].curve, ==, before->segments[i].curve);
            g_assert_cmpfloat_with_epsilon(lap->segments[i].height, before->segments[i].height,
                                           1e-6);
            g_assert_cmpfloat(lap->segments[i].width, ==, before->segments[i].width);
            GroundType inside = ground_at(lap, theme, i, inside_is_left);
            g_assert_true(inside != GROUND_WATER || is_bridge(lap, theme, i));
            if (i <= 5 || i + GRID_SEGMENTS >= lap->n_segments) {
                g_assert_cmpint(inside, !=, GROUND_WALL);
                g_assert_cmpint(lap->segments[i].surroundings.paving, ==, PAVING_ASPHALT);
            }
        }
    }
}

typedef struct {
    double sum, count;
} Mean;

static void add_to(Mean *mean, gboolean counts, double value)
{
    mean->sum += counts ? value : 0;
    mean->count += counts;
}

static void test_tunnels_and_ice_lie_high_and_water_low(void)
{
    const Theme *theme = stock_theme("alpine");
    Mean water = {0}, tunnel = {0}, ice = {0};
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(Lap) lap = usual_lap(seed, theme);
        for (guint i = 0; i < lap->n_segments; i += 4) {
            double n_lower = 0;
            for (guint k = 0; k < lap->n_segments; k++)
                n_lower += lap->segments[k].height < lap->segments[i].height;
            double rank = n_lower / lap->n_segments;
            add_to(&water, ground_at(lap, theme, i, TRUE) == GROUND_WATER, rank);
            add_to(&tunnel, lap->segments[i].surroundings.tunnel, rank);
            add_to(&ice, lap->segments[i].surroundings.paving == PAVING_ICE, rank);
        }
    }
    g_assert_cmpfloat(water.sum / water.count, <, 0.45);
    g_assert_cmpfloat(tunnel.sum / tunnel.count, >, 0.7);
    g_assert_cmpfloat(ice.sum / ice.count, >, 0.55);
}

/* The share of a theme's drafts whose text has that in it. */
static double share_with(const Theme *theme, const char *words)
{
    double count = 0;
    Recipe recipe = default_recipe;
    for (recipe.seed = 0; recipe.seed < N_SEEDS; recipe.seed++) {
        g_autoptr(Track) track = bare_draft(&recipe, theme);
        g_autofree char *text = track_to_text(track);
        count += strstr(text, words) != NULL;
    }
    return count / N_SEEDS;
}

static void test_each_theme_is_a_place(void)
{
    g_assert_cmpfloat(share_with(stock_theme("coast"), "\"water\""), ==, 1);
    g_assert_cmpfloat(share_with(stock_theme("coast"), "\"ice\""), ==, 0);
    g_assert_cmpfloat(share_with(stock_theme("alpine"), "\"ice\""), >, 0.4);
    g_assert_cmpfloat(share_with(stock_theme("desert"), "\"dirt\""), >, 0.5);
    g_assert_cmpfloat(share_with(stock_theme("desert"), "\"rain\""), ==, 0);
    g_assert_cmpfloat(share_with(stock_theme("city"), "\"night\""), >, 0.6);
    g_assert_cmpfloat(share_with(stock_theme("city"), "\"river\""), >, 0.4);
    g_assert_cmpfloat_with_epsilon(share_with(stock_theme("coast"), "\"dusk\""), 0.35, 0.25);
}

static void test_a_theme_says_what_suits_it(void)
{
    g_autoptr(Theme) theme = theme_from(
        ON_COAST("'road': {'grass': '#ffffff'}, 'landscape': {'tunnel': 0, 'night': 100},"
                 "'grounds': {'floes': {'like': 'water', 'colours': '#92dbff'}}"));
    g_assert_cmpfloat(share_with(theme, "\"tunnel\""), ==, 0);
    g_assert_cmpfloat(share_with(theme, "\"night\""), ==, 1);
    g_assert_cmpfloat(share_with(theme, "\"floes\""), ==, 1);
    g_assert_cmpfloat(share_with(theme, "\"snow\""), >, 0.25);

    static const char *const faults[][2] = {
        {ON_COAST("'landscape': {'tunel': 5}"), "\"tunnel\""},
        {ON_COAST("'landscape': {'fog': 101}"), "landscape.fog"}};
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_theme(faults[i][0], &error));
        g_assert_nonnull(strstr(error->message, faults[i][1]));
    }
}

/* Returns how many objects are of that kind. */
static guint assert_objects_suit_grounds(const Lap *lap, const Theme *theme, const char *counted)
{
    guint count = 0;
    for (const LapObject *object = lap->objects; object < lap->objects + lap->n_objects; object++) {
        count += g_str_equal(object->kind, counted);
        if (object->on_road)
            continue;
        GroundType ground = ground_at(lap, theme, object->segment, object->left);
        g_assert_cmpint(ground, !=, GROUND_WALL);
        if (g_str_equal(object->kind, "railing"))
            g_assert_true(is_bridge(lap, theme, object->segment));
        else if (!g_str_equal(object->kind, "chevron"))
            g_assert_cmpint(ground == GROUND_WATER, ==, g_str_equal(object->kind, "boat"));
    }
    return count;
}

static void test_own_road_is_dressed_by_its_grounds(void)
{
    g_autoptr(Track) track =
        track_of_json("{\"chicane\": 2, \"sections\": [{\"length\": 120, \"objects\": [{\"kind\": "
                      "\"oil\", \"side\": \"road\", \"at\": 70},"
                      "{\"kind\": \"tree\", \"at\": 110, \"count\": 90}]},"
                      "{\"length\": 150, \"left\": \"water\", \"right\": \"sand\"},"
                      "{\"length\": 60, \"left\": \"water\", \"right\": \"water\"},"
                      "{\"length\": 150, \"left\": \"pavement\", \"right\": \"pavement\"},"
                      "{\"length\": 60, \"curve\": 4, \"tunnel\": true}, {\"length\": 90, "
                      "\"right\": \"wall\"}]}");
    Theme *theme = stock_theme("coast");
    track_dress(track, theme, 1, DRESS_DEFAULT_DENSITY);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpuint(assert_objects_suit_grounds(lap, theme, "oil"), ==, 1);
    g_assert_cmpuint(assert_objects_suit_grounds(lap, theme, "boat"), >, 3);
    g_assert_cmpuint(assert_objects_suit_grounds(lap, theme, "railing"), >, 20);
    g_assert_cmpuint(assert_objects_suit_grounds(lap, theme, "villa"), >, 5);
    for (const LapObject *object = lap->objects; object < lap->objects + lap->n_objects; object++) {
        GroundType ground = ground_at(lap, theme, object->segment, object->left);
        g_assert_true(ground == GROUND_PAVEMENT || !g_str_equal(object->kind, "villa"));
        g_assert_true(ground == GROUND_SAND || !g_str_equal(object->kind, "parasol"));
    }
}

static void test_crests_and_bends_cut_sight(void)
{
    g_autoptr(Track) track =
        track_of_json("{\"chicane\": 2, \"sections\": [{\"length\": 60}, {\"length\": 30, "
                      "\"grade\": 12, \"ease\": 0},"
                      "{\"length\": 30, \"grade\": -12, \"ease\": 0}, {\"length\": 60}, "
                      "{\"length\": 30, \"curve\": 4, \"ease\": 0}, {\"length\": 60}]}");
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpuint(sight_distance(lap, 80, 30), ==, 30);
    g_assert_cmpuint(sight_distance(lap, 96, 30), <, 12);
    g_assert_cmpuint(sight_distance(lap, 170, 30), ==, 30);
    g_assert_cmpuint(sight_distance(lap, 212, 30), <, 12);
}

static void assert_fair(const Lap *lap, const Theme *theme, const LapObject *thing, guint *counts)
{
    guint kind = 0, at = thing->segment;
    g_assert_true(theme_find_kind(theme, thing->kind, &kind, NULL));
    KindEffect effect = theme_kind_effect(theme, kind);
    counts[effect]++;
    g_assert_cmpuint(at, >=, 60);
    g_assert_cmpuint(at + GRID_SEGMENTS, <, lap->n_segments);
    g_assert_cmpfloat(ABS(thing->x), <, lap->segments[at].width / 2);
    g_assert_true(thing == lap->objects || thing[-1].segment < at);
    if (effect != KIND_NITRO) {
        g_assert_cmpuint(sight_distance(lap, at, 18), ==, 18);
        g_assert_false(lap->segments[at].surroundings.tunnel);
    }
    for (guint i = 0; (effect == KIND_JUMP || effect == KIND_NITRO) && i < 22; i++)
        g_assert_cmpfloat(fabs(lap->segments[at + i].curve), <=, 1);
    if (effect == KIND_JUMP) {
        g_assert_cmpint(thing[1].x, ==, thing->x);
        g_assert_cmpuint(thing[1].segment, <, at + 6);
    }
}

static void test_hazards_are_fair_and_follow_difficulty(void)
{
    guint counts[3][N_KIND_EFFECTS] = {{0}}, hazards[3];
    for (guint level = 0; level < 3; level++) {
        for (guint32 seed = 0; seed < N_SEEDS; seed++) {
            Recipe recipe = any_recipe(seed);
            const Theme *theme = stock_theme(recipe.theme);
            g_autoptr(Track) track = bare_draft(&recipe, theme);
            road_things_place(track, theme, seed, 50 * level, seed % 3 == 0);
            g_autoptr(Lap) lap = lap_compile(track, NULL);
            for (guint i = 0; i < lap->n_objects; i++)
                assert_fair(lap, theme, &lap->objects[i], counts[level]);
        }
        hazards[level] =
            counts[level][KIND_SOLID] + counts[level][KIND_SLIP] + counts[level][KIND_KNOCK];
        g_assert_cmpuint(counts[level][KIND_NITRO], >, N_SEEDS / 2);
    }
    g_assert_cmpuint(hazards[0], ==, 0);
    g_assert_cmpuint(hazards[1], >, N_SEEDS);
    g_assert_cmpuint(hazards[2], >, hazards[1]);
    g_assert_cmpuint(counts[1][KIND_JUMP], >, N_SEEDS / 3);
}

static void test_imported_stage_gets_clocks(void)
{
    g_autoptr(Track) track = track_of_json(
        "{\"chicane\": 2, \"stage\": {\"time\": 90}, \"sections\": [{\"length\": 1400}]}");
    track_dress_import(track, stock_theme("coast"), "coast", 10);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpuint(assert_objects_suit_grounds(lap, stock_theme("coast"), "clock"), ==, 3);
}

static void test_whole_drafts(void)
{
    for (guint32 seed = 0; seed < N_DRAFTS; seed++) {
        Recipe recipe = any_recipe(seed);
        Theme *theme = stock_theme(recipe.theme);
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = track_generate(&recipe, theme);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_assert_cmpuint(assert_objects_suit_grounds(game_lap(game), theme, "gantry"), ==, 1);
        g_assert_cmpuint(game->courses->blocked->len, ==, 0);
        g_assert_false(game_needs_2mb(game));
        for (guint i = 0; i < game_lap(game)->n_objects; i++)
            g_assert_false(check_object_is_late(game, i));
    }
}

static void test_traffic_follows_difficulty(void)
{
    g_autoptr(Theme) theme = theme_from(ON_COAST("'landscape': {'traffic': 100}"));
    Recipe recipe = {.length = RECIPE_MIN_LENGTH, .theme = "coast"};
    for (int before = -1; recipe.difficulty <= RECIPE_MAX_SLIDER; recipe.difficulty += 25) {
        g_autoptr(Track) track = track_generate(&recipe, theme);
        g_assert_cmpint(track->traffic, >, before);
        g_assert_cmpint(track->traffic == 0, ==, recipe.difficulty == 0);
        before = track->traffic;
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/draft-setting/the-road-stays-and-the-sea-keeps-outside",
                    test_the_road_stays_and_the_sea_keeps_outside);
    g_test_add_func("/draft-setting/tunnels-and-ice-lie-high-and-water-low",
                    test_tunnels_and_ice_lie_high_and_water_low);
    g_test_add_func("/draft-setting/each-theme-is-a-place", test_each_theme_is_a_place);
    g_test_add_func("/draft-setting/a-theme-says-what-suits-it", test_a_theme_says_what_suits_it);
    g_test_add_func("/draft-setting/own-road-is-dressed-by-its-grounds",
                    test_own_road_is_dressed_by_its_grounds);
    g_test_add_func("/draft-setting/crests-and-bends-cut-sight", test_crests_and_bends_cut_sight);
    g_test_add_func("/draft-setting/hazards-are-fair-and-follow-difficulty",
                    test_hazards_are_fair_and_follow_difficulty);
    g_test_add_func("/draft-setting/imported-stage-gets-clocks", test_imported_stage_gets_clocks);
    g_test_add_func("/draft-setting/whole-drafts", test_whole_drafts);
    g_test_add_func("/draft-setting/traffic-follows-difficulty", test_traffic_follows_difficulty);
    int status = g_test_run();
    scratch_remove();
    return status;
}
