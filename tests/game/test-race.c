/* Whole races on a freshly booted board, from the title to the results. */
#include <math.h>

#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

#define SECOND 50

static const char oval[] = "{'chicane': 1, 'name': 'Oval', 'laps': 2, 'rivals': 3, 'skill': 1,"
                           "'sections': [{'length': 90}, {'length': 60, 'curve': 0.5}]}";
static const char sprint[] = "{'chicane': 1, 'name': 'Sprint', 'theme': 'desert', 'rivals': 3,"
                             "'stage': {'time': 5}, 'sections': [{'length': 40, 'grade': 5},"
                             "{'length': 160, 'checkpoint': 9}]}";

static void hold(NextMachine *machine, const char *keys, guint frames)
{
    next_machine_set_keys(machine, keys_of(keys));
    for (; frames > 0; frames--)
        next_machine_run_frame(machine);
    next_machine_set_keys(machine, 0);
}

static void tap(NextMachine *machine, const char *keys)
{
    hold(machine, "", 6);
    hold(machine, keys, 6);
}

/* Flat out, and steering back whenever the car strays. */
static const char *drivers_keys(const NextMachine *machine)
{
    int offset = racer_control(machine)->cars->place.x / 16;
    return offset > 250 ? "q,o" : offset < -250 ? "q,p" : "q";
}

static void await_state(NextMachine *machine, guint8 state, gboolean driving, guint seconds)
{
    for (guint frame = 0; frame < seconds * 60 && racer_control(machine)->state != state; frame++)
        hold(machine, driving ? drivers_keys(machine) : "", 1);
    g_assert_cmpuint(racer_control(machine)->state, ==, state);
}

static NextMachine *at_title(const Game *game, const NextConfig *config)
{
    NextMachine *machine = boot_game(game, config);
    hold(machine, "", 30);
    g_assert_cmpuint(racer_control(machine)->state, ==, STATE_TITLE);
    return machine;
}

static NextMachine *on_the_grid(const Game *game, const NextConfig *config)
{
    NextMachine *machine = at_title(game, config);
    tap(machine, "space");
    await_state(machine, STATE_COUNTDOWN, FALSE, 2);
    return machine;
}

