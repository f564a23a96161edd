/* Traffic, the slipstream, and how the drivers cope with all that is on the road. */
#include "export/game/course.h"
#include "export/play/check.h"
#include "tests/game/busy-track.h"
#include "tests/game/onlooker.h"

#define TRACK(members, sections)                                                                   \
    "{'chicane': 2, 'laps': 9, " members ", 'sections': [" sections "]}"
#define STRAIGHT(length, objects) "{'length': " #length ", 'objects': [" objects "]}"
#define ON_ROAD(kind, at, x) "{'kind': '" kind "', 'side': 'road', 'at': " #at ", 'x': " #x "}"
#define LEFT_LANES(at) ON_ROAD("barrier", at, -288) "," ON_ROAD("barrier", at, -96)
#define RIGHT_LANES(at) ON_ROAD("barrier", at, 96) "," ON_ROAD("barrier", at, 288)
#define ALL_LANES(at) LEFT_LANES(at) "," RIGHT_LANES(at)
#define CHICANE LEFT_LANES(80) "," RIGHT_LANES(90)
#define NOWHERE (-1)
#define BUSIEST "'traffic': {'density': 100, 'oncoming': true}"
#define A_LAP 6000 /* frames, at most */

static Session *start_autopilot(Game *game, NextTiming timing)
{
    Session *session = session_new(game, timing);
    session_set_autopilot(session, TRUE);
    return session;
}

static void assert_traffic_is_fair(const Incidents *incidents)
{
    g_assert_cmpuint(incidents->pops, ==, 0);
    g_assert_cmpuint(incidents->walls, ==, 0);
    g_assert_cmpuint(incidents->vehicles_through, ==, 0);
}

static void report(const char *name, const Incidents *seen, guint ticks)
{
    g_test_message("%s: %u ticks, %u vehicles (%u oncoming), %u pops, %u walls, through %u/%u/%u, "
                   "hits %u/%u, %u crashes, %u off the road",
                   name, ticks, seen->sightings, seen->oncoming_sightings, seen->pops, seen->walls,
                   seen->driven_through, seen->rivals_through, seen->vehicles_through, seen->hits,
                   seen->rivals_hits, seen->crashes, seen->off_road);
}

static guint race_once(Game *game, NextTiming timing, const char *name, Incidents *incidents)
{
    g_autoptr(Session) session = start_autopilot(game, timing);
    *incidents = watch_race(session, A_LAP);
    guint ticks = session_control(session)->best_lap;
    report(name, incidents, ticks);
    g_assert_cmpuint(ticks, >, 0);
    return ticks;
}

