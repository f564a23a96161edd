/* How the car handles, through the keys and pads. */
#include <math.h>

#include "tests/game/harness.h"

static Session *session_of(const char *sections)
{
    g_autofree char *json = g_strdup_printf("{'chicane': 1, 'sections': [%s]}", sections);
    g_autoptr(Game) game = game_of_json(json, NULL);
    return session_new(game, NEXT_TIMING_48);
}

static Session *flying(const char *sections, guint16 segment, int16_t offset)
{
    Session *session = session_of(sections);
    session_place_car(session,
                      &(CarPlace){.segment = segment, .x = offset * 16, .speed = CAR_TOP_SPEED});
    return session;
}

static void test_speeds_up_and_stops(void)
{
    g_autoptr(Session) session = session_of("{'length': 1000}");
    press_keys(session, "q", 100);
    g_assert_cmpfloat_with_epsilon(session_car(session).speed, 150, 25);
    press_keys(session, "q", 400);
    g_assert_cmpfloat_with_epsilon(session_car(session).speed, 285, 5);
    g_assert_true(session_control(session)->high_gear);
    run_frames(session, 50);
    g_assert_cmpfloat_with_epsilon(session_car(session).speed, 266, 8);
    press_keys(session, "a", 100);
    g_assert_cmpfloat(session_car(session).speed, ==, 0);
    g_assert_false(session_control(session)->high_gear);
}

static void test_gears_by_hand(void)
{
    g_autoptr(Session) session = session_of("{'length': 1000}");
    press_keys(session, "q", 3);
    press_keys(session, "q,space", 2);
    g_assert_true(session_control(session)->high_gear);
    press_keys(session, "q", 95);
    g_assert_cmpfloat(session_car(session).speed, <, 80);
    press_keys(session, "q,space", 2);
    press_keys(session, "q", 300);
    g_assert_false(session_control(session)->high_gear);
    g_assert_cmpfloat_with_epsilon(session_car(session).speed, 168, 4);
}

static void test_every_control(void)
{
    static const struct {
        const char *keys;
        NextPadButtons pad;
        int side;
    } ways[] = {
        {"q,o", 0, -1},
        {"q,p", 0, 1},
        {"up,left", 0, -1},
        {"up,right", 0, 1},
        {"", NEXT_PAD_UP | NEXT_PAD_LEFT, -1},
        {"", NEXT_PAD_C | NEXT_PAD_RIGHT, 1},
    };
    g_autoptr(Session) session = session_of("{'length': 200}");
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        session_seek(session, 0);
        next_machine_set_pad(session_machine(session), 0, ways[i].pad);
        press_keys(session, ways[i].keys, 40);
        SessionCar car = session_car(session);
        g_assert_cmpfloat(car.speed, >, 50);
        g_assert_cmpfloat(car.offset * ways[i].side, >, 100);
        next_machine_set_pad(session_machine(session), 0, ways[i].pad ? NEXT_PAD_A : 0);
        press_keys(session, ways[i].pad ? "" : i < 2 ? "a" : "down", 30);
        g_assert_cmpfloat(session_car(session).speed, ==, 0);
    }
}

static void test_sharp_bends_need_a_lift(void)
{
    g_autoptr(Session) gentle = flying("{'length': 300, 'curve': 1.8, 'ease': 0}", 0, 0);
    press_keys(gentle, "q,p", 60);
    g_assert_cmpfloat(session_car(gentle).offset, >, 0);

    const char *hairpin = "{'length': 300, 'curve': 4.5, 'ease': 0}";
    g_autoptr(Session) flat_out = flying(hairpin, 0, 0);
    press_keys(flat_out, "q,p", 45);
    g_assert_cmpfloat(session_car(flat_out).offset, <, -384);

    g_autoptr(Session) lifting = flying(hairpin, 0, 0);
    press_keys(lifting, "a,p", 30);
    press_keys(lifting, "p", 30);
    g_assert_cmpfloat(fabs(session_car(lifting).offset), <, 300);
}

static void test_grass_and_grades(void)
{
    g_autoptr(Session) grass = flying("{'length': 300}", 0, 600);
    press_keys(grass, "q", 120);
    g_assert_cmpfloat_with_epsilon(session_car(grass).speed, 88, 6);

    const char *hill =
        "{'length': 400, 'grade': 25, 'ease': 0}, {'length': 400, 'grade': -25, 'ease': 0}";
    g_autoptr(Session) up = flying(hill, 0, 0);
    g_autoptr(Session) down = flying(hill, 400, 0);
    press_keys(up, "q", 300);
    press_keys(down, "q", 300);
    g_assert_cmpfloat(session_car(up).speed, <, 265);
    g_assert_cmpfloat(session_car(down).speed, >, 300);
}

static void test_crash_and_recovery(void)
{
    const char *rock = "{'length': 300, 'objects': [{'kind': 'rock', 'at': 12}]}";
    g_autoptr(Session) past = flying(rock, 0, -620);
    press_keys(past, "q", 70);
    g_assert_cmpfloat(session_car(past).speed, >, 80);

    g_autoptr(Session) into = flying(rock, 0, 620);
    press_keys(into, "q", 70);
    g_assert_cmpfloat(session_car(into).speed, <, 5);
    g_assert_cmpfloat_with_epsilon(session_car(into).position, 11.5, 1.5);
    press_keys(into, "q", 70);
    g_assert_cmpfloat(session_car(into).offset, <, 384);
    g_assert_cmpfloat(session_car(into).speed, >, 80);
}

static void test_bumping_a_rival(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'rivals': 1, 'skill': 1, 'sections': [{'length': 1000}]}", NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    const Car *cars = session_control(session)->cars;
    run_frames(session, 1);
    press_keys(session, "q", 5);
    run_frames(session, 150);
    int worst_loss = 0;
    for (guint frame = 0; frame < 900 && worst_loss < 2000; frame++) {
        int before = cars[0].place.speed, across = cars[1].place.x - cars[0].place.x;
        press_keys(session, across > 400 ? "q,p" : across < -400 ? "q,o" : "q", 1);
        worst_loss = MAX(worst_loss, before - cars[0].place.speed);
    }
    g_assert_cmpint(worst_loss, >=, 2000);
    g_assert_cmpint(cars[0].place.speed, <, cars[1].place.speed);
    g_assert_cmpfloat(session_car(session).position, <,
                      cars[1].place.segment + cars[1].place.fraction / 65536.0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/driving/speeds-up-and-stops", test_speeds_up_and_stops);
    g_test_add_func("/driving/gears-by-hand", test_gears_by_hand);
    g_test_add_func("/driving/every-control", test_every_control);
    g_test_add_func("/driving/sharp-bends", test_sharp_bends_need_a_lift);
    g_test_add_func("/driving/grass-and-grades", test_grass_and_grades);
    g_test_add_func("/driving/crash-and-recovery", test_crash_and_recovery);
    g_test_add_func("/driving/bump", test_bumping_a_rival);
    return g_test_run();
}
