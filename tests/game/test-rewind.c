/* Going back in a race, keeping it going through edits, and the log of what was driven. */
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "export/play/playback.h"
#include "export/play/rewind.h"
#include "tests/game/onlooker.h"

static const char busy_stage[] =
    "{'chicane': 1, 'rivals': 3, 'traffic': {'density': 60}, 'stage': {'time': 60},"
    " 'sections': ["
    "{'length': 20}, {'length': 200}, {'length': 60, 'curve': 2}, {'length': 300}]}";

typedef struct {
    Control control;
    Vehicle vehicles[MAX_VEHICLES];
} Race;

static Race race_of(Playback *playback)
{
    Race race = {.control = *session_control(playback_session(playback))};
    memcpy(race.vehicles, session_vehicles(playback_session(playback)), sizeof race.vehicles);
    return race;
}

static Playback *playback_of(const Track *track, gboolean autopilot)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    Playback *playback = playback_new(game, NEXT_TIMING_48);
    playback_set_autopilot(playback, autopilot);
    return playback;
}

/* `history` may be NULL, and is by tick. */
static void run(Playback *playback, const char *keys, guint frames, Race *history)
{
    next_machine_set_rendering(session_machine(playback_session(playback)), FALSE);
    while (frames--) {
        playback_run(playback, keys ? keys_of(keys) : 0, 0);
        if (history)
            history[race_of(playback).control.ticks] = race_of(playback);
    }
}

static void edit(Playback *playback, const Track *track, gboolean in_place)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    playback_update(playback, game, in_place);
}

static void assert_same_race(const Race *now, const Race *then, int shift)
{
    g_assert_cmpuint(now->control.state, ==, STATE_RACING);
    g_assert_cmpuint(now->control.time_left, ==, then->control.time_left);
    for (guint i = 0; i < 4; i++) {
        CarPlace expected = then->control.cars[i].place;
        expected.segment += shift;
        g_assert_cmpmem(&now->control.cars[i].place, sizeof expected, &expected, sizeof expected);
    }
    guint n_vehicles = 0;
    for (guint i = 0; i < MAX_VEHICLES; i++) {
        g_assert_cmpuint(now->vehicles[i].state, ==, then->vehicles[i].state);
        if (!then->vehicles[i].state)
            continue;
        n_vehicles++;
        g_assert_cmpint(now->vehicles[i].ahead, ==, then->vehicles[i].ahead);
        g_assert_cmpint(now->vehicles[i].segment, ==, then->vehicles[i].segment + shift);
    }
    g_assert_cmpuint(n_vehicles, >, 0);
}

static void test_race_goes_back_and_edit_stays(void)
{
    g_autoptr(Track) track = track_of_json(busy_stage);
    g_autoptr(Playback) playback = playback_of(track, TRUE);
    g_assert_false(playback_can_rewind(playback));
    g_autofree Race *history = g_new0(Race, 1000);
    run(playback, NULL, 800, history);
    guint end = race_of(playback).control.ticks;

    playback_rewind(playback, 1);
    guint ticks = race_of(playback).control.ticks;
    g_assert_cmpfloat_with_epsilon(end - ticks, 1.2 * TICKS_A_SECOND, 0.4 * TICKS_A_SECOND);

    /* Behind the car the road grows, and ahead of it the corner turns the other way. */
    playback_seek(playback, 230);
    track_section(track, 0)->length += 7;
    track_section(track, 2)->curve = -3;
    edit(playback, track, FALSE);
    playback_rewind(playback, 2 * REWIND_SECONDS);
    Race race = race_of(playback);
    g_assert_cmpfloat_with_epsilon(end - race.control.ticks, 10.2 * TICKS_A_SECOND, 20);
    assert_same_race(&race, &history[race.control.ticks], 7);

    Session *session = playback_session(playback);
    const Game *game = session_game(session);
    guint page = game->courses->record.segments_page;
    g_assert_cmpmem(next_machine_page(session_machine(session), page), NEXT_PAGE_SIZE,
                    image_page(&game->image, page), NEXT_PAGE_SIZE);

    /* Each take starts from the same moment. */
    run(playback, NULL, 200, NULL);
    playback_rewind(playback, 2 * REWIND_SECONDS);
    Race again = race_of(playback);
    assert_same_race(&again, &race, 0);
}

static void test_paused_edit_keeps_the_race(void)
{
    g_autoptr(Track) track = track_of_json(busy_stage);
    g_autoptr(Playback) playback = playback_of(track, TRUE);
    run(playback, NULL, 250, NULL);
    playback_pause(playback);
    Race before = race_of(playback);
    double position = playback_position(playback);
    track_insert_section(track, 0, 33);
    edit(playback, track, TRUE);
    Race after = race_of(playback);
    g_assert_cmpfloat(playback_position(playback), ==, position + 33);
    g_assert_cmpuint(after.control.ticks - before.control.ticks, <=, 2);
    for (guint i = 0; i < MAX_VEHICLES; i++) {
        g_assert_cmpuint(after.vehicles[i].state, ==, before.vehicles[i].state);
        g_assert_cmpint(ABS(after.vehicles[i].ahead - before.vehicles[i].ahead), <, 256);
    }
}

