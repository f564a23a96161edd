/* The editor's way of playing: loops, pauses, rests, and races that never end. */
#include "export/play/playback.h"
#include "tests/game/harness.h"

static const char circuit[] = "{'chicane': 1, 'laps': 1, 'sections': [{'length': 40},"
                              "{'length': 60, 'curve': 1, 'grade': 5}]}";

static Playback *playback_of(const char *json, gboolean autopilot)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    Playback *playback = playback_new(game, NEXT_TIMING_48);
    playback_set_autopilot(playback, autopilot);
    return playback;
}

static void run(Playback *playback, const char *keys, guint frames)
{
    while (frames--)
        playback_run(playback, keys ? keys_of(keys) : 0, 0);
}

static GBytes *screen_of(Playback *playback)
{
    return copy_screen(session_machine(playback_session(playback)));
}

static guint8 state_of(Playback *playback)
{
    return session_control(playback_session(playback))->state;
}

static void test_loop(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, TRUE);
    playback_seek(playback, 50);
    playback_set_loop(playback, 90, 30); /* across the line */
    run(playback, NULL, 10);
    guint rounds = 0;
    for (guint frame = 0; frame < 300; frame++) {
        double before = playback_position(playback);
        run(playback, NULL, 1);
        double now = playback_position(playback);
        g_assert_true(now >= 90 || now < 20);
        g_assert_cmpfloat(session_car(playback_session(playback)).speed, >, 150);
        rounds += before < 20 && now >= 90;
    }
    g_assert_cmpuint(rounds, >=, 3);
}

static void test_carries_on_after(gconstpointer json)
{
    g_autoptr(Playback) playback = playback_of(json, TRUE);
    while (state_of(playback) < STATE_FINISHED)
        run(playback, NULL, 1);
    guint racing = 0;
    for (guint frame = 0; frame < 300; frame++) {
        run(playback, NULL, 1);
        g_assert_cmpuint(state_of(playback), >=, STATE_WAITING);
        racing += state_of(playback) == STATE_RACING;
    }
    g_assert_cmpuint(racing, >, 50);
}

static void test_quitting_returns_to_the_road(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, FALSE);
    playback_seek(playback, 30);
    static const char *const presses[] = {"h", "p", "p", "space"};
    for (guint i = 0; i < G_N_ELEMENTS(presses); i++) {
        run(playback, presses[i], 3);
        run(playback, NULL, 3);
    }
    run(playback, NULL, 20);
    g_assert_false(session_control(playback_session(playback))->paused);
    g_assert_cmpuint(state_of(playback), ==, STATE_WAITING);
    g_assert_cmpfloat(playback_position(playback), ==, 30);
}

static void test_comes_to_rest(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, FALSE);
    run(playback, "q", 20);
    guint frames = 0;
    for (; !playback_is_at_rest(playback); frames++) {
        g_assert_cmpuint(frames, <, 2000);
        run(playback, NULL, 1);
    }
    g_assert_cmpuint(frames, >, 100);
    g_assert_cmpfloat(playback_position(playback), >, 0);
    g_autoptr(GBytes) rested = screen_of(playback);
    run(playback, NULL, 77);
    g_autoptr(GBytes) later = screen_of(playback);
    g_assert_true(g_bytes_equal(rested, later));
}

static void test_pause_edit_and_step(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, TRUE);
    run(playback, NULL, 100);
    playback_pause(playback);
    playback_set_xray(playback, TRUE);
    g_assert_nonnull(playback_xray(playback));
    for (guint round = 0; round < 4; round++) {
        double position = playback_position(playback);
        if (round % 2)
            playback_update(playback, session_game(playback_session(playback)), TRUE);
        g_assert_cmpfloat(playback_position(playback), ==, position);
        playback_step(playback);
        g_assert_cmpfloat(playback_position(playback), >, position);
        g_assert_cmpfloat(playback_position(playback), <, position + 0.6);
    }
}

static void test_layers_of_a_paused_frame(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, TRUE);
    playback_set_xray(playback, TRUE);
    run(playback, NULL, 150);
    playback_pause(playback);
    g_autoptr(GBytes) whole = screen_of(playback);
    guint cycles = playback_xray(playback)->work.cycles;
    playback_show_layers(playback, NEXT_LAYER_2);
    g_autoptr(GBytes) road = screen_of(playback);
    playback_show_layers(playback, NEXT_LAYERS_ALL);
    g_autoptr(GBytes) again = screen_of(playback);
    g_assert_false(g_bytes_equal(whole, road));
    g_assert_true(g_bytes_equal(whole, again));
    g_assert_cmpuint(playback_xray(playback)->work.cycles, ==, cycles);
}

static void test_timing_keeps_the_car(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, TRUE);
    run(playback, NULL, 100);
    double position = playback_position(playback);
    playback_set_timing(playback, NEXT_TIMING_HDMI_60);
    g_assert_cmpint(next_machine_timing(session_machine(playback_session(playback))), ==,
                    NEXT_TIMING_HDMI_60);
    g_assert_cmpfloat(playback_position(playback), ==, position);
    run(playback, NULL, 20);
    g_assert_cmpfloat(playback_position(playback), >, position + 2);
}