static void test_random_tracks(void)
{
    guint n_tracks = g_test_thorough() ? 40 : 2, mishaps = 0;
    for (guint32 seed = 1; seed <= n_tracks; seed++) {
        g_autoptr(Track) track = busy_track(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_assert_cmpuint(game->courses->blocked->len, ==, 0);
        g_autofree char *name = g_strdup_printf("seed %u", seed);
        Incidents incidents;
        guint at_60 = race_once(game, NEXT_TIMING_HDMI_60, name, &incidents);
        guint at_50 = race_once(game, NEXT_TIMING_HDMI, name, &incidents);
        g_assert_cmpfloat_with_epsilon(at_50, at_60, at_50 / 100.0);
        assert_traffic_is_fair(&incidents);
        g_assert_cmpuint(incidents.driven_through, ==, 0);
        mishaps += incidents.crashes + incidents.rivals_hits + (incidents.rivals_through > 0);
    }
    g_assert_cmpuint(mishaps, <=, n_tracks / 4);
}

static void test_narrowing_both_ways(void)
{
    g_autoptr(Game) game = game_of_json(
        TRACK("'rivals': 7, " BUSIEST, "{'length': 130, 'curve': 1.5}, {'length': 130, 'lanes': 3},"
                                       "{'length': 90, 'curve': -3}"),
        NULL);
    Incidents incidents;
    race_once(game, NEXT_TIMING_HDMI, "narrowing", &incidents);
    assert_traffic_is_fair(&incidents);
    g_assert_cmpuint(incidents.oncoming_sightings, >=, 12);
    g_assert_cmpuint(incidents.sightings - incidents.oncoming_sightings, >=, 4);
    g_assert_cmpuint(incidents.crashes + incidents.driven_through + incidents.off_road, ==, 0);
    g_assert_cmpuint(incidents.rivals_through, ==, 0);
}

static void test_shortest_lap(void)
{
    g_autoptr(Game) game = game_of_json(TRACK("'rivals': 0, " BUSIEST, STRAIGHT(64, "")), NULL);
    g_autoptr(Session) session = start_autopilot(game, NEXT_TIMING_HDMI);
    for (guint lap = 0; lap < 3; lap++) {
        Incidents incidents = watch_race(session, A_LAP);
        assert_traffic_is_fair(&incidents);
        g_assert_cmpuint(incidents.sightings, >, 0);
    }
}

/* At top speed into a vehicle, which it meets on the seam. */
static void ram(Game *game, NextTiming timing, gboolean oncoming, int distance)
{
    g_autoptr(Session) session = session_new(game, timing);
    session_restart(session, &(CarPlace){196, 0, oncoming ? -96 * 16 : 96 * 16, CAR_TOP_SPEED});
    Vehicle vehicle = session_vehicles(session)[0];
    const CarPlace *car = &session_control(session)->cars->place;
    g_assert_cmpuint(vehicle.state, ==, VEHICLE_DRIVING);
    vehicle.ahead = (gint16)distance;
    vehicle.segment = (gint16)((car->segment + distance / 256) % 200);
    vehicle.x = car->x;
    vehicle.is_oncoming = oncoming;
    vehicle.lane = oncoming ? 1 : 2;
    vehicle.target = (gint8)(car->x >> 8);
    session_set_vehicle(session, 0, &vehicle);
    next_machine_set_keys(session_machine(session), keys_of("up"));
    Incidents incidents = watch_race(session, 30);
    if (session_control(session)->laps_done)
        incidents.driven_through += watch_race(session, 20).driven_through;
    g_assert_cmpuint(incidents.driven_through, ==, 0);
    g_assert_cmpuint(car->speed, <, (oncoming ? 10 : 80) * 256);
}

static void test_nothing_is_driven_through(void)
{
    g_autoptr(Game) game = game_of_json(TRACK("'rivals': 0, " BUSIEST, STRAIGHT(200, "")), NULL);
    g_autoptr(Game) slow = game_of_json(TRACK("'rivals': 0, " BUSIEST, STRAIGHT(200, "")), NULL);
    slow_down(slow);
    for (int i = 0; i < 6; i++)
        ram(i % 3 == 2 ? slow : game, i % 3 ? NEXT_TIMING_HDMI_60 : NEXT_TIMING_HDMI, i % 2,
            1100 + 67 * i);
}

static void test_shown_at_once(void)
{
    g_autoptr(Game) empty = game_of_json(TRACK("'rivals': 0", STRAIGHT(200, "")), NULL);
    g_autoptr(Game) busy = game_of_json(TRACK("'rivals': 0, " BUSIEST, STRAIGHT(200, "")), NULL);
    g_autoptr(Session) session = session_new(empty, NEXT_TIMING_HDMI_60);
    g_autoptr(GBytes) before = copy_screen(session_machine(session));
    session_update(session, busy);
    g_assert_cmpuint(session_control(session)->sprites_used, >=, PLAYER_SPRITES + 4);
    g_autoptr(GBytes) with = copy_screen(session_machine(session));
    run_frames(session, 7);
    g_autoptr(GBytes) later = copy_screen(session_machine(session));
    g_assert_true(g_bytes_equal(with, later));
    session_update(session, empty);
    g_autoptr(GBytes) after = copy_screen(session_machine(session));
    g_assert_true(g_bytes_equal(before, after));
    g_assert_cmpuint(course_n_pages(empty->courses, PART_WAYS), ==, 0);
    g_assert_cmpuint(course_n_pages(busy->courses, PART_CELLS), <=,
                     course_n_pages(empty->courses, PART_CELLS) + 7);
}

static double speed_after_following(int x)
{
    g_autoptr(Game) game =
        game_of_json(TRACK("'rivals': 1, 'skill': 100", STRAIGHT(600, "")), NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_HDMI);
    session_restart(session, &(CarPlace){.speed = CAR_TOP_SPEED});
    press_keys(session, "up", 1);
    Car cars[MAX_CARS];
    memcpy(cars, session_control(session)->cars, sizeof cars);
    cars[1].place.segment += 4;
    cars[1].place.x = (gint16)(cars[1].bias * 256);
    cars[0].place.x = (gint16)(cars[1].place.x + 16 * x);
    next_machine_write(session_machine(session), PAGE_DATA,
                       ADDRESS_CONTROL - ADDRESS_DATA_PAGE + offsetof(Control, cars), cars,
                       sizeof cars);
    press_keys(session, "up", 60);
    return session_car(session).speed;
}

static void test_slipstream(void)
{
    g_assert_cmpfloat(speed_after_following(0), >, speed_after_following(-200) + 15);
}

static guint lap_ticks(const char *json)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    Incidents incidents;
    guint ticks = race_once(game, NEXT_TIMING_HDMI, "lap", &incidents);
    g_assert_cmpuint(incidents.off_road + incidents.crashes + incidents.rivals_hits, ==, 0);
    return ticks;
}

