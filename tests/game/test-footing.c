/* Drives on each ground and surface, and in each weather. */
#include <math.h>

#include "tests/game/driver.h"

#define FLAT_OUT 286
#define ROAD(keys) "'sections': [{'length': 600, " keys "}]"

static void test_grounds_drag(void)
{
    static const struct {
        const char *track;
        double kmh;
        guint wake;
    } grounds[] = {
        {ROAD("'left': 'sand'"), 88, WAKE_DUST},
        {ROAD("'right': 'sand'"), 48, WAKE_SAND},
        {ROAD("'right': 'pavement'"), FLAT_OUT, WAKE_NONE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(grounds); i++) {
        g_autoptr(Session) session = rolling(grounds[i].track, NEXT_TIMING_48, 0, 600, FLAT_OUT);
        g_assert_cmpuint(drive(session, "q", 100).wakes[grounds[i].wake], >, 90);
        g_assert_cmpfloat_with_epsilon(session_car(session).speed, grounds[i].kmh, 6);
    }
}

static void test_water_puts_the_car_back(void)
{
    g_autoptr(Session) session = rolling(ROAD("'left': 'water'"), NEXT_TIMING_48, 0, -300, 200);
    Drive splash = drive(session, "q,o", 70);
    g_assert_cmpfloat(splash.leftmost, >, -480);
    g_assert_cmpfloat(splash.least_kmh, <, 1);
    g_assert_cmpuint(splash.wakes[WAKE_SPLASH], >, 20);
    g_assert_cmpfloat_with_epsilon(session_car(session).offset, -290, 10);
    g_assert_cmpfloat(drive(session, "q", 60).most_kmh, >, 80);
}

static void test_walls_hold_the_car_in(void)
{
    static const struct {
        const char *track, *keys;
        double face;
    } walls[] = {
        {ROAD("'right': 'wall'"), "q,p", 480},
        {ROAD("'tunnel': true, 'lanes': 3"), "q,o", -360},
    };
    for (guint i = 0; i < G_N_ELEMENTS(walls); i++) {
        g_autoptr(Session) session = rolling(walls[i].track, NEXT_TIMING_48, 0, 0, FLAT_OUT);
        Drive scrape = drive(session, walls[i].keys, 90);
        double furthest = MAX(scrape.rightmost, -scrape.leftmost);
        g_assert_cmpfloat_with_epsilon(furthest, fabs(walls[i].face) - 75, 5);
        g_assert_cmpuint(scrape.wakes[WAKE_SPARKS], >, 35);
        g_assert_cmpfloat_with_epsilon(scrape.least_kmh, 190, 40);
    }
}

static void test_end_of_a_wall_is_a_crash(void)
{
    g_autoptr(Session) session =
        rolling("'sections': [{'length': 8}, {'length': 99, 'tunnel': true}]", NEXT_TIMING_48, 0,
                700, FLAT_OUT);
    g_assert_cmpfloat_with_epsilon(drive(session, "q", 65).furthest, 6.99, 0.01);
    g_assert_cmpfloat(drive(session, "q", 60).furthest, >, 10);
    g_assert_cmpfloat(session_car(session).offset, <, 300);
}

typedef struct {
    double stopping, drift, flick;
} Handling;

static Handling try_handling(const char *keys, guint wake)
{
    g_autofree char *track = g_strdup_printf(
        "'sections': [{'length': 300, %s}, {'length': 300, 'curve': 1, 'ease': 0, %s}]", keys,
        keys);
    g_autoptr(Session) session = rolling(track, NEXT_TIMING_48, 0, 0, 150);
    Handling handling = {.stopping = drive(session, "a", 100).furthest};
    g_assert_cmpfloat(session_car(session).speed, ==, 0);
    roll(session, 0, -300, FLAT_OUT);
    handling.flick = drive(session, "q,p", 12).rightmost;
    roll(session, 300, 300, FLAT_OUT);
    Drive bend = drive(session, "q", 45);
    handling.drift = 300 - bend.leftmost;
    g_assert_cmpuint(bend.wakes[wake], >, 35);
    return handling;
}

static void assert_looser(Handling loose, Handling firm)
{
    g_assert_cmpfloat(loose.stopping, >, 1.05 * firm.stopping);
    g_assert_cmpfloat(loose.drift, >, firm.drift);
    g_assert_cmpfloat(loose.flick, <, firm.flick);
}

static void test_grip(void)
{
    Handling dry = try_handling("'light': 'dusk'", WAKE_NONE);
    Handling rain = try_handling("'weather': 'rain'", WAKE_SPRAY);
    Handling dirt = try_handling("'surface': 'dirt'", WAKE_DIRT);
    assert_looser(rain, dry);
    assert_looser(dirt, rain);
    assert_looser(try_handling("'weather': 'snow'", WAKE_POWDER), rain);
    assert_looser(try_handling("'surface': 'ice'", WAKE_POWDER), dirt);
    Handling sheltered = try_handling("'weather': 'rain', 'tunnel': true", WAKE_NONE);
    g_assert_cmpfloat_with_epsilon(sheltered.stopping, dry.stopping, 0.01);
}

static double strength_on(const char *track, double hertz)
{
    g_autoptr(Session) session = rolling(track, NEXT_TIMING_48, 0, 0, FLAT_OUT);
    drive(session, "q", 3);
    return listen_for(session, "q", 10, hertz);
}

static void test_sounds(void)
{
    const char *open_air = ROAD("'light': 'dusk'");
    g_assert_cmpfloat(strength_on(ROAD("'tunnel': true"), 84), >, 1.3 * strength_on(open_air, 84));
    g_assert_cmpfloat(strength_on(ROAD("'surface': 'ice'"), 3040), >,
                      1.3 * strength_on(open_air, 3040));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/footing/grounds-drag", test_grounds_drag);
    g_test_add_func("/footing/water", test_water_puts_the_car_back);
    g_test_add_func("/footing/walls", test_walls_hold_the_car_in);
    g_test_add_func("/footing/end-of-a-wall", test_end_of_a_wall_is_a_crash);
    g_test_add_func("/footing/grip", test_grip);
    g_test_add_func("/footing/sounds", test_sounds);
    return g_test_run();
}
