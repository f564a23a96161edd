/* Walls and tunnels: their outlines against the oracle, what they hide, and what they cost. */
#include "engine/racer/walls/tables.h"
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "export/play/object-map.h"
#include "tests/game/harness.h"
#include "tests/game/wall-oracle.h"
#include "tests/track/random-track.h"

#define TOLERANCE 2
#define NO_SPRITES (NEXT_LAYERS_ALL & ~NEXT_LAYER_SPRITES)
#define ABOVE_THE_CAR 108

/* No stock theme's road, sky or panorama has these. Octal digits are red, green and blue. */
#define KEY_WALL 0705
#define KEY_CEILING 0607
#define KEY_HILL 0507

static const char tour[] =
    "{'chicane': 2, 'rivals': 7, 'sections': ["
    "{'length': 70, 'objects': [{'kind': 'tree', 'side': 'both', 'every': 8, 'count': 8}]},"
    "{'length': 40, 'tunnel': true}, {'length': 40, 'tunnel': true, 'curve': 2, 'grade': 4},"
    "{'length': 70, 'objects': [{'kind': 'tree', 'side': 'both', 'every': 8, 'count': 8}]},"
    "{'length': 60, 'left': 'wall', 'curve': -2, 'grade': -3,"
    " 'objects': [{'kind': 'tree', 'side': 'both', 'every': 10, 'count': 6}]},"
    "{'length': 40, 'left': 'wall', 'right': 'wall', 'curve': 1}]}";

static Session *session_in_key_colours(Game *game)
{
    WallTables *tables = (void *)image_page(&game->image, game->courses->record.walls_page);
    for (guint i = 0; i < WALL_MATERIALS; i++) {
        Colour9 key = i == MATERIAL_CEILING                        ? KEY_CEILING
                      : i == MATERIAL_HILL || i == MATERIAL_PORTAL ? KEY_HILL
                                                                   : KEY_WALL;
        for (guint n = 0; n < WALL_LEVELS * WALL_SHADES; n++) {
            guint8 *pair = tables->materials[i].colours[n / WALL_SHADES][n % WALL_SHADES];
            pair[0] = key >> 1;
            pair[1] = key & 1;
        }
    }
    Session *session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), NO_SPRITES);
    return session;
}

static Seen seen_in(guint32 pixel)
{
    guint colour = (pixel >> 21 & 7) << 6 | (pixel >> 13 & 7) << 3 | (pixel >> 5 & 7);
    return colour == KEY_WALL      ? SEEN_WALL
           : colour == KEY_CEILING ? SEEN_CEILING
           : colour == KEY_HILL    ? SEEN_HILL
                                   : SEEN_OPEN;
}

/* An outline may lie just off the screen, where the oracle does not paint. */
static gboolean is_near(const WallPicture *picture, int x, int y, Seen seen)
{
    if (x < TOLERANCE || x >= VIEW_WIDTH - TOLERANCE || y < TOLERANCE || y >= VIEW_ROWS - TOLERANCE)
        return TRUE;
    for (int row = y - TOLERANCE; row <= y + TOLERANCE; row++) {
        for (int column = x - TOLERANCE; column <= x + TOLERANCE; column++) {
            if (picture->at[row][column] & seen)
                return TRUE;
        }
    }
    return FALSE;
}

/* A wall is one colour from top to foot, so one that shows over a nearer one's end has its colour.
 */
static gboolean pixel_agrees(const WallPicture *picture, int x, int y, Seen seen)
{
    return picture->at[y][x] & seen || is_near(picture, x, y, seen) ||
           (seen == SEEN_HILL && is_near(picture, x, y, SEEN_WALL));
}

