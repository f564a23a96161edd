/* Whole pictures: the caches, the two buffers, the copper's timing, the sky and the camera. */
#include "export/art/baked.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

static const char hills[] =
    "{'chicane': 1, 'undulation': [{'amplitude': 30, 'period': 23}], 'sections': ["
    "{'length': 40, 'objects': [{'kind': 'tree', 'side': 'both', 'every': 7, 'count': 30}]},"
    "{'length': 60, 'curve': 3, 'grade': 20}, {'length': 50, 'curve': -5, 'lanes': 3},"
    "{'length': 60, 'grade': -20}]}";

static GBytes *copy_view(Session *session)
{
    return g_bytes_new(view_row(session, 0), sizeof(guint32) * NEXT_SCREEN_WIDTH * VIEW_ROWS);
}

static void assert_view_is(Session *session, GBytes *expected)
{
    g_autoptr(GBytes) view = copy_view(session);
    g_assert_true(g_bytes_equal(view, expected));
}

static void come_to_rest(Session *session)
{
    session_set_autopilot(session, FALSE);
    press_keys(session, "a", 130);
    run_frames(session, 40);
    g_assert_cmpfloat(session_car(session).speed, ==, 0);
}

static void test_standing_car(void)
{
    g_autoptr(Game) game = game_of_json(hills, &(GameOptions){.start_segment = 70});
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    g_autoptr(GBytes) first = copy_screen(session_machine(session));
    for (guint frame = 0; frame < 5; frame++) {
        run_frames(session, 1);
        g_autoptr(GBytes) next = copy_screen(session_machine(session));
        g_assert_true(g_bytes_equal(first, next));
    }
}

static void test_warm_equals_cold(void)
{
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(Track) track = seed ? random_track(seed + 20) : track_of_json(hills);
        g_autoptr(Game) game = game_of_track(track, &(GameOptions){.autopilot = TRUE});
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
        run_frames(session, 150);
        session_set_autopilot(session, FALSE);
        press_keys(session, seed % 2 ? "q,o" : "q,p", 25);
        come_to_rest(session);
        /* The panorama's place is counted from the line, so it only matches on the first lap. */
        next_machine_show_layers(session_machine(session), NEXT_LAYER_2 | NEXT_LAYER_SPRITES);
        run_frames(session, 1);
        g_autoptr(GBytes) warm = copy_view(session);
        run_frames(session, 1);
        assert_view_is(session, warm);
        session_update(session, game);
        assert_view_is(session, warm);
    }
}

static void count_visible_write(const NextCopperWrite *write, gpointer user_data)
{
    guint *counts = user_data;
    counts[write->line < 192 && write->pixel < VIEW_WIDTH]++;
}

static void test_copper_writes_outside_the_picture(void)
{
    g_autoptr(Game) game = game_of_json(hills, &(GameOptions){.autopilot = TRUE});
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(Session) session = session_new(game, timing);
        guint counts[2] = {0};
        next_machine_set_observer(
            session_machine(session),
            &(NextObserver){.copper_write = count_visible_write, .user_data = counts});
        run_frames(session, 100);
        g_assert_cmpuint(counts[FALSE], >, 100 * 400);
        g_assert_cmpuint(counts[TRUE], ==, 0);
        g_assert_cmpuint(next_machine_n_warnings(session_machine(session)), ==, 0);
    }
}

static void test_same_picture_on_any_board(void)
{
    g_autoptr(Game) game = game_of_json(hills, &(GameOptions){.start_segment = 90});
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    g_autoptr(GBytes) previewed = copy_screen(session_machine(session));
    g_autoptr(GBytes) nex = game_to_nex(game);
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        g_autoptr(NextMachine) machine =
            next_machine_new(&(NextConfig){.timing = timing, .seed = 1 + timing});
        g_assert_true(next_machine_load_nex(machine, nex, NULL));
        for (guint frame = 0; frame < 10; frame++)
            next_machine_run_frame(machine);
        g_autoptr(GBytes) booted = copy_screen(machine);
        g_assert_true(g_bytes_equal(booted, previewed));
    }
}

