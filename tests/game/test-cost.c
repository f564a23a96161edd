/* The racer's budgets, in emulated cycles, which are exact. */
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/game/weaving.h"
#include "tests/track/random-track.h"

#define MOST_ROAD_CYCLES 280000 /* on any track */

typedef struct {
    const char *path;
    NextTiming timing; /* the only one tried, unless the test is thorough */
} Trial;

static gboolean is_tried(const Trial *trial, NextTiming timing)
{
    return timing == trial->timing || g_test_thorough();
}

static Check *check_clean_lap(Game *game, NextTiming timing)
{
    Check *check = check_lap(game, timing, NULL);
    g_autofree char *report = check_to_text(check);
    g_test_message("%s: road %u and %u, scenery %u, whole frame %u\n%s", next_timing_name(timing),
                   check_cost(check, CHECK_ROAD).median, check_cost(check, CHECK_ROAD).worst,
                   check_cost(check, CHECK_PHASE(MARK_SPRITES)).worst,
                   check_cost(check, CHECK_EVERYTHING).worst, check->problems->len ? report : "");
    g_assert_cmpuint(check->problems->len, ==, 0);
    g_assert_false(check->needs_2mb);
    return check;
}

static void test_released_track(gconstpointer trial)
{
    g_autoptr(Track) track = track_load(((const Trial *)trial)->path, NULL);
    g_autoptr(Game) game = game_of_track(track, NULL);
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        if (!is_tried(trial, timing))
            continue;
        g_autoptr(Check) check = check_clean_lap(game, timing);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).median, <=, 170000);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).worst, <=, 230000);
        g_assert_cmpuint(check_cost(check, CHECK_PHASE(MARK_CARS)).worst, <=, 61000);
        g_assert_cmpuint(check_cost(check, CHECK_EVERYTHING).worst, <=, 449592);
        assert_weaving_loses_nothing(game, timing);
    }
}

/* Among walls the road's deadline is the frame's end instead. */
static void assert_open_road_in_time(const GArray *frames)
{
    for (guint frame = 0; frame < frames->len; frame++) {
        const guint *phases = g_array_index(frames, CheckFrame, frame).phases;
        if (phases[MARK_WALLS] == 0)
            g_assert_cmpuint(phases[MARK_PROJECTION] + phases[MARK_ROWS] + phases[MARK_COPPER], <=,
                             MOST_ROAD_CYCLES);
    }
}

static void test_shipped_track(gconstpointer trial)
{
    g_autoptr(Track) track = track_load(((const Trial *)trial)->path, NULL);
    g_autoptr(Theme) theme = theme_with_look(stock_theme(track->theme), &track->look);
    g_autoptr(Game) game = game_build(track, theme, NULL, NULL);
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        if (!is_tried(trial, timing))
            continue;
        g_autoptr(Check) check = check_clean_lap(game, timing);
        assert_open_road_in_time(check->frames);
        g_assert_cmpuint(check->lap_ticks / TICKS_A_SECOND, >=, 60);
        /* A player is slower than the autopilot. */
        if (check->stage)
            g_assert_cmpuint(check->ticks_spare, >=, check->lap_ticks / 10);
        else
            g_assert_cmpuint(check->lap_ticks / TICKS_A_SECOND, <, 120);
    }
}

typedef struct {
    const Control *control;
    guint64 phase_start, busy, worst;
    guint8 phase;
    gboolean presented;
} Stopwatch;

static void time_frames(guint8 mark, guint64 cycle, gpointer user_data)
{
    Stopwatch *watch = user_data;
    watch->busy += watch->phase == MARK_IDLE ? 0 : cycle - watch->phase_start;
    watch->phase = mark;
    watch->phase_start = cycle;
    if (mark == MARK_PRESENT) {
        watch->worst = MAX(watch->worst, watch->busy);
        g_assert_cmpuint(watch->control->repeated_rows, ==, 0);
        watch->busy = 0;
        watch->presented = TRUE;
    }
}