/* Gives what was seen. Each pair of rows shows the outline on its first. */
static Seen assert_place_agrees(Session *session, CarPlace car)
{
    session_place_car(session, &car);
    OracleCamera camera = {car.segment + (car.fraction >> 10) / 64.0, car.x / 16.0,
                           session_control(session)->horizon};
    g_autofree WallPicture *picture = g_new(WallPicture, 1);
    oracle_paint_walls(game_lap(session_game(session)), camera, picture);
    guint all = 0;
    for (int y = 0; y < VIEW_ROWS; y++) {
        const guint32 *pixels = view_row(session, y);
        for (int x = 0; x < VIEW_WIDTH; x++) {
            Seen seen = seen_in(pixels[x]);
            all |= seen;
            if (!pixel_agrees(picture, x, y & ~1, seen))
                g_error("at %.3f, %.1f off centre: pixel %d, %d is %u, and should be %u",
                        camera.position, camera.offset, x, y, seen, picture->at[y & ~1][x]);
        }
    }
    return all;
}

/* Every section differs from the one before, and a tunnel lies over the seam. */
static Track *random_walled_track(guint32 seed)
{
    Track *track = random_track(seed);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    const char *wall = g_intern_static_string("wall");
    for (guint i = 0, kind = 0, n = track->sections->len; i < n; i++) {
        Surroundings *around = &track_section(track, i)->surroundings;
        kind = (kind + g_rand_int_range(rand, 1, 5)) % 5;
        around->tunnel = kind == 4 || i == 0 || i + 1 == n;
        around->left = kind & 1 ? wall : around->left;
        around->right = kind & 2 ? wall : around->right;
    }
    return track;
}

static void test_random_places(void)
{
    guint all = 0;
    /* The last three have a road that climbs behind a ceiling, or a tunnel seen over a wall. */
    static const guint32 quick[] = {1, 2, 3, 4, 5, 6, 19, 23, 39};
    for (guint32 turn = 0; turn < (g_test_thorough() ? 60 : G_N_ELEMENTS(quick)); turn++) {
        guint32 seed = g_test_thorough() ? turn + 1 : quick[turn];
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = random_walled_track(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Session) session = session_in_key_colours(game);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        gint32 n = (gint32)game_lap(game)->n_segments;
        for (guint i = 0; i < 12; i++) {
            int most = 16 * (i % 2 ? VIEW_MAX_OFFSET : 300);
            all |= assert_place_agrees(
                session, (CarPlace){.segment = n - 1 - g_rand_int_range(rand, 0, i < 2 ? 8 : n),
                                    .fraction = g_rand_int(rand) & 0xFFFF,
                                    .x = (int16_t)g_rand_int_range(rand, -most, most + 1)});
        }
    }
    g_assert_cmphex(all, ==, SEEN_OPEN | SEEN_WALL | SEEN_CEILING | SEEN_HILL);
}

static void test_stage_and_short_tunnels(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'stage': {'time': 60}, 'sections': [{'length': 20, 'tunnel': true},"
        "{'length': 8}, {'length': 8, 'tunnel': true, 'curve': 1}, {'length': 8, 'left': 'wall'},"
        "{'length': 1, 'tunnel': true}, {'length': 30}, {'length': 9, 'tunnel': true}]}",
        NULL);
    g_autoptr(Session) session = session_in_key_colours(game);
    for (int16_t segment = -12; segment < 84; segment += 5)
        assert_place_agrees(session, (CarPlace){.segment = segment, .fraction = segment * 3000});
}

static GBytes *copy_view(Session *session)
{
    GByteArray *view = g_byte_array_new();
    for (guint y = 0; y < VIEW_ROWS; y++)
        g_byte_array_append(view, (const void *)view_row(session, y), VIEW_WIDTH * sizeof(guint32));
    return g_byte_array_free_to_bytes(view);
}

static void note_picture(guint8 mark, guint64 cycle G_GNUC_UNUSED, gpointer user_data)
{
    gpointer *watch = user_data;
    if (mark == MARK_PRESENT)
        *(Control *)watch[1] = *session_control(watch[0]);
}

