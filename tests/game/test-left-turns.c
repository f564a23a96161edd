/* Cars whose left turns are not mirror images, as the racer draws them. */
#include "tests/art/own-theme.h"
#include "tests/game/harness.h"
#include "tests/scratch.h"

#define WHITE 0xFFFFFF
#define CYAN 0x00FFFF
#define BLUE 0x0000FF
#define YELLOW 0xFFFF00

/* Each has a badge on its left. */
static Session *race_with(const char *cars, guint n_rivals)
{
    static const struct {
        const char *name;
        guint32 badge;
    } frames[] = {
        {"straight.png", WHITE}, {"right.png", CYAN}, {"left.png", BLUE}, {"lit.png", YELLOW}};
    for (guint i = 0; i < G_N_ELEMENTS(frames); i++) {
        g_autoptr(GdkPixbuf) car = bitmap_new_clear(80, 40);
        fill_box(car, 0, 0, 80, 40, 0xDB0000);
        fill_box(car, 0, 0, 30, 20, frames[i].badge);
        save_picture(frames[i].name, car);
    }
    g_autofree char *json = g_strconcat("{'extends': 'coast', 'cars': {", cars, "}}", NULL);
    g_autoptr(Theme) theme = theme_from(json);
    g_autoptr(Track) track = track_of_json("{'chicane': 1, 'sections': [{'length': 200}]}");
    track->rivals = (int)n_rivals;
    g_autoptr(Game) game = game_build(track, theme, NULL, NULL);
    Session *session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), NEXT_LAYER_SPRITES);
    return session;
}

/* In the left or the right half of the view, below the sky. */
static guint count_badge(Session *session, guint32 badge, gboolean on_left)
{
    guint count = 0;
    for (guint row = VIEW_HORIZON; row < VIEW_ROWS; row++)
        for (guint x = 0; x < VIEW_WIDTH / 2; x++)
            count += (view_row(session, row)[on_left ? x : VIEW_WIDTH / 2 + x] & 0xFFFFFF) == badge;
    return count;
}

static void assert_badge(Session *session, const char *keys, guint32 badge, gboolean on_left)
{
    session_restart(session, &(CarPlace){0});
    press_keys(session, "q", 40);
    press_keys(session, keys, 10);
    g_assert_cmpuint(count_badge(session, badge, on_left), >, 400);
    g_assert_cmpuint(count_badge(session, badge, !on_left), ==, 0);
}

static void test_straight_frame_is_never_mirrored(void)
{
    g_autoptr(Session) session = race_with("'player': {'image': 'straight.png'}", 0);
    assert_badge(session, "q,o", WHITE, TRUE);
}

static void test_right_frames_alone_are_mirrored(void)
{
    g_autoptr(Session) session =
        race_with("'player': {'image': 'straight.png', 'turned': ['right.png']}", 0);
    assert_badge(session, "q,o", CYAN, FALSE);
}

static void test_players_left_frames(void)
{
    g_autoptr(Session) session = race_with(
        "'player': {'image': 'straight.png', 'turned': ['right.png'], 'turned_left': ['left.png'],"
        "'braking': ['straight.png', 'right.png', 'lit.png']}",
        0);
    assert_badge(session, "q,o", BLUE, TRUE);
    assert_badge(session, "q,p", CYAN, TRUE);
    assert_badge(session, "a,o", YELLOW, TRUE);
}

/* A car on the right points to the left of the eye's line to it. */
static void test_rivals_left_frames(void)
{
    g_autoptr(Session) session =
        race_with("'player': {'image': 'straight.png'}, 'rival': {'image': 'straight.png',"
                  "'turned': ['right.png'], 'turned_left': ['left.png']}",
                  7);
    run_frames(session, 2);
    g_assert_cmpuint(count_badge(session, CYAN, TRUE), >, 20);
    g_assert_cmpuint(count_badge(session, BLUE, FALSE), >, 20);
    g_assert_cmpuint(count_badge(session, CYAN, FALSE), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/left-turns/straight-frame-is-never-mirrored",
                    test_straight_frame_is_never_mirrored);
    g_test_add_func("/left-turns/right-frames-alone-are-mirrored",
                    test_right_frames_alone_are_mirrored);
    g_test_add_func("/left-turns/players", test_players_left_frames);
    g_test_add_func("/left-turns/rivals", test_rivals_left_frames);
    int status = g_test_run();
    scratch_remove();
    return status;
}