static void test_edits_in_passing(void)
{
    g_autoptr(Playback) playback = playback_of(circuit, TRUE);
    g_autoptr(Track) track = track_of_json(circuit);
    g_autoptr(Game) game = game_of_track(track, NULL);
    run(playback, NULL, 60);
    for (int edit = 0; edit < 30; edit++) {
        track_section(track, 1)->grade = -edit / 2.0;
        Game *next = game_of_track(track, &(GameOptions){.earlier = game});
        game_unref(game);
        game = next;
        g_assert_true(playback_update_in_passing(playback, game));
        double before = playback_position(playback);
        run(playback, NULL, 1);
        g_assert_cmpfloat_with_epsilon(playback_position(playback) - before, 0.25, 0.2);
        g_assert_true(session_game(playback_session(playback)) == game);
    }
    g_autoptr(Game) afresh = game_of_track(track, NULL);
    g_autoptr(GBytes) copied = game_to_nex(game), made = game_to_nex(afresh);
    g_assert_true(g_bytes_equal(copied, made));
}

static void test_patching_lengths(void)
{
    static const char json[] =
        "{'chicane': 1, 'sections': [{'length': 100}, {'length': 100}, {'length': 400}]}";
    static const struct {
        guint car, section;
        gboolean is_patch;
    } cases[] = {{110, 2, TRUE}, {110, 0, FALSE}, {400, 2, FALSE}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Playback) playback = playback_of(json, TRUE);
        playback_seek(playback, cases[i].car);
        run(playback, NULL, 60);
        g_autoptr(Track) track = track_of_json(json);
        track_section(track, cases[i].section)->length += 20;
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_assert_cmpint(session_can_patch(playback_session(playback), game), ==, cases[i].is_patch);
    }
}

/* Whether the racer is patched or stopped for an edit, each frame shows the next tick. */
static void test_passing_loses_no_picture(void)
{
    static const char json[] = "{'chicane': 1, 'rivals': 3, 'traffic': {'density': 30}, 'sections':"
                               "[{'length': 100}, {'length': 100, 'curve': 1}, {'length': 400}]}";
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(Playback) playback = playback_of(json, TRUE);
    g_autoptr(Track) track = track_of_json(json);
    playback_seek(playback, 110);
    run(playback, NULL, 60);
    Session *session = playback_session(playback);
    guint n_stops = 0, n_frames = 0, first_tick = playback_drawn_frame(playback)->ticks;
    for (int edit = 0; edit < 40; edit++) {
        Section *section = track_section(track, g_rand_int_range(dice, 0, 3));
        if (g_rand_boolean(dice))
            section->length += 2;
        else
            section->curve = g_rand_double_range(dice, -1, 1);
        g_autoptr(Game) game = game_of_track(track, NULL);
        n_stops += !session_can_patch(session, game);
        g_assert_true(playback_update_in_passing(playback, game));
        for (int left = g_rand_int_range(dice, 1, 5); left > 0; left--) {
            run(playback, NULL, 1);
            g_assert_cmpuint(playback_drawn_frame(playback)->ticks, ==, first_tick + ++n_frames);
        }
    }
    g_assert_cmpuint(n_stops, >, 5);
    playback_complete_update(playback);
    run(playback, NULL, 3);
    g_assert_false(playback_is_half_updated(playback));
    g_assert_cmpuint(game_lap(session_game(session))->n_segments, ==, track_n_segments(track));
}

/* The racer may be stopping for an edit when it is asked for something else. */
static void test_seek_while_passing(void)
{
    for (guint n_frames = 0; n_frames < 4; n_frames++) {
        g_autoptr(Playback) playback = playback_of(circuit, TRUE);
        g_autoptr(Track) track = track_of_json(circuit);
        run(playback, NULL, 30);
        track_section(track, 0)->length += 30;
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_assert_true(playback_update_in_passing(playback, game));
        run(playback, NULL, n_frames);
        playback_seek(playback, 20);
        g_assert_cmpfloat(playback_position(playback), ==, 20);
        run(playback, NULL, 60);
        g_assert_true(session_game(playback_session(playback)) == game);
        g_assert_cmpfloat(playback_position(playback), >, 22);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playback/loop", test_loop);
    g_test_add_data_func("/playback/after-a-race", circuit, test_carries_on_after);
    g_test_add_data_func("/playback/after-a-stage",
                         "{'chicane': 1, 'stage': {'time': 60}, 'sections': [{'length': 100}]}",
                         test_carries_on_after);
    g_test_add_data_func("/playback/after-time-is-up",
                         "{'chicane': 1, 'stage': {'time': 5}, 'sections': [{'length': 900}]}",
                         test_carries_on_after);
    g_test_add_func("/playback/quitting", test_quitting_returns_to_the_road);
    g_test_add_func("/playback/edits-in-passing", test_edits_in_passing);
    g_test_add_func("/playback/patching-lengths", test_patching_lengths);
    g_test_add_func("/playback/passing-loses-no-picture", test_passing_loses_no_picture);
    g_test_add_func("/playback/seek-while-passing", test_seek_while_passing);
    g_test_add_func("/playback/rest", test_comes_to_rest);
    g_test_add_func("/playback/pause-edit-step", test_pause_edit_and_step);
    g_test_add_func("/playback/paused-layers", test_layers_of_a_paused_frame);
    g_test_add_func("/playback/timing", test_timing_keeps_the_car);
    return g_test_run();
}
