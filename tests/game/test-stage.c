/* Stages: their run-up and run-off, and a check that agrees with the exported game. */
#include <jansson.h>

#include "engine/track/route/stage-clock.h"
#include "export/play/check.h"
#include "export/play/ground.h"
#include "export/play/object-map.h"
#include "export/play/playback.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

static Track *load_case(const char *name)
{
    g_autoptr(GError) error = NULL;
    Track *track =
        track_load(g_test_get_filename(G_TEST_DIST, "tests", "game", "stages", name, NULL), &error);
    g_assert_no_error(error);
    return track;
}

static Check *check_track(const Track *track)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    return check_lap(game, NEXT_TIMING_48, NULL);
}

static const Problem *lack_of_time(const Check *check)
{
    for (guint i = 0; i < check->problems->len; i++) {
        if (g_array_index(check->problems, Problem, i).kind == PROBLEM_OUT_OF_TIME)
            return &g_array_index(check->problems, Problem, i);
    }
    return NULL;
}

/* The exported game from its title, to FINISH or TIME UP. Without keys the car drives itself. */
static Control play(const Track *track, NextTiming timing, const char *keys)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.timing = timing});
    const Control *control = racer_control(machine);
    for (guint frame = 0; control->state < STATE_FINISHED; frame++) {
        g_assert_cmpuint(frame, <, 20000);
        if (control->state == STATE_COUNTDOWN && !keys)
            WRITE_CONTROL(machine, autopilot, TRUE);
        gboolean choosing = control->state == STATE_TITLE && frame % 12 >= 6;
        next_machine_set_keys(machine, keys_of(choosing ? "space" : keys ? keys : ""));
        next_machine_run_frame(machine);
    }
    return *control;
}

static void test_tight(void)
{
    g_autoptr(Track) track = load_case("stage-tight.chicane");
    g_autoptr(Check) check = check_track(track);
    const Problem *problem = lack_of_time(check);
    Control lost = play(track, NEXT_TIMING_48, "q");
    g_assert_cmpuint(lost.state, ==, STATE_TIME_UP);
    g_assert_nonnull(problem);
    g_assert_cmpfloat_with_epsilon(problem->segment, lost.cars->place.segment, 1.5);
    g_assert_cmpuint(problem->count, ==, 2);
    track->stage_time += 2;
    g_assert_cmpuint(play(track, NEXT_TIMING_48, "q").state, ==, STATE_FINISHED);
}

static void test_late(void)
{
    g_autoptr(Track) track = load_case("stage-late.chicane");
    g_autoptr(Check) check = check_track(track);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(g_array_index(check->frames, CheckFrame, 0).segment, ==, 0);
    g_assert_cmpuint(g_array_index(check->frames, CheckFrame, check->frames->len - 1).segment, ==,
                     139);

    g_autofree char *json = check_to_json(check), *text = check_to_text(check);
    json_t *report = json_loads(json, 0, NULL);
    double seconds = 0;
    const char *kind = NULL;
    int segment = 0, count = 0;
    g_assert_cmpint(json_unpack(report, "{s:f, s:[{s:s, s:i, s:i}!]}", "lap_seconds", &seconds,
                                "problems", "kind", &kind, "segment", &segment, "count", &count),
                    ==, 0);
    g_assert_cmpstr(kind, ==, "out_of_time");
    g_assert_cmpint(segment, ==, 66);
    g_assert_cmpint(count, ==, 4);
    g_assert_cmpfloat(seconds, ==, 8.02);
    g_assert_nonnull(strstr(text, "0:08.02"));
    g_assert_nonnull(strstr(text, "before the finish; add 4 seconds"));
    json_decref(report);
}

static void test_missed_checkpoint(void)
{
    g_autoptr(Track) track = track_of_json("{'chicane': 1, 'stage': {'time': 5}, 'sections': ["
                                           "{'length': 90}, {'length': 20, 'checkpoint': 30}]}");
    g_autoptr(Check) check = check_track(track);
    g_assert_nonnull(lack_of_time(check));
    g_autofree char *words = problem_describe(lack_of_time(check));
    g_assert_nonnull(strstr(words, "before the checkpoint at segment 90; add 2 seconds"));
}

static void test_checkpoint_on_the_line(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'stage': {'time': 5}, 'sections': [{'length': 90, 'checkpoint': 7}]}",
        NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    press_keys(session, "q", 10);
    const Control *control = session_control(session);
    g_assert_cmpuint(control->time_left + control->ticks, ==, (5 + 7) * TICKS_A_SECOND);
}

static void test_circuit_lap_time(void)
{
    g_autoptr(Track) track = track_of_json("{'chicane': 1, 'sections': [{'length': 100}]}");
    g_autoptr(Check) check = check_track(track);
    g_assert_cmpfloat_with_epsilon(check->lap_ticks, check->video_frames, 3);
    g_assert_cmpuint(check->problems->len, ==, 0);
}