static void test_title_to_results(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    g_autoptr(NextMachine) machine = on_the_grid(game, NULL);
    const Control *control = racer_control(machine);
    hold(machine, "q", 2 * SECOND);
    g_assert_cmpuint(control->cars[0].place.speed + control->cars[1].place.speed, ==, 0);
    g_assert_cmpuint(control->position, ==, 4);
    g_assert_cmpuint(control->cars->place.segment, >=, 150 - GRID_SEGMENTS);

    await_state(machine, STATE_FINISHED, TRUE, 40);
    g_assert_cmpuint(control->laps_done, ==, 2);
    g_assert_cmpuint(control->position, <, 4);
    /* 150 segments at a top speed of 26 a second. */
    g_assert_cmpfloat_with_epsilon(control->best_lap, 6.6 * SECOND, 0.9 * SECOND);
    await_state(machine, STATE_RESULTS, FALSE, 6);
    hold(machine, "", 2 * SECOND);
    tap(machine, "space");
    await_state(machine, STATE_TITLE, FALSE, 2);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

static void test_pause_restart_and_quit(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    g_autoptr(NextMachine) machine = on_the_grid(game, NULL);
    const Control *control = racer_control(machine);
    hold(machine, "q", 5 * SECOND);
    tap(machine, "h");
    Control paused = *control;
    hold(machine, "q", SECOND);
    g_assert_true(control->paused);
    g_assert_cmpmem(control, sizeof *control, &paused, sizeof paused);
    tap(machine, "h");
    g_assert_cmpuint(control->ticks, >, paused.ticks);

    tap(machine, "r");
    g_assert_cmpuint(control->state, ==, STATE_COUNTDOWN);
    g_assert_cmpuint(control->ticks, ==, 0);
    hold(machine, "q", 5 * SECOND);
    static const char *const to_quit[] = {"h", "p", "p", "space"};
    for (guint i = 0; i < G_N_ELEMENTS(to_quit); i++)
        tap(machine, to_quit[i]);
    g_assert_cmpuint(control->state, ==, STATE_TITLE);
}

static void test_demo(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    g_autoptr(NextMachine) machine = at_title(game, NULL);
    await_state(machine, STATE_RACING, FALSE, 20);
    hold(machine, "", 2 * SECOND);
    g_assert_true(racer_control(machine)->demo);
    g_assert_cmpuint(racer_control(machine)->cars->place.speed, >, 10000);
    tap(machine, "space");
    await_state(machine, STATE_TITLE, FALSE, 1);
}

static void test_stage(void)
{
    g_autoptr(Game) game = game_of_json(sprint, NULL);
    g_autoptr(NextMachine) driven = on_the_grid(game, NULL);
    await_state(driven, STATE_FINISHED, TRUE, 20);
    const Control *control = racer_control(driven);
    g_assert_cmpuint(control->ticks, >, 5 * SECOND);
    g_assert_cmpuint(control->time_left + control->ticks, ==, (5 + 9) * SECOND);

    g_autoptr(NextMachine) idle = on_the_grid(game, NULL);
    await_state(idle, STATE_TIME_UP, FALSE, 10);
    g_assert_cmpuint(racer_control(idle)->ticks, ==, 5 * SECOND);
    await_state(idle, STATE_RESULTS, FALSE, 6);
}

static Game *cup_of(const char *const *jsons, guint n_tracks, GError **error)
{
    g_autoptr(GPtrArray) tracks = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
    GameEntry entries[GAME_MAX_TRACKS];
    for (guint i = 0; i < n_tracks; i++) {
        Track *track = track_of_json(jsons[i]);
        g_ptr_array_add(tracks, track);
        entries[i] = (GameEntry){track, stock_theme(track->theme), NULL};
    }
    return game_build_cup(entries, n_tracks, NULL, error);
}

static void test_championship(void)
{
    g_autoptr(Game) game = cup_of((const char *[]){oval, sprint}, 2, NULL);
    g_autoptr(NextMachine) machine = at_title(game, &(NextConfig){.ram = NEXT_RAM_2MB});
    const Control *control = racer_control(machine);
    tap(machine, "space");
    await_state(machine, STATE_MENU, FALSE, 2);
    hold(machine, "", SECOND);
    tap(machine, "space");

    static const guint8 points[] = {10, 8, 6, 5};
    guint won = 0;
    for (guint round = 0; round < 2; round++) {
        await_state(machine, STATE_COUNTDOWN, FALSE, 30);
        g_assert_cmpuint(control->track_index, ==, round);
        await_state(machine, STATE_FINISHED, TRUE, 40);
        won += points[control->position - 1];
        await_state(machine, STATE_STANDINGS, FALSE, 40);
        g_assert_cmpuint(control->points[0], ==, won);
    }
    const guint8 *all = control->points;
    g_assert_cmpuint(all[0] + all[1] + all[2] + all[3], ==, 2 * (10 + 8 + 6 + 5));
    await_state(machine, STATE_TITLE, FALSE, 40);
}

static void test_plays_alike_from_any_junk(void)
{
    g_autoptr(Game) game = game_of_json(oval, NULL);
    g_autoptr(GBytes) first = NULL;
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(NextMachine) machine = on_the_grid(game, &(NextConfig){.seed = seed});
        hold(machine, "q", 6 * SECOND);
        next_machine_set_rendering(machine, TRUE);
        hold(machine, "q", 1);
        g_autoptr(GBytes) screen = copy_screen(machine);
        if (!first)
            first = g_bytes_ref(screen);
        g_assert_true(g_bytes_equal(screen, first));
    }
}

static void assert_rivals_on_the_road(const Control *control, const Lap *lap)
{
    for (const Car *car = control->cars + 1; car < control->cars + MAX_CARS; car++)
        g_assert_cmpfloat(fabs(car->place.x / 16.0) + 75, <=,
                          lap->segments[car->place.segment].width / 2 + 10);
}