/* The check's flying lap leaves out the grid, the banners and the lapping of rivals. */
static void test_race_from_the_grid(gconstpointer trial)
{
    g_autoptr(Track) track = track_load(((const Trial *)trial)->path, NULL);
    g_autoptr(Game) game = game_of_track(track, &(GameOptions){.autopilot = TRUE});
    for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
        if (!is_tried(trial, timing))
            continue;
        g_autoptr(Session) session = session_new(game, timing);
        const Control *control = session_control(session);
        press_keys(session, "r", 10);
        g_assert_cmpuint(control->state, ==, STATE_COUNTDOWN);
        NextMachine *machine = session_machine(session);
        Stopwatch watch = {.control = control};
        next_machine_set_observer(machine,
                                  &(NextObserver){.mark = time_frames, .user_data = &watch});
        next_machine_set_rendering(machine, FALSE);
        while (control->state <= STATE_RACING && (g_test_thorough() || control->ticks < 600)) {
            watch.presented = FALSE;
            next_machine_run_frame(machine);
            g_assert_true(watch.presented);
        }
        g_test_message("%s: worst frame %" G_GUINT64_FORMAT ", place %u, %u ticks, %u left",
                       next_timing_name(timing), watch.worst, control->position, control->ticks,
                       control->time_left);
        g_assert_cmpuint(control->state, !=, STATE_TIME_UP);
        g_assert_cmpuint(watch.worst, <=, 449592);
    }
}

static void test_random_tracks(void)
{
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).worst, <=, MOST_ROAD_CYCLES);
        g_assert_cmpuint(check->dropped_frames, ==, 0);
        g_assert_cmpuint(check->sprite_overflows, ==, 0);
    }
}

/* The worst that `bench/road --search` has found, with the deadline and without. */
static void test_costly_tracks(void)
{
    static const char *const names[] = {"climbing-bend.chicane", "dearest.chicane",
                                        "narrowing.chicane", "ripples.chicane"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Track) track =
            track_load(g_test_get_filename(G_TEST_DIST, "tests/game/costly", names[i], NULL), NULL);
        g_autoptr(Game) game = game_of_track(track, NULL);
        for (NextTiming timing = 0; timing < NEXT_N_TIMINGS; timing++) {
            g_autoptr(Check) check = check_lap(game, timing, NULL);
            guint worst = check_cost(check, CHECK_ROAD).worst;
            g_test_message("%s, %s: road %u", names[i], next_timing_name(timing), worst);
            if (timing == NEXT_TIMING_PENTAGON) /* which the search drives in */
                g_assert_cmpuint(worst, >, 250000);
            g_assert_cmpuint(worst, <=, MOST_ROAD_CYCLES);
            if (timing != NEXT_TIMING_HDMI_60 && !g_test_thorough())
                continue;
            g_autoptr(GArray) frames = weave_lap(game, timing);
            assert_open_road_in_time(frames);
        }
    }
}

static void test_dropped_frames_are_placed(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 1, 'rivals': 7, 'sections': [{'length': 100},"
                     "{'length': 60, 'grade': -25}, {'length': 60, 'grade': 25}]}",
                     NULL);
    slow_down(game);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->dropped_frames, >, 0);
    g_assert_cmpuint(check_cost(check, CHECK_EVERYTHING).worst, >, 449592);
    guint dropped = 0;
    for (guint i = 0; i < check->problems->len; i++) {
        const Problem *problem = &g_array_index(check->problems, Problem, i);
        g_assert_cmpint(problem->kind, ==, PROBLEM_DROPPED_FRAMES);
        g_assert_cmpuint(problem->section, ==, game_lap(game)->segments[problem->segment].section);
        dropped += problem->count;
    }
    g_assert_cmpuint(dropped, ==, check->dropped_frames);
}

static void add_trial(const char *group, const char *path, NextTiming timing, GTestDataFunc test)
{
    g_autofree char *name = g_strconcat("/cost/", group, strrchr(path, '/'), NULL);
    g_test_add_data_func_full(name, g_memdup2(&(Trial){path, timing}, sizeof(Trial)), test, g_free);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* Pentagon timing has the most movement between frames, and 60 Hz HDMI the shortest frame. */
    g_autoptr(GPtrArray) released = released_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < released->len; i++) {
        add_trial("released", released->pdata[i],
                  i % 2 ? NEXT_TIMING_PENTAGON : NEXT_TIMING_HDMI_60, test_released_track);
        add_trial("grid", released->pdata[i], NEXT_TIMING_HDMI_60, test_race_from_the_grid);
    }
    g_autoptr(GPtrArray) shipped = shipped_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = 0; i < shipped->len; i++)
        add_trial("shipped", shipped->pdata[i], NEXT_TIMING_HDMI_60, test_shipped_track);
    g_test_add_func("/cost/random-tracks", test_random_tracks);
    g_test_add_func("/cost/costly-tracks", test_costly_tracks);
    g_test_add_func("/cost/dropped-frames", test_dropped_frames_are_placed);
    return g_test_run();
}
