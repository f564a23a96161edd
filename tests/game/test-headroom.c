/* A race that uses nothing but road and rivals leaves two fifths of the shortest frame free. */
#include "export/play/check.h"
#include "tests/game/lineups.h"

static void test_alpine_pass_without_objects(void)
{
    g_autoptr(Track) track = released_track("alpine-pass");
    g_assert_cmpint(track->rivals, ==, TRACK_MAX_RIVALS);
    for (guint i = 0; i < track->sections->len; i++)
        g_array_set_size(track_section(track, i)->placements, 0);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->problems->len, ==, 0);

    CheckCost frame = check_cost(check, CHECK_EVERYTHING);
    CheckCost rules = check_cost(check, CHECK_PHASE(MARK_GAME) | CHECK_PHASE(MARK_SOUND));
    g_test_message("whole frame %u and %u, game and sound %u and %u", frame.median, frame.worst,
                   rules.median, rules.worst);
    g_assert_cmpuint(frame.median, <=, 190000);
    g_assert_cmpuint(frame.worst, <=, 270000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/headroom/alpine-pass", test_alpine_pass_without_objects);
    return g_test_run();
}