#define BENDS(members)                                                                             \
    TRACK("'rivals': 3", "{'length': 90, " members "}, {'length': 80, 'curve': 4, " members "}")

static void test_drivers_slow_for_grip(void)
{
    guint dry = lap_ticks(BENDS("'left': 'wall'"));
    g_assert_cmpuint(lap_ticks(BENDS("'surface': 'ice', 'weather': 'snow'")), >, dry * 1.1);
}

static void test_drivers_thread_barriers(void)
{
    lap_ticks(TRACK("'rivals': 7", STRAIGHT(150, CHICANE)));
    lap_ticks(TRACK("'rivals': 7", STRAIGHT(200, ON_ROAD("ramp", 150, 96) "," ALL_LANES(154))));
}

static void test_drivers_fetch_prizes(void)
{
    g_autoptr(Game) game =
        game_of_json(TRACK("'rivals': 0",
                           STRAIGHT(200, ON_ROAD("nitro", 50, -288) "," ON_ROAD("ramp", 100, 288))),
                     NULL);
    g_autoptr(Session) session = start_autopilot(game, NEXT_TIMING_HDMI);
    static const int prizes[][2] = {{50, -288}, {100, 288}};
    for (guint i = 0; i < G_N_ELEMENTS(prizes); i++) {
        for (guint frame = 0; frame < A_LAP && session_car(session).position < prizes[i][0] - 1;
             frame++)
            next_machine_run_frame(session_machine(session));
        g_assert_cmpfloat_with_epsilon(session_car(session).offset, prizes[i][1], 90);
    }
}

static void test_stage(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 2, 'stage': {'time': 60}, " BUSIEST
                                        ", 'sections': [{'length': 150, 'lanes': 3}]}",
                                        NULL);
    g_autoptr(Session) session = start_autopilot(game, NEXT_TIMING_HDMI);
    session_start_on_grid(session);
    Incidents incidents = watch_race(session, A_LAP);
    g_assert_cmpuint(session_control(session)->laps_done, ==, 1);
    assert_traffic_is_fair(&incidents);
    g_assert_cmpuint(incidents.oncoming_sightings, >, 3);
    g_assert_cmpuint(incidents.crashes + incidents.driven_through, ==, 0);
}

static int blocked_at(const char *json)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    const GArray *blocked = game->courses->blocked;
    return blocked->len ? (int)g_array_index(blocked, guint, 0) : NOWHERE;
}

#define BLOCKED_AT(objects) blocked_at(TRACK("'rivals': 0", STRAIGHT(100, objects)))