/* The road is level, since the horizon of a drive lags behind a change of slope. */
static void test_drive_is_as_cold(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'rivals': 0, 'sections': [{'length': 30}, {'length': 16, 'tunnel': true},"
        "{'length': 20, 'tunnel': true, 'curve': 2}, {'length': 12, 'right': 'wall'},"
        "{'length': 8, 'tunnel': true}, {'length': 20, 'left': 'wall', 'curve': -2}]}",
        &(GameOptions){.autopilot = TRUE});
    g_autoptr(Session) driven = session_new(game, NEXT_TIMING_48);
    g_autoptr(Session) cold = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(driven), NO_SPRITES);
    next_machine_show_layers(session_machine(cold), NO_SPRITES);
    session_place_car(driven, &(CarPlace){.speed = 30000});
    Control coming;
    gpointer watch[] = {driven, &coming};
    next_machine_set_observer(session_machine(driven),
                              &(NextObserver){.mark = note_picture, .user_data = watch});
    guint compared = 0;
    for (guint i = 0; i < 20; i++) {
        run_frames(driven, 10);
        Control shown = coming;
        run_frames(driven, 1);
        if (shown.repeated_rows)
            continue;
        session_place_car(cold, &shown.eye);
        g_autoptr(GBytes) warm_view = copy_view(driven), cold_view = copy_view(cold);
        g_assert_true(g_bytes_equal(warm_view, cold_view));
        compared++;
    }
    g_assert_cmpuint(compared, >=, 15);
}

/* Counts the pixels of sprites above the player's car: those on a wall, a ceiling or a hill first.
 */
static void count_sprite_pixels(Session *session, int16_t segment, guint counts[2])
{
    CarPlace car = {.segment = segment, .fraction = segment * 7000, .x = segment % 3 * 2000};
    next_machine_show_layers(session_machine(session), NO_SPRITES);
    session_place_car(session, &car);
    g_autoptr(GBytes) bare = copy_view(session);
    const guint32 *behind = g_bytes_get_data(bare, NULL);
    next_machine_show_layers(session_machine(session), NEXT_LAYERS_ALL);
    session_place_car(session, &car);
    for (guint y = 0; y < ABOVE_THE_CAR; y++) {
        for (guint x = 0; x < VIEW_WIDTH; x++, behind++)
            counts[seen_in(*behind) == SEEN_OPEN] += view_row(session, y)[x] != *behind;
    }
}

static void test_scenery_is_hidden(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'rivals': 0, 'sections': [{'length': 80}, {'length': 12, 'tunnel': true},"
        "{'length': 100, 'objects': [{'kind': 'tree', 'side': 'both', 'every': 6, 'count': 5}]},"
        "{'length': 90, 'left': 'wall', 'objects': ["
        "{'kind': 'tree', 'side': 'left', 'at': 4, 'every': 7, 'count': 8, 'mirror': true}]}]}",
        NULL);
    g_autoptr(Session) session = session_in_key_colours(game);
    guint through_exit[2] = {0}, over_wall[2] = {0};
    for (int16_t segment = 70; segment < 92; segment += 4)
        count_sprite_pixels(session, segment, through_exit);
    for (int16_t segment = 180; segment < 215; segment += 8)
        count_sprite_pixels(session, segment, over_wall);
    g_assert_cmpuint(through_exit[0], ==, 0);
    g_assert_cmpuint(over_wall[0], ==, 0);
    g_assert_cmpuint(through_exit[1], >, 500);
    g_assert_cmpuint(over_wall[1], >, 500);
}

static void test_scenery_in_front_shows(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 2, 'rivals': 0, 'sections': ["
                     "{'length': 40, 'objects': [{'kind': 'tree', 'side': 'both', 'at': 39}]},"
                     "{'length': 40, 'tunnel': true}]}",
                     NULL);
    g_autoptr(Session) session = session_in_key_colours(game);
    guint counts[2] = {0};
    count_sprite_pixels(session, 30, counts);
    g_assert_cmpuint(counts[0], >, 500);
}

static Check *check_of(const char *json, NextTiming timing)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    Check *check = check_lap(game, timing, NULL);
    g_autofree char *report = check_to_text(check);
    g_test_message("%s", report);
    g_assert_cmpuint(check->lap_ticks, >, 0);
    return check;
}

static void test_tour_at_50_hz(void)
{
    g_autoptr(Check) check = check_of(tour, NEXT_TIMING_HDMI);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(check->hurried_frames, ==, 0);
}