static Track *random_stage(guint32 seed, guint most_segments)
{
    Track *track = random_track(seed);
    while (track_n_segments(track) > most_segments &&
           track_section_start(track, track->sections->len - 1) >= TRACK_MIN_SEGMENTS)
        g_array_set_size(track->sections, track->sections->len - 1);
    track->stage_time = TRACK_MIN_STAGE_TIME + (int)(seed % 12);
    track->rivals = (int)(seed * 3 % MAX_CARS);
    return track;
}

static void test_check_agrees_with_the_game(void)
{
    guint n_lost = 0, n_seeds = g_test_thorough() ? 40 : 3;
    for (guint32 seed = 1; seed <= n_seeds; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = random_stage(seed, g_test_thorough() ? 600 : 200);
        for (guint i = seed % 2; i < track->sections->len; i += 2)
            track_section(track, i)->checkpoint = 1 + (int)((seed + i) % 3);
        g_autoptr(Check) check = check_track(track);
        const Problem *problem = lack_of_time(check);
        NextTiming timing = seed % 2 ? NEXT_TIMING_HDMI_60 : NEXT_TIMING_128;
        if (problem) {
            n_lost++;
            Control lost = play(track, timing, NULL);
            g_assert_cmpuint(lost.state, ==, STATE_TIME_UP);
            g_assert_cmpfloat_with_epsilon(lost.cars->place.segment, problem->segment, 1.5);
            track->stage_time += (int)problem->count - 1;
            if (problem->count > 1)
                g_assert_cmpuint(play(track, timing, NULL).state, ==, STATE_TIME_UP);
            track->stage_time++;
        }
        Control won = play(track, timing, NULL);
        g_assert_cmpuint(won.state, ==, STATE_FINISHED);
        g_assert_cmpuint(won.best_lap, ==, check->lap_ticks);
    }
    g_assert_cmpuint(n_lost, >, 0);
}

static void test_imported_clock_is_enough(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 40 : 2); seed++) {
        g_autoptr(Track) track =
            random_stage(100 + seed, g_test_thorough() ? SEGMENTS_PER_PAGE : 400);
        track_set_clock(track);
        g_autoptr(Check) check = check_track(track);
        g_test_message("seed %u: %u ticks, %u spare", seed, check->lap_ticks, check->ticks_spare);
        g_assert_cmpuint(check->ticks_spare, >, 0);
    }
}

static void assert_same_view(Session *a, int place_in_a, Session *b, int place_in_b)
{
    session_restart(a, &(CarPlace){.segment = (gint16)place_in_a, .fraction = 0x5000});
    session_restart(b, &(CarPlace){.segment = (gint16)place_in_b, .fraction = 0x5000});
    for (guint row = 0; row < VIEW_ROWS; row++)
        g_assert_cmpmem(view_row(a, row), VIEW_WIDTH * sizeof(guint32), view_row(b, row),
                        VIEW_WIDTH * sizeof(guint32));
}

#define ADDED_RUN_UP 16

/* A stage looks like one that has real straights before and after it. */
static void test_aprons_are_straights(void)
{
    static const int lengths[] = {TRACK_MIN_SEGMENTS, 131, TRACK_MAX_SEGMENTS};
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++) {
        g_autoptr(Track) track = track_of_json(
            "{'chicane': 1, 'stage': {'time': 60}, 'sections': ["
            "{'length': 20, 'curve': 3, 'grade': 9, 'objects': [{'kind': 'gantry', 'at': 0}]},"
            "{'length': 4}, {'length': 38, 'curve': -4, 'grade': -9, 'lanes': 3},"
            "{'length': 2, 'lanes': 3, 'objects': [{'kind': 'arch', 'at': 1}]}]}");
        /* The added straights must fit too, so the longer twin does with a shorter middle. */
        int middle = lengths[i] - 60, cut = lengths[i] == TRACK_MAX_SEGMENTS ? 200 : 0;
        track_section(track, 1)->length = middle;
        g_autoptr(Game) game = game_of_track(track, NULL);
        track_section(track, 1)->length = middle - cut;
        track_insert_section(track, 4, 2 * VIEW_SEGMENTS)->lanes = 3;
        track_insert_section(track, 0, ADDED_RUN_UP);
        g_autoptr(Game) longer = game_of_track(track, NULL);
        g_autoptr(Session) stage = session_new(game, NEXT_TIMING_48);
        g_autoptr(Session) twin = session_new(longer, NEXT_TIMING_48);
        const int n = lengths[i], places[] = {-GRID_SEGMENTS, -1, 0, n - 40, n - 3, n - 2, n - 1};
        for (guint k = 0; k < G_N_ELEMENTS(places); k++)
            assert_same_view(stage, places[k], twin,
                             ADDED_RUN_UP + places[k] - (places[k] > 0 ? cut : 0));
    }
}

