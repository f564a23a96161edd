/* The panel's clocks and the race's times, where they grow long. */
#include "tests/game/reading.h"

#define MINUTE (60 * TICKS_A_SECOND)

static void assert_panel_has(Session *session, const char *wanted)
{
    g_autofree char *text = read_panel(session_machine(session));
    if (!strstr(text, wanted))
        g_test_fail_printf("no \"%s\" in \"%s\"", wanted, text);
}

/* A race that has not begun, as it would be after standing for so long. */
static void wind_clock(Session *session, const char *time, guint ticks)
{
    NextMachine *machine = session_machine(session);
    const guint8 *data = next_machine_page(machine, PAGE_DATA);
    gsize offset = ADDRESS_CONTROL - ADDRESS_DATA_PAGE;
    while (offset > 0 && memcmp(data + offset, " 0:00.00", sizeof " 0:00.00") != 0)
        offset--;
    g_assert_cmpuint(offset, >, 0);
    next_machine_write(machine, PAGE_DATA, offset, time, strlen(time));
    WRITE_CONTROL(machine, ticks, ticks);
}

static Session *session_of(const char *json)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    return session_new(game, NEXT_TIMING_48);
}

static void test_long_laps(void)
{
    static const struct {
        const char *before;
        guint minutes;
        const char *after;
    } laps[] = {
        {" 0:59.00", 1, "BEST 1:0"},        {" 9:59.00", 10, "BEST 10:0"},
        {"19:59.00", 20, "BEST 20:0"},      {"29:59.00", 30, "BEST 30:0"},
        {"99:59.00", 100, "BEST 99:59.98"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(laps); i++) {
        g_autoptr(Session) session = session_of("{'chicane': 1, 'sections': [{'length': 64}]}");
        wind_clock(session, laps[i].before, laps[i].minutes * MINUTE - TICKS_A_SECOND);
        press_keys(session, "q", 2 * TICKS_A_SECOND);
        g_autofree char *running = g_strconcat("TIME", laps[i].after + strlen("BEST"), NULL);
        assert_panel_has(session, running);
        press_keys(session, "q", 3 * TICKS_A_SECOND);
        assert_panel_has(session, laps[i].after);
        assert_panel_has(session, "TIME 0:00.");
        g_assert_cmpuint(session_control(session)->best_lap / MINUTE, ==, laps[i].minutes);
    }
}

static void test_long_results(void)
{
    static const struct {
        guint ticks;
        const char *time;
    } races[] = {
        {25 * MINUTE, "25:0"}, {(3 * 60 + 7) * MINUTE, "3:07:0"}, {G_MAXINT, "99:59:59.98"}};
    for (guint i = 0; i < G_N_ELEMENTS(races); i++) {
        g_autoptr(Session) session =
            session_of("{'chicane': 1, 'laps': 1, 'sections': [{'length': 64}]}");
        WRITE_CONTROL(session_machine(session), ticks, races[i].ticks);
        press_keys(session, "q", 10 * TICKS_A_SECOND);
        g_autofree char *text = read_screen(session_machine(session));
        g_autofree char *wanted =
            g_strdup_printf("*1ST YOU %s*YOUR TIME %s*", races[i].time, races[i].time);
        if (!g_pattern_match_simple(wanted, text))
            g_test_fail_printf("no \"%s\" in \"%s\"", wanted, text);
    }
}

static void test_seconds_left(void)
{
    g_autoptr(Session) session =
        session_of("{'chicane': 1, 'stage': {'time': 250}, 'sections': [{'length': 64}]}");
    assert_panel_has(session, "LEFT250");
    static const guint ticks[] = {1, 50, 51, 5000, 5001, 49900, 49901, 49950};
    for (guint i = 0; i < G_N_ELEMENTS(ticks); i++) {
        WRITE_CONTROL(session_machine(session), time_left, ticks[i]);
        run_frames(session, 3);
        guint seconds = (ticks[i] + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
        g_autofree char *wanted = g_strdup_printf("LEFT%*u", seconds < 10 ? 2 : 3, seconds);
        assert_panel_has(session, wanted);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clocks/long-laps", test_long_laps);
    g_test_add_func("/clocks/seconds-left", test_seconds_left);
    g_test_add_func("/clocks/long-results", test_long_results);
    return g_test_run();
}