/* By the host's clock, not the game's. */
static double race_seconds(const Game *game, NextTiming timing)
{
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.timing = timing});
    await_state(machine, STATE_RACING, FALSE, 1);
    const Control *control = racer_control(machine);
    guint frames = 0;
    for (; control->state == STATE_RACING; frames++) {
        g_assert_cmpuint(frames, <, 10 * game_lap(game)->n_segments);
        next_machine_run_frame(machine);
        assert_rivals_on_the_road(control, game_lap(game));
    }
    g_assert_cmpuint(control->state, ==, STATE_FINISHED);
    double seconds = frames / next_timing_frame_rate(timing);
    g_assert_cmpfloat_with_epsilon(control->ticks / (double)SECOND, seconds,
                                   0.005 * seconds + 0.06);
    return seconds;
}

static void test_random_tracks(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 40 : 4); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = random_track(seed + 200);
        track->laps = 1;
        track->rivals = MAX_CARS - 1;
        track->skill = 1 + (int)(seed * 37 % 100);
        g_autoptr(Game) game = game_of_track(track, &(GameOptions){.autopilot = TRUE});
        double at_50 = race_seconds(game, seed % 4);
        double at_60 = race_seconds(game, NEXT_TIMING_48_60 + seed % 3);
        g_assert_cmpfloat_with_epsilon(at_50, at_60, 0.01 * at_50);
    }
}

static void test_dropped_frames_lose_no_time(void)
{
    g_autoptr(Track) track = track_of_json(
        "{'chicane': 1, 'laps': 1, 'rivals': 7, 'sections': [{'length': 150, 'grade': -25},"
        "{'length': 150, 'grade': 25}]}");
    GameOptions options = {.autopilot = TRUE};
    g_autoptr(Game) usual = game_of_track(track, &options);
    g_autoptr(Game) slow = game_of_track(track, &options);
    slow_down(slow);
    g_autoptr(Check) check = check_lap(slow, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->dropped_frames, >, 50);
    g_assert_cmpfloat_with_epsilon(race_seconds(slow, NEXT_TIMING_HDMI_60),
                                   race_seconds(usual, NEXT_TIMING_HDMI_60), 0.1);
}

static gboolean cars_overlap(const Car *a, const Car *b)
{
    int gap = (a->place.segment - b->place.segment) * 65536 + a->place.fraction - b->place.fraction;
    return ABS(gap) < 40 * 1024 && ABS(a->place.x - b->place.x) < 110 * 16;
}

static void test_rivals_avoid_a_parked_car(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 1, 'laps': 9, 'rivals': 7, 'sections': [{'length': 200},"
                     "{'length': 100, 'curve': 3}, {'length': 100, 'lanes': 3, 'curve': -1}]}",
                     &(GameOptions){.start_segment = 100});
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    const Control *control = racer_control(machine);
    hold(machine, "", 10);
    hold(machine, "q", 2);
    hold(machine, "a", 10);
    CarPlace parked = control->cars->place;
    guint overlaps = 0;
    for (guint frame = 0; frame < 50 * SECOND; frame++) {
        next_machine_run_frame(machine);
        for (guint a = 1; a < MAX_CARS; a++) {
            for (guint b = 1; b < a; b++)
                overlaps += cars_overlap(&control->cars[a], &control->cars[b]);
        }
    }
    g_assert_cmpuint(overlaps, ==, 0);
    g_assert_cmpmem(&control->cars->place, sizeof parked, &parked, sizeof parked);
    for (guint number = 1; number < MAX_CARS; number++)
        g_assert_cmpuint(control->cars[number].lap, >=, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race/title-to-results", test_title_to_results);
    g_test_add_func("/race/pause-restart-quit", test_pause_restart_and_quit);
    g_test_add_func("/race/demo", test_demo);
    g_test_add_func("/race/stage", test_stage);
    g_test_add_func("/race/championship", test_championship);
    g_test_add_func("/race/any-junk", test_plays_alike_from_any_junk);
    g_test_add_func("/race/random-tracks", test_random_tracks);
    g_test_add_func("/race/dropped-frames", test_dropped_frames_lose_no_time);
    g_test_add_func("/race/parked-car", test_rivals_avoid_a_parked_car);
    return g_test_run();
}