static void test_tour_at_60_hz(void)
{
    g_autoptr(Check) check = check_of(tour, NEXT_TIMING_HDMI_60);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
}

/* However short of time, one row in four is drawn, and the check tells. */
static void test_overload_is_reported(void)
{
    g_autoptr(Check) check = check_of(
        "{'chicane': 2, 'rivals': 7, 'sections': [{'length': 12, 'grade': 18},"
        "{'length': 20, 'curve': 6, 'left': 'wall', 'right': 'wall', 'lanes': 3},"
        "{'length': 12, 'grade': -18, 'tunnel': true}, {'length': 20, 'curve': -6, 'left': 'wall',"
        " 'objects': [{'kind': 'tree', 'side': 'both', 'every': 5, 'count': 4}]}]}",
        NEXT_TIMING_HDMI_60);
    g_assert_cmpuint(check->hurried_frames, >, 0);
    g_assert_cmpuint(check->most_repeated_rows, >, 0);
    g_assert_cmpuint(check->most_repeated_rows, <=,
                     3 * (VIEW_DOUBLED_ROW - VIEW_HORIZON + VIEW_MAX_TILT) / 4);
    const Problem *problem = &g_array_index(check->problems, Problem, 0);
    g_assert_cmpuint(check->dropped_frames, >, 0);
    g_assert_cmpint(problem->kind, ==, PROBLEM_DROPPED_FRAMES);
    g_assert_true(problem->among_walls);
}

/* A tree that the wall has cut is still found, and only where it shows. */
static void test_picking(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 2, 'rivals': 0, 'sections': [{'length': 90, 'left': 'wall',"
                     " 'objects': [{'kind': 'tree', 'side': 'left', 'at': 30}]}]}",
                     NULL);
    g_autoptr(Session) session = session_in_key_colours(game);
    g_autofree DrawnFrame *drawn = g_new(DrawnFrame, 1);
    g_autofree ObjectMap *map = g_new(ObjectMap, 1);
    session_place_car(session, &(CarPlace){.segment = 20});
    drawn_frame_take(drawn, session_machine(session));
    object_map_fill(map, drawn, game);
    guint found = 0;
    for (guint y = 0; y < ABOVE_THE_CAR; y++) {
        for (guint x = 0; x < VIEW_WIDTH; x++) {
            if (map->at[y][x] == OBJECT_NONE)
                continue;
            g_assert_cmpint(map->at[y][x], ==, 0);
            g_assert_cmpuint(seen_in(view_row(session, y)[x]), ==, SEEN_OPEN);
            found++;
        }
    }
    g_assert_cmpuint(found, >, 100);
}

static void test_hard_tracks_at_50_hz(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 12 : 1); seed++) {
        g_autoptr(Track) track = random_walled_track(seed);
        track->rivals = TRACK_MAX_RIVALS;
        track->light = LIGHT_NIGHT;
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI, NULL);
        g_test_message("seed %u: %u dropped, and %u cycles at worst", seed, check->dropped_frames,
                       check_cost(check, CHECK_EVERYTHING).worst);
        g_assert_cmpuint(check->dropped_frames, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/walls/random-places", test_random_places);
    g_test_add_func("/walls/stage-and-short-tunnels", test_stage_and_short_tunnels);
    g_test_add_func("/walls/drive-is-as-cold", test_drive_is_as_cold);
    g_test_add_func("/walls/scenery-is-hidden", test_scenery_is_hidden);
    g_test_add_func("/walls/scenery-in-front-shows", test_scenery_in_front_shows);
    g_test_add_func("/walls/picking", test_picking);
    g_test_add_func("/walls/tour-at-50-hz", test_tour_at_50_hz);
    g_test_add_func("/walls/tour-at-60-hz", test_tour_at_60_hz);
    g_test_add_func("/walls/overload-is-reported", test_overload_is_reported);
    g_test_add_func("/walls/hard-tracks-at-50-hz", test_hard_tracks_at_50_hz);
    return g_test_run();
}
