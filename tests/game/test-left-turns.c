/* Cars whose left turns are not mirror images, as the racer draws them. */
#include "export/game/game-private.h"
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
    g_autoptr(Session) given_again =
        race_with("'player': {'image': 'straight.png', 'turned': ['straight.png']}", 0);
    assert_badge(given_again, "q,o", WHITE, TRUE);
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

static void save_noise(const char *name, guint32 seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(32, 16);
    for (int i = 0; i < 32 * 16; i++)
        fill_box(picture, i % 32, i / 32, 1, 1, g_rand_boolean(dice) ? WHITE : BLUE);
    save_picture(name, picture);
}

static Theme *theme_of_noise(guint n_kinds)
{
    g_autoptr(GString) json = g_string_new("{'extends': 'coast', 'kinds': {");
    for (guint i = 0; i < n_kinds; i++) {
        g_autofree char *name = g_strdup_printf("%u.png", i);
        save_noise(name, i);
        g_string_append_printf(json, "%s'n%u': {'image': '%s', 'width': 900, 'cells': %d}",
                               i ? "," : "", i, name, i < n_kinds / 2 ? 24 : 3);
    }
    g_string_append(json, "}, 'cars': {'rival': {'image': '0.png', 'turned': ['1.png', '2.png'],"
                          "'turned_left': ['3.png', '4.png']}}}");
    return theme_from(json->str);
}

/* The track takes each kind that still fits: the large ones first, then the small. */
static void test_mirrored_when_sprites_overflow(void)
{
    const guint n_kinds = 40;
    g_autoptr(Theme) theme = theme_of_noise(n_kinds);
    g_autoptr(Track) track = track_of_json("{'chicane': 1, 'sections': [{'length': 200}]}");
    track->rivals = 1;
    guint left_turns = LEFT_TURNS_RIVALS;
    for (guint i = 0; i < n_kinds && left_turns; i++) {
        g_autofree char *kind = g_strdup_printf("n%u", i);
        g_autoptr(Track) fuller = track_copy(track);
        section_add_placement(track_section(fuller, 0), kind)->at = (int)(4 * i);
        g_autoptr(Game) game = game_build(fuller, theme, NULL, NULL);
        if (!game)
            continue;
        left_turns = game->courses->record.art.own_left_turns;
        g_assert_true(left_turns || i > 0);
        track_free(track);
        track = g_steal_pointer(&fuller);
    }
    g_assert_cmpuint(left_turns, ==, 0);
}

static Track *track_of_every_kind(const Theme *theme)
{
    Track *track = track_of_json("{'chicane': 2, 'rivals': 7, 'sections': [{'length': 800}],"
                                 "'traffic': {'density': 50, 'oncoming': true}}");
    for (guint i = 0; i < theme_n_kinds(theme); i++)
        section_add_placement(track_section(track, 0), theme_kind_name(theme, i))->at = 10 * (int)i;
    return track;
}

static void test_every_stock_kind_fits_with_traffic(void)
{
    for (const char *const *name = theme_stock_names(); *name; name++) {
        g_autoptr(Track) track = track_of_every_kind(stock_theme(*name));
        g_autoptr(GError) error = NULL;
        g_autoptr(Game) game = game_build(track, stock_theme(*name), NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(game->courses->kinds->len, ==, theme_n_kinds(stock_theme(*name)));
    }
}

static void test_too_many_kinds_are_refused(void)
{
    save_noise("dot.png", 0);
    g_autoptr(GString) json = g_string_new("{'extends': 'coast', 'kinds': {'tree': {}");
    for (guint i = theme_n_own_kinds(stock_theme("coast")); i < THEME_MAX_OWN_KINDS; i++)
        g_string_append_printf(json, ", 'n%u': {'image': 'dot.png', 'width': 8}", i);
    g_autoptr(Theme) theme = theme_from(g_string_append(json, "}}")->str);
    g_autoptr(Track) track = track_of_every_kind(theme);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_build(track, theme, NULL, &error));
    g_assert_nonnull(strstr(error->message, "a track may have 64"));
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
    g_test_add_func("/left-turns/mirrored-when-sprites-overflow",
                    test_mirrored_when_sprites_overflow);
    g_test_add_func("/left-turns/every-stock-kind-fits", test_every_stock_kind_fits_with_traffic);
    g_test_add_func("/left-turns/too-many-kinds", test_too_many_kinds_are_refused);
    int status = g_test_run();
    scratch_remove();
    return status;
}