static void test_standing_car_keeps_its_place(void)
{
    g_autoptr(Track) track = track_of_json(busy_stage);
    g_autoptr(Playback) playback = playback_of(track, FALSE);
    playback_seek(playback, 220);
    double position = playback_position(playback);
    track_section(track, 1)->length += 40;
    edit(playback, track, FALSE);
    g_assert_cmpfloat(playback_position(playback), ==, position + 40);
}

static void test_a_new_drive_begins_afresh(void)
{
    g_autoptr(Track) track = track_of_json(busy_stage);
    g_autoptr(Playback) playback = playback_of(track, FALSE);
    run(playback, "q", 60, NULL);
    playback_seek(playback, 300);
    run(playback, "q", 60, NULL);
    playback_rewind(playback, REWIND_SECONDS);
    g_assert_cmpfloat_with_epsilon(playback_position(playback), 300.5, 0.6);
    playback_forget(playback);
    g_assert_false(playback_can_rewind(playback));
    g_assert_null(playback_drive_log(playback)->latest.outline);
}

static void test_log_of_laps(void)
{
    g_autoptr(Track) track = track_of_json(
        "{'chicane': 1, 'rivals': 0, 'laps': 9, 'sections': [{'length': 40}, {'length': 40}]}");
    g_autoptr(Playback) playback = playback_of(track, FALSE);
    const Control *control = session_control(playback_session(playback));
    const DriveLog *log = playback_drive_log(playback);
    while (control->cars->place.segment < 50)
        run(playback, "q", 1, NULL);
    run(playback, "a", 15, NULL);
    g_assert_null(log->last.outline);
    while (control->laps_done == 0)
        run(playback, "q", 1, NULL);
    guint lap_ticks = control->best_lap;
    g_assert_cmpuint(log->last_ticks, ==, lap_ticks);
    for (guint i = 1; i < 80; i++) {
        g_assert_cmpuint(log->last.at[i].ticks, >, log->last.at[i - 1].ticks);
        if (i < 50 || i > 57)
            g_assert_false(log->last.at[i].brakes);
    }
    g_assert_true(log->last.at[52].brakes);

    track_section(track, 0)->length = 60;
    g_autoptr(Lap) longer = lap_compile(track, NULL);
    g_autoptr(GBytes) outline = lap_outline(longer);
    g_assert_true(pace_trace_at(&log->last, outline, 72) == &log->last.at[52]);

    /* A lap that the autopilot has had a hand in is not the user's. */
    playback_set_autopilot(playback, TRUE);
    run(playback, NULL, 10, NULL);
    playback_set_autopilot(playback, FALSE);
    while (control->laps_done == 1)
        run(playback, "q", 1, NULL);
    g_assert_cmpuint(log->last_ticks, ==, lap_ticks);
}

static GBytes *random_outline(GRand *dice)
{
    g_autoptr(Track) track = track_new();
    for (int i = g_rand_int_range(dice, 1, 6); i > 0; i--)
        track_insert_section(track, 0, 32 * g_rand_int_range(dice, 2, 4));
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    return lap_outline(lap);
}

static void test_places_keep_their_order(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (guint round = 0; round < 300; round++) {
        g_autoptr(GBytes) from = random_outline(dice), to = random_outline(dice);
        double last = 0;
        for (guint segment = 0; segment < lap_outline_length(from); segment++) {
            double mapped = lap_outline_map(from, to, segment + 0.5);
            g_assert_cmpfloat(mapped, >=, last);
            g_assert_cmpfloat(mapped, <, lap_outline_length(to));
            g_assert_cmpfloat(lap_outline_map(from, from, segment), ==, segment);
            last = mapped;
        }
        g_assert_cmpfloat(lap_outline_map(from, to, -3), ==, -3);
    }
}

static void test_autopilot_brakes_for_a_hairpin(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'rivals': 0, 'sections': [{'length': 100},"
                                        "{'length': 40, 'curve': 6}, {'length': 40}]}",
                                        NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    guint n_braking = 0;
    for (guint i = 0; i < check->frames->len; i++) {
        const CheckFrame *frame = &g_array_index(check->frames, CheckFrame, i);
        n_braking += frame->pace.brakes;
        if (frame->pace.brakes)
            g_assert_cmpfloat_with_epsilon(frame->segment, 110, 30);
    }
    g_assert_cmpuint(n_braking, >, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rewind/race-goes-back", test_race_goes_back_and_edit_stays);
    g_test_add_func("/rewind/paused-edit", test_paused_edit_keeps_the_race);
    g_test_add_func("/rewind/new-drive", test_a_new_drive_begins_afresh);
    g_test_add_func("/rewind/log-of-laps", test_log_of_laps);
    g_test_add_func("/rewind/places", test_places_keep_their_order);
    g_test_add_func("/rewind/braking", test_autopilot_brakes_for_a_hairpin);
    g_test_add_func("/rewind/standing-car-keeps-its-place", test_standing_car_keeps_its_place);
    return g_test_run();
}