static void test_grid(void)
{
    g_autoptr(Track) track = load_case("stage-grid.chicane");
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Game) bare = game_of_json(
        "{'chicane': 1, 'rivals': 7, 'stage': {'time': 60}, 'sections': [{'length': 130}]}", NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    g_autoptr(Session) straight = session_new(bare, NEXT_TIMING_48);
    session_start_on_grid(session);
    session_start_on_grid(straight);
    g_assert_cmpint(session_control(session)->cars->place.segment, ==, -GRID_SEGMENTS);
    for (guint row = 0; row < VIEW_ROWS; row++)
        g_assert_cmpmem(view_row(session, row), VIEW_WIDTH * sizeof(guint32),
                        view_row(straight, row), VIEW_WIDTH * sizeof(guint32));
}

/* Rivals drive on from the finish for ever, and never come round to a car left on the grid. */
static void test_rivals_do_not_come_round(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'rivals': 2, 'stage': {'time': 60}, 'sections': [{'length': 1024}]}", NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    NextMachine *machine = session_machine(session);
    const Control *control = session_control(session);
    session_restart(session, &(CarPlace){.segment = -GRID_SEGMENTS});
    press_keys(session, "q", 3);
    const CarPlace finishing = {.segment = 1012, .speed = CAR_TOP_SPEED};
    const CarPlace far_beyond = {.segment = G_MAXINT16 - 270, .speed = CAR_TOP_SPEED};
    WRITE_CONTROL(machine, cars[1].place, finishing);
    WRITE_CONTROL(machine, cars[1].lap, 1);
    WRITE_CONTROL(machine, cars[2].place, far_beyond);
    run_frames(session, 3);
    for (guint frame = 0; frame < 80; frame++) {
        run_frames(session, 1);
        g_assert_cmpuint(control->sprites_used, ==, PLAYER_SPRITES);
    }
    g_assert_cmpint(control->cars[1].place.segment, >, 1024);
    g_assert_cmpuint(control->cars[1].lap, ==, 2);
    g_assert_cmpint(control->cars[2].place.segment, <, far_beyond.segment);
}

static guint pixels_of(const Playback *playback, const Game *game, int object)
{
    g_autofree ObjectMap *map = g_new(ObjectMap, 1);
    object_map_fill(map, playback_drawn_frame(playback), game);
    guint count = 0;
    for (guint row = 0; row < VIEW_ROWS; row++)
        for (guint column = 0; column < VIEW_WIDTH; column++)
            count += map->at[row][column] == object;
    return count;
}

static void test_preview_at_the_ends(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'stage': {'time': 60}, 'sections': [{'length': 64, 'objects': ["
        "{'kind': 'tree', 'at': 0}, {'kind': 'tree', 'at': 63}]}]}",
        NULL);
    g_autoptr(Playback) playback = playback_new(game, NEXT_TIMING_48);
    for (guint frame = 0; frame < 10; frame++)
        playback_run(playback, keys_of("r"), 0);
    playback_update(playback, game, TRUE);
    g_assert_cmpfloat(playback_position(playback), <, -1);
    g_assert_cmpfloat(playback_place_on_lap(playback), ==, 0);
    g_assert_cmpuint(pixels_of(playback, game, 0), >, 0);
    guint tree = ground_kind_of(game, 0);
    ObjectSpot nearest =
        ground_spot_near(playback_drawn_frame(playback), game, tree, 250, 160, NULL);
    g_assert_cmpuint(nearest.segment, ==, 0);

    playback_seek(playback, 56);
    g_assert_cmpuint(pixels_of(playback, game, 0), ==, 0);
    g_assert_cmpuint(pixels_of(playback, game, 1), >, 0);
    ObjectSpot farthest =
        ground_spot_near(playback_drawn_frame(playback), game, tree, 150, 72, NULL);
    g_assert_cmpuint(farthest.segment, ==, 63);

    playback_set_autopilot(playback, TRUE);
    for (guint frame = 0; frame < 200 && playback_position(playback) < 70; frame++)
        playback_run(playback, 0, 0);
    g_assert_cmpfloat(playback_position(playback), >=, 70);
    g_assert_cmpuint((guint)playback_place_on_lap(playback), ==, 63);
    g_assert_cmpuint(pixels_of(playback, game, 0) + pixels_of(playback, game, 1), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stage/tight", test_tight);
    g_test_add_func("/stage/late", test_late);
    g_test_add_func("/stage/grid", test_grid);
    g_test_add_func("/stage/missed-checkpoint", test_missed_checkpoint);
    g_test_add_func("/stage/checkpoint-on-the-line", test_checkpoint_on_the_line);
    g_test_add_func("/stage/circuit-lap-time", test_circuit_lap_time);
    g_test_add_func("/stage/aprons-are-straights", test_aprons_are_straights);
    g_test_add_func("/stage/rivals-do-not-come-round", test_rivals_do_not_come_round);
    g_test_add_func("/stage/preview-at-the-ends", test_preview_at_the_ends);
    g_test_add_func("/stage/check-agrees", test_check_agrees_with_the_game);
    g_test_add_func("/stage/imported-clock", test_imported_clock_is_enough);
    return g_test_run();
}
