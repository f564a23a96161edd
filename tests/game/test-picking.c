/* From pixels of the emulated screen to objects, and to places on the ground. */
#include "export/game/game-private.h"
#include "export/play/ground.h"
#include "export/play/object-map.h"
#include "export/play/playback.h"
#include "tests/game/harness.h"
#include "tests/game/weaving.h"
#include "tests/track/random-track.h"

static ObjectMap map;

static guint count_pixels(int owner)
{
    guint count = 0;
    for (guint y = 0; y < VIEW_ROWS; y++)
        for (guint x = 0; x < VIEW_WIDTH; x++)
            count += map.at[y][x] == owner;
    return count;
}

static Playback *look_at(Game *game, guint segment)
{
    Playback *playback = playback_new(game, NEXT_TIMING_48);
    playback_seek(playback, segment);
    object_map_fill(&map, playback_drawn_frame(playback), game);
    return playback;
}

/* With no rivals, all but the player's own sprites must find their objects. */
static void assert_map_is_the_screen(Playback *playback, const Game *game)
{
    Session *session = playback_session(playback);
    DrawnFrame *drawn = g_memdup2(playback_drawn_frame(playback), sizeof *drawn);
    object_map_fill(&map, drawn, game);
    playback_show_layers(playback, 0);
    guint32 sky[VIEW_ROWS];
    for (guint y = 0; y < VIEW_ROWS; y++)
        sky[y] = view_row(session, y)[0];
    playback_show_layers(playback, NEXT_LAYER_SPRITES);
    for (guint y = 0; y < VIEW_ROWS; y++)
        for (guint x = 0; x < VIEW_WIDTH; x++)
            g_assert_true(view_row(session, y)[x] == sky[y] || map.at[y][x] != OBJECT_NONE);

    memset(drawn->sprites, 0, PLAYER_SPRITES * sizeof *drawn->sprites);
    object_map_fill(&map, drawn, game);
    g_assert_cmpuint(count_pixels(OBJECT_CAR), ==, 0);
    g_free(drawn);
}

static void test_every_sprite_finds_its_object(void)
{
    guint covered = 0;
    for (guint32 seed = 1; seed <= (g_test_slow() ? 60 : 4); seed++) {
        g_autoptr(Track) track = random_track(seed);
        track->rivals = track->stage_time = 0;
        track->laps = TRACK_MAX_LAPS;
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Playback) playback = playback_new(game, NEXT_TIMING_48);
        playback_set_autopilot(playback, TRUE);
        for (guint look = 0; look < 12; look++) {
            for (guint frame = 0; frame < 17; frame++)
                playback_run(playback, 0, 0);
            playback_pause(playback);
            assert_map_is_the_screen(playback, game);
            covered += VIEW_ROWS * VIEW_WIDTH - count_pixels(OBJECT_NONE);
            playback_resume(playback);
        }
    }
    g_assert_cmpuint(covered, >, 10000);
}

/* The map is made from the baked art, so this also holds the racer's choice of images to it. */
static void test_coarse_objects_are_found(void)
{
    g_autoptr(Track) track = avenue_of("coast", "tree", 2);
    track->rivals = 0;
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_assert_cmpuint(game->courses->scenery[10].coarseness, >, 0);
    g_autoptr(Playback) playback = playback_new(game, NEXT_TIMING_48);
    playback_set_autopilot(playback, TRUE);
    for (guint look = 0; look < 24; look++) {
        for (guint frame = 0; frame < 5; frame++)
            playback_run(playback, 0, 0);
        playback_pause(playback);
        assert_map_is_the_screen(playback, game);
        playback_resume(playback);
    }
}

static void test_nearer_hides_farther(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'sections': [{'length': 100, 'objects': ["
                                        "{'kind': 'billboard', 'at': 6},"
                                        "{'kind': 'billboard', 'at': 8, 'offset': 300}]}]}",
                                        NULL);
    g_autoptr(Playback) playback = look_at(game, 0);
    ObjectSpot far = ground_spot_of(playback_drawn_frame(playback), game, 1);
    g_assert_cmpint(object_map_pick(&map, (int)far.column, far.boundary.base - 20, 0), ==, 0);
    g_assert_cmpint(object_map_pick(&map, 128, 150, 3), ==, OBJECT_NONE); /* the car */
    g_assert_cmpint(object_map_pick(&map, 10, 10, 3), ==, OBJECT_NONE);
}

static void test_crest_hides_objects_and_ground(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 40}, {'length': 8, 'objects': [{'kind': 'rock', "
        "'at': 6}]}, {'length': 40, 'grade': -25, 'ease': 0, 'objects': [{'kind': 'rock', "
        "'at': 12}]}, {'length': 40, 'grade': 25, 'ease': 0}]}",
        NULL);
    g_autoptr(Playback) playback = look_at(game, 40);
    g_assert_cmpuint(count_pixels(0), >, 0);
    g_assert_cmpuint(count_pixels(1), ==, 0);
    for (int row = 0; row < VIEW_ROWS; row++) {
        ObjectSpot spot = ground_spot_near(playback_drawn_frame(playback), game,
                                           ground_kind_of(game, 0), 220, row, NULL);
        g_assert_cmpuint(spot.segment, >, 40);
        g_assert_cmpuint(spot.segment, <=, 49);
    }
}

static void test_ground_under_an_object_is_its_place(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 100, 'curve': 1, 'objects': [{'kind': 'tree', "
        "'at': 1, 'every': 2, 'count': 20, 'side': 'both', 'offset': 150}]}]}",
        NULL);
    g_autoptr(Playback) playback = look_at(game, 98);
    const DrawnFrame *drawn = playback_drawn_frame(playback);
    for (guint i = 0; i < game_lap(game)->n_objects; i++) {
        ObjectSpot own = ground_spot_of(drawn, game, i);
        ObjectSpot found = ground_spot_near(drawn, game, ground_kind_of(game, i), own.column,
                                            own.boundary.base, own.segment < 8 ? NULL : &own);
        g_assert_cmpuint(found.segment, ==, own.segment);
        g_assert_cmpint(found.left, ==, own.left);
        g_assert_cmpint(found.offset, ==, 150);
        g_assert_cmpint(found.x, ==, own.x);
    }
}

static void test_ghost_looks_like_the_object(void)
{
    static guint32 ghost[VIEW_ROWS][VIEW_WIDTH];
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'rivals': 0, 'sections': [{'length': 100, 'objects': [{'kind': 'tree', "
        "'at': 7}]}]}",
        NULL);
    g_autoptr(Playback) playback = look_at(game, 0);
    ObjectSpot spot = ground_spot_of(playback_drawn_frame(playback), game, 0);
    object_paint(ghost, game, ground_kind_of(game, 0), &spot.boundary, spot.x);
    g_assert_cmpuint(count_pixels(0), >, 100);
    for (guint y = 0; y < VIEW_ROWS; y++)
        for (guint x = 0; x < VIEW_WIDTH; x++)
            g_assert_cmphex(ghost[y][x], ==,
                            map.at[y][x] == 0 ? view_row(playback_session(playback), y)[x] : 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picking/every-sprite", test_every_sprite_finds_its_object);
    g_test_add_func("/picking/nearer-hides-farther", test_nearer_hides_farther);
    g_test_add_func("/picking/crest", test_crest_hides_objects_and_ground);
    g_test_add_func("/picking/ground", test_ground_under_an_object_is_its_place);
    g_test_add_func("/picking/ghost", test_ghost_looks_like_the_object);
    g_test_add_func("/picking/coarse", test_coarse_objects_are_found);
    return g_test_run();
}
