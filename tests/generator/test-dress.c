/* Scenery for whole tracks. */
#include "export/generator/dress.h"
#include "export/generator/kind-shape.h"
#include "export/play/check.h"
#include "tests/art/own-theme.h"
#include "tests/game/harness.h"
#include "tests/scratch.h"
#include "tests/track/random-track.h"

#define ROAD                                                                                       \
    "{\"chicane\": 1, \"sections\": [{\"length\": 300}, {\"length\": 60, \"curve\": 4},"           \
    "{\"length\": 200, \"grade\": 9}, {\"length\": 200, \"grade\": -9, \"curve\": -1}]}"

static guint count_objects(const Game *game, const char *kind)
{
    guint count = 0;
    for (guint i = 0; i < game_lap(game)->n_objects; i++)
        count += g_str_equal(game_lap(game)->objects[i].kind, kind);
    return count;
}

/* It must fit 1 MB, with nothing that pops up. */
static Game *dressed_game(Track *track, Theme *theme, guint32 seed, guint density)
{
    track_dress(track, theme, seed, density);
    g_autoptr(GError) error = NULL;
    Game *game = game_build(track, theme, NULL, &error);
    g_assert_no_error(error);
    g_assert_false(game_needs_2mb(game));
    for (guint i = 0; i < game_lap(game)->n_objects; i++)
        g_assert_false(check_object_is_late(game, i));
    return game;
}

static void test_any_road_can_be_dressed(void)
{
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(Track) track = random_track(seed);
        Theme *theme = stock_theme(theme_stock_names()[seed % 4]);
        track->look = (Look){0};
        game_unref(dressed_game(track, theme, seed, 9 * seed));
        g_autoptr(Track) again = track_copy(track);
        track_dress(again, theme, seed, 9 * seed);
        g_assert_true(track_equal(track, again));
    }
}

/* The stock themes say what their kinds are, so they can judge the guess. */
static void test_shapes_tell_most_uses(void)
{
    guint n_kinds = 0, n_right = 0;
    for (const char *const *name = theme_stock_names(); *name; name++) {
        const Theme *theme = stock_theme(*name);
        const BakedArt *art = theme_baked_art(theme);
        for (guint i = 0; i < theme_n_own_kinds(theme); i++) {
            KindUse stated = theme_kind_use(theme, i);
            g_assert_cmpint(stated, !=, USE_UNSTATED);
            if (art->kinds[i].spans_road || stated == USE_CHEVRON)
                continue;
            KindUse guessed = kind_use_by_shape(art, &art->kinds[i]);
            g_test_message("%s %s: %d for %d", *name, theme_kind_name(theme, i), guessed, stated);
            n_kinds++;
            n_right += guessed == stated;
        }
    }
    g_assert_cmpfloat((double)n_right / n_kinds, >, 0.7);
}

/* With no use for any stock kind. */
static Theme *theme_of_kinds(const char *kinds)
{
    g_autoptr(GString) json = g_string_new("{'extends': 'coast', 'kinds': {");
    for (guint i = 0; i < theme_n_own_kinds(stock_theme("coast")); i++)
        g_string_append_printf(json, "%s'%s': {'use': 'none'}", i ? "," : "",
                               theme_kind_name(stock_theme("coast"), i));
    g_string_append_printf(json, "%s}}", kinds);
    return theme_from(json->str);
}

static void save_speckles(const char *name, guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 64, 64);
    for (int i = 0; i < 64; i++)
        fill_box(picture, i % 8 * 8, i / 8 * 8, 8, 8, g_rand_int(dice) & 0xFFFF7F);
    save_picture(name, picture);
}

static void test_any_one_kind_will_do(void)
{
    static const int sizes[] = {60, 700, 3000};
    save_speckles("thing.png", 1);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *kinds =
            g_strdup_printf(", 'thing': {'image': 'thing.png', 'height': %d}", sizes[i]);
        g_autoptr(Theme) theme = theme_of_kinds(kinds);
        g_autoptr(Track) track = track_of_json(ROAD);
        g_autoptr(Game) game = dressed_game(track, theme, 1, DRESS_MAX_DENSITY);
        g_assert_cmpuint(track_n_objects(track), >, 60);
        g_assert_cmpuint(count_objects(game, "thing"), ==, track_n_objects(track));
    }
    g_autoptr(Theme) nothing = theme_of_kinds("");
    g_autoptr(Track) track = track_of_json(ROAD);
    track_dress(track, nothing, 1, DRESS_MAX_DENSITY);
    g_assert_cmpuint(track_n_objects(track), ==, 0);
}

static void test_more_art_than_memory(void)
{
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint i = 0; i < 36; i++) {
        g_autofree char *name = g_strdup_printf("%u.png", i);
        save_speckles(name, i);
        g_string_append_printf(
            kinds, ", '%u': {'image': '%s', 'height': 600, 'cells': 24, 'use': 'tree'}", i, name);
    }
    g_autoptr(Theme) theme = theme_of_kinds(kinds->str);
    g_autoptr(Track) track = track_of_json(ROAD);
    track_insert_section(track, 0, 1000);
    g_autoptr(Game) game = dressed_game(track, theme, 1, DRESS_MAX_DENSITY);
    guint n_used = 0;
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        n_used += count_objects(game, theme_kind_name(theme, i)) > 0;
    g_assert_cmpuint(n_used, >, 2);
    g_assert_cmpuint(n_used, <, 36);
}

static void test_bare_stage_is_marked(void)
{
    g_autoptr(Track) track =
        track_of_json("{\"chicane\": 1, \"stage\": {\"time\": 30}, \"sections\": [{\"length\": 60},"
                      "{\"length\": 40, \"curve\": 4}, {\"length\": 40, \"curve\": -1},"
                      "{\"length\": 60, \"checkpoint\": 9}]}");
    track_dress(track, stock_theme("coast"), 1, 0);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_assert_cmpuint(lap->n_objects, >, 6);
    const LapObject *finish = &lap->objects[lap->n_objects - 1], *checkpoint = finish - 1;
    g_assert_cmpstr(lap->objects->kind, ==, "gantry");
    g_assert_cmpstr(checkpoint->kind, ==, "arch");
    g_assert_cmpuint(checkpoint->segment, ==, 140);
    g_assert_cmpstr(finish->kind, ==, "arch");
    g_assert_cmpuint(finish->segment, ==, 199);
    for (const LapObject *object = lap->objects + 1; object < checkpoint; object++) {
        g_assert_cmpstr(object->kind, ==, "chevron");
        g_assert_cmpuint(object->section, ==, 1);
        g_assert_true(object->left && !object->mirror);
    }
}

static void test_released_roads_pass_check(void)
{
    g_autoptr(GPtrArray) paths = released_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Track) track = track_load(paths->pdata[i], NULL);
        track_dress(track, stock_theme(track->theme), i, DRESS_MAX_DENSITY);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
        g_assert_cmpuint(check->problems->len, ==, 0);
        g_assert_false(check->needs_2mb);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dress/any-road-can-be-dressed", test_any_road_can_be_dressed);
    g_test_add_func("/dress/shapes-tell-most-uses", test_shapes_tell_most_uses);
    g_test_add_func("/dress/any-one-kind-will-do", test_any_one_kind_will_do);
    g_test_add_func("/dress/more-art-than-memory", test_more_art_than_memory);
    g_test_add_func("/dress/bare-stage-is-marked", test_bare_stage_is_marked);
    g_test_add_func("/dress/released-roads-pass-check", test_released_roads_pass_check);
    int status = g_test_run();
    scratch_remove();
    return status;
}