static void test_patch_equals_boot(void)
{
    const GameOptions options = {.start_segment = 50};
    g_autoptr(Game) first = game_of_json(hills, &options);
    g_autoptr(Session) patched = session_new(first, NEXT_TIMING_48);
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_free(track->theme);
        track->theme = g_strdup(theme_stock_names()[seed % 4]);
        g_autoptr(Game) game = game_of_track(track, &options);
        session_update(patched, game);
        g_assert_cmpfloat(session_car(patched).position, ==, 50);
        g_autoptr(Session) booted = session_new(game, NEXT_TIMING_48);
        g_autoptr(GBytes) expected = copy_view(booted);
        assert_view_is(patched, expected);
    }
}

static void test_horizon_follows_the_grade(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 20}, {'length': 60, 'grade': 20, 'ease': 0},"
        "{'length': 60, 'grade': -20, 'ease': 0}]}",
        &(GameOptions){.autopilot = TRUE});
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    int last = VIEW_HORIZON, highest = last, lowest = last;
    g_assert_cmpint(session_control(session)->horizon, ==, VIEW_HORIZON);
    while (session_car(session).position < 130) {
        run_frames(session, 1);
        int horizon = session_control(session)->horizon;
        g_assert_cmpint(ABS(horizon - last), <=, 5);
        highest = MIN(highest, horizon);
        lowest = MAX(lowest, horizon);
        last = horizon;
    }
    g_assert_cmpint(lowest, ==, VIEW_HORIZON + 20);
    g_assert_cmpint(highest, ==, VIEW_HORIZON - 20);
}

static gboolean rows_moved_left(const guint32 *before, Session *session, guint first, guint end,
                                guint pixels)
{
    for (guint row = first; row < end; row++) {
        if (memcmp(before + row * NEXT_SCREEN_WIDTH + pixels, view_row(session, row),
                   sizeof(guint32) * (VIEW_WIDTH - pixels)) != 0)
            return FALSE;
    }
    return TRUE;
}

static void test_panorama_has_parallax(void)
{
    /* Ten segments turn by 0.2 radians, which is 40 pixels at the focal length. */
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 100, 'curve': 1.146, 'ease': 0}]}", NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), NEXT_LAYER_TILEMAP);
    run_frames(session, 1);
    g_autoptr(GBytes) before = copy_view(session);
    const guint32 *pixels = g_bytes_get_data(before, NULL);
    session_seek(session, 10);
    guint join = VIEW_HORIZON - theme_baked_art(stock_theme("coast"))->panorama.near_height;
    g_assert_true(rows_moved_left(pixels, session, 0, join, 20));
    g_assert_true(rows_moved_left(pixels, session, join, VIEW_HORIZON, 40));
    g_assert_false(rows_moved_left(pixels, session, 0, join, 40));
    g_assert_false(rows_moved_left(pixels, session, join, VIEW_HORIZON, 20));
}

static void test_sky_is_a_gradient(void)
{
    g_autoptr(Game) game = game_of_json(hills, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), 0);
    run_frames(session, 1);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (guint row = 0; row < 48; row++)
        g_hash_table_add(colours, GUINT_TO_POINTER(view_row(session, row)[0]));
    g_assert_cmpuint(g_hash_table_size(colours), >=, 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/frames/standing-car", test_standing_car);
    g_test_add_func("/frames/warm-equals-cold", test_warm_equals_cold);
    g_test_add_func("/frames/copper-outside-picture", test_copper_writes_outside_the_picture);
    g_test_add_func("/frames/same-on-any-board", test_same_picture_on_any_board);
    g_test_add_func("/frames/patch-equals-boot", test_patch_equals_boot);
    g_test_add_func("/frames/horizon-follows-grade", test_horizon_follows_the_grade);
    g_test_add_func("/frames/parallax", test_panorama_has_parallax);
    g_test_add_func("/frames/sky", test_sky_is_a_gradient);
    return g_test_run();
}