static void test_what_is_blocked(void)
{
    g_assert_cmpint(BLOCKED_AT(ALL_LANES(50)), ==, 50);
    g_assert_cmpint(BLOCKED_AT(CHICANE), ==, NOWHERE);
    g_assert_cmpint(BLOCKED_AT(ON_ROAD("ramp", 46, 0) "," ALL_LANES(50)), ==, NOWHERE);
    g_assert_cmpint(BLOCKED_AT(ON_ROAD("ramp", 10, 0) "," ALL_LANES(50)), ==, 50);
    g_assert_cmpint(BLOCKED_AT(ON_ROAD("cone", 50, -192) "," ON_ROAD("oil", 50, 0)), ==, NOWHERE);
    /* Each row has a gap, but no car can get from one to the other, here across the seam. */
    g_assert_cmpint(BLOCKED_AT(LEFT_LANES(99) "," RIGHT_LANES(0)), ==, 0);
}

static void test_check_drives_past_a_block(void)
{
    g_autoptr(Game) game =
        game_of_json(TRACK("'rivals': 0, " BUSIEST, STRAIGHT(120, ALL_LANES(60))), NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI, NULL);
    g_assert_cmpuint(check->problems->len, ==, 1);
    g_assert_cmpuint(g_array_index(check->problems, Problem, 0).segment, ==, 60);
    g_autofree char *json = check_to_json(check);
    g_assert_nonnull(strstr(json, "\"kind\": \"blocked\""));
    gboolean is_measured[120] = {0};
    for (guint i = 0; i < check->frames->len; i++)
        is_measured[g_array_index(check->frames, CheckFrame, i).segment] = TRUE;
    for (guint i = 2; i < G_N_ELEMENTS(is_measured); i++)
        g_assert_true(is_measured[i]);
}

#define AVENUE "'objects': [{'kind': 'tree', 'side': 'both', 'every': 5, 'count': 20}]"
#define HILLS(members)                                                                             \
    "{'length': 110, 'curve': 2, 'grade': 6, " AVENUE "}, {'length': 100, 'curve': -3, 'grade': "  \
    "-6, " members "}, {'length': 110, " AVENUE "}"

static void assert_smooth(const char *json, NextTiming timing)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    g_autoptr(Check) check = check_lap(game, timing, NULL);
    g_test_message("%s: worst frame %u", next_timing_name(timing),
                   check_cost(check, CHECK_EVERYTHING).worst);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(check->sprite_overflows, ==, 0);
}

static void test_no_frame_is_dropped(void)
{
    assert_smooth(TRACK("'rivals': 7, 'light': 'night', " BUSIEST, HILLS("'tunnel': true")),
                  NEXT_TIMING_HDMI);
    assert_smooth(TRACK("'rivals': 7, 'traffic': {'density': 50, 'oncoming': true}", HILLS(AVENUE)),
                  NEXT_TIMING_HDMI_60);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/traffic/narrowing-both-ways", test_narrowing_both_ways);
    g_test_add_func("/traffic/shortest-lap", test_shortest_lap);
    g_test_add_func("/traffic/stage", test_stage);
    g_test_add_func("/traffic/nothing-is-driven-through", test_nothing_is_driven_through);
    g_test_add_func("/traffic/shown-at-once", test_shown_at_once);
    g_test_add_func("/traffic/slipstream", test_slipstream);
    g_test_add_func("/traffic/no-frame-is-dropped", test_no_frame_is_dropped);
    g_test_add_func("/traffic/random-tracks", test_random_tracks);
    g_test_add_func("/drivers/slow-for-grip", test_drivers_slow_for_grip);
    g_test_add_func("/drivers/thread-barriers", test_drivers_thread_barriers);
    g_test_add_func("/drivers/fetch-prizes", test_drivers_fetch_prizes);
    g_test_add_func("/check/what-is-blocked", test_what_is_blocked);
    g_test_add_func("/check/drives-past-a-block", test_check_drives_past_a_block);
    return g_test_run();
}
