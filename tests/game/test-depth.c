/* What crowded scenery gives up, and what it keeps. */
#include <math.h>

#include "export/game/crowding.h"
#include "export/game/game-private.h"
#include "tests/game/harness.h"
#include "tests/game/lineups.h"
#include "tests/game/weaving.h"

#define FAR 40
#define ROOMY 0.7 /* of a view */

static const char *const themes[] = {"coast", "alpine", "desert", "city"};

static void assert_horizon_is_never_empty(const Game *game)
{
    const Lap *lap = game_lap(game);
    g_autofree gboolean *sees_far = g_new0(gboolean, lap->n_segments);
    for (guint i = 0; i < lap->n_objects; i++) {
        for (guint distance = FAR; distance <= game->courses->scenery[i].reach; distance++)
            sees_far[(lap->objects[i].segment + lap->n_segments - distance) % lap->n_segments] =
                TRUE;
    }
    for (guint camera = 0; camera < lap->n_segments; camera++)
        g_assert_true(sees_far[camera]);
}

static double mean_reach(const Game *game)
{
    double total = 0;
    for (guint i = 0; i < game_lap(game)->n_objects; i++)
        total += game->courses->scenery[i].reach;
    return total / game_lap(game)->n_objects;
}

static void test_avenue(void)
{
    g_autoptr(Track) track = avenue_of("coast", "tree", 3);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_assert_cmpfloat(mean_reach(game), >=, 24);
    assert_horizon_is_never_empty(game);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->problems->len, ==, 0);
    assert_weaving_loses_nothing(game, NEXT_TIMING_HDMI_60);
}

static void test_every_kind_keeps_its_horizon(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(themes); i++) {
        const Theme *theme = stock_theme(themes[i]);
        for (guint kind = 0; kind < theme_n_kinds(theme); kind++) {
            g_autoptr(Track) track = avenue_of(themes[i], theme_kind_name(theme, kind), 1);
            g_autoptr(Game) game = game_of_track(track, NULL);
            assert_horizon_is_never_empty(game);
        }
    }
}

/* As objects dropped one by one are, each in a section of its own. */
static void test_single_objects_are_thinned_like_a_row(void)
{
    g_autoptr(GString) json = g_string_new("{'chicane': 1, 'rivals': 7, 'sections': [");
    for (guint i = 0; i < 100; i++)
        g_string_append_printf(
            json, "%s{'length': 3, 'objects': [{'kind': 'tree', 'side': 'both'}]}", i ? "," : "");
    g_string_append(json, "]}");
    g_autoptr(Game) game = game_of_json(json->str, NULL);
    g_assert_cmpfloat(mean_reach(game), >=, 22);
    assert_horizon_is_never_empty(game);
}

static void test_sparse_scenery_is_left_alone(void)
{
    g_autoptr(Track) track = avenue_of("coast", "tree", 15);
    g_autoptr(Game) game = game_of_track(track, NULL);
    for (guint i = 0; i < game_lap(game)->n_objects; i++) {
        g_assert_cmpuint(game->courses->scenery[i].reach, ==, VIEW_SEGMENTS);
        g_assert_cmpuint(game->courses->scenery[i].coarseness, ==, 0);
    }
}

static void test_rows_spaced_by_their_crowding_show_in_time(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(themes); i++) {
        const Theme *theme = stock_theme(themes[i]);
        const BakedArt *art = theme_baked_art(theme);
        for (guint kind = 0; kind < art->n_kinds; kind++) {
            guint every = (guint)ceil(2 * kind_crowding(art, &art->kinds[kind]) / ROOMY);
            g_autoptr(Track) track = avenue_of(themes[i], theme_kind_name(theme, kind), every);
            g_autoptr(Game) game = game_of_track(track, NULL);
            guint least = VIEW_SEGMENTS;
            for (guint object = 0; object < game_lap(game)->n_objects; object++)
                least = MIN(least, game->courses->scenery[object].reach);
            g_test_message("%s every %u: %u", theme_kind_name(theme, kind), every, least);
            g_assert_cmpuint(least, >=, CHECK_LATE_REACH);
        }
    }
}

static void test_essential_objects_never_give_way(void)
{
    g_autoptr(Track) track = avenue_of("coast", "oak", 1);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_autofree SceneryItem *items = scenery_place(lap, stock_theme("coast"), NULL);
    for (guint i = 0; i < lap->n_objects; i += 21)
        items[i].is_essential = TRUE;
    scenery_memo_free(
        scenery_fit(items, lap, stock_theme("coast"), MAX_CARS - 1, (Overhead){0}, NULL));
    guint n_cut = 0;
    for (guint i = 0; i < lap->n_objects; i++) {
        n_cut += items[i].reach < VIEW_SEGMENTS;
        g_assert_true(!items[i].is_essential ||
                      (items[i].reach == VIEW_SEGMENTS && items[i].coarseness == 0));
    }
    g_assert_cmpuint(n_cut, >, lap->n_objects / 2);
}

static void move_on_or_off_the_road(Placement *placement)
{
    placement->side = placement->side == SIDE_ROAD ? SIDE_LEFT : SIDE_ROAD;
}

static void edit(Track *track, GRand *dice)
{
    Section *section = track_section(track, g_rand_int_range(dice, 0, (int)track->sections->len));
    switch (g_rand_int_range(dice, 0, 9)) {
    case 0:
        section->length++;
        break;
    case 1:
        section->grade = g_rand_double_range(dice, -8, 8);
        break;
    case 2:
        section->curve = g_rand_double_range(dice, -3, 3);
        break;
    case 3:
        section_add_placement(section, "villa");
        break;
    case 4:
        track->light = track->light == LIGHT_NIGHT ? LIGHT_DAY : LIGHT_NIGHT;
        break;
    case 5:
        track->traffic = track->traffic ? 0 : 40;
        track->oncoming = track->traffic && g_rand_boolean(dice);
        break;
    case 6:
    case 7:
        move_on_or_off_the_road(section_placement(track_section(track, 0), 0));
        break;
    default:
        track->rivals = g_rand_int_range(dice, 0, MAX_CARS);
    }
}

static void test_an_earlier_build_changes_no_byte(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(Track) track = winding_track(1, "coast", 700, 600);
    track->n_waves = 0;
    g_autoptr(Game) earlier = game_of_track(track, NULL);
    for (guint round = 0; round < 60; round++) {
        edit(track, dice);
        g_autoptr(Game) afresh = game_of_track(track, NULL);
        Game *again = game_of_track(track, &(GameOptions){.earlier = earlier});
        g_autoptr(GBytes) expected = game_to_nex(afresh);
        g_autoptr(GBytes) built = game_to_nex(again);
        g_assert_true(g_bytes_equal(built, expected));
        game_unref(earlier);
        earlier = again;
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/depth/avenue", test_avenue);
    g_test_add_func("/depth/every-kind", test_every_kind_keeps_its_horizon);
    g_test_add_func("/depth/single-objects", test_single_objects_are_thinned_like_a_row);
    g_test_add_func("/depth/sparse", test_sparse_scenery_is_left_alone);
    g_test_add_func("/depth/crowding", test_rows_spaced_by_their_crowding_show_in_time);
    g_test_add_func("/depth/essential", test_essential_objects_never_give_way);
    g_test_add_func("/depth/earlier", test_an_earlier_build_changes_no_byte);
    return g_test_run();
}
