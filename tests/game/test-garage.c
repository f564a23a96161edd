/* A game's own cars: their art, their handling, and the choice of one. */
#include "engine/solid/bitmap.h"
#include "export/art/guest-car.h"
#include "export/game/game-private.h"
#include "export/play/game-check.h"
#include "tests/game/busy-track.h"
#include "tests/game/driver.h"
#include "tests/game/gamer.h"
#include "tests/game/onlooker.h"
#include "tests/scratch.h"

#include "engine/racer/screens/data.h" /* last, since the road has inks of the same names */

#define STRAIGHT "'rivals': 0, 'sections': [{'length': 900}]"
#define BENDS                                                                                      \
    "'rivals': 3, 'skill': 80, 'sections': [{'length': 90}, {'length': 60, 'curve': 3},"           \
    "{'length': 40, 'grade': 6}, {'length': 60, 'curve': -5}]"
#define SLOWEST "{'top_speed': 120, 'acceleration': 1, 'grip': 1}"
#define FASTEST "{'top_speed': 340, 'acceleration': 100, 'grip': 100}"
#define WILDEST "{'top_speed': 340, 'acceleration': 100, 'grip': 1}"
#define HIGHEST_KMH 405 /* that one's, with nitro */
#define THREE_CARS                                                                                 \
    "{'name': 'Cab', 'model': 'taxi.model', 'top_speed': 220, 'acceleration': 61, 'grip': 83},"    \
    "{'image': 'van.png', 'top_speed': 330},"                                                      \
    "{'name': 'Green', 'colours': {'paint': '#00db00'}, 'grip': 20}"

static Theme *load_theme(const char *name, G_GNUC_UNUSED const char *base,
                         G_GNUC_UNUSED GError **error)
{
    return theme_ref(stock_theme(name));
}

static void write_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

/* Single quotes stand for double ones. */
static void write_track(const char *name, const char *keys)
{
    g_autofree char *text = g_strdup_printf("{'chicane': 2, %s}", keys);
    write_file(name, g_strdelimit(text, "'", '"'));
}

static void write_van(guint32 rgba)
{
    g_autoptr(GdkPixbuf) picture = bitmap_new_clear(60, 30);
    gdk_pixbuf_fill(picture, rgba);
    g_autofree char *path = g_build_filename(scratch_folder(), "van.png", NULL);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
}

static void write_art(void)
{
    g_autofree char *taxi = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "tracks", "cars", "taxi.model", NULL), &taxi, NULL, NULL));
    write_file("taxi.model", taxi);
    write_van(0x0049FFFF);
}

static Project *try_project(const char *tracks, const char *cars, const Project *earlier,
                            GError **error)
{
    g_autofree char *text =
        g_strdup_printf("{'chicane_game': 1, 'tracks': [%s], 'cars': [%s]}", tracks, cars);
    g_strdelimit(text, "'", '"');
    g_autoptr(GameFile) file = game_file_parse(text, strlen(text), error);
    return file ? project_load(file, scratch_folder(), load_theme, earlier, error) : NULL;
}

static Game *build(const char *tracks, const char *cars, const GameOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Project) project = try_project(tracks, cars, NULL, &error);
    g_assert_no_error(error);
    Game *game = project_build(project, options, &error);
    g_assert_no_error(error);
    return game;
}

static Session *race(const char *track, const char *car)
{
    write_track("a", track);
    g_autoptr(Game) game = build("'a'", car, NULL);
    return session_new(game, NEXT_TIMING_48);
}

static void test_usual_car(void)
{
    g_autoptr(Session) own = race(BENDS, "{'top_speed': 285, 'acceleration': 50, 'grip': 50}");
    g_autoptr(Game) bare = game_of_json("{'chicane': 2, " BENDS "}", NULL);
    g_autoptr(Session) stock = session_new(bare, NEXT_TIMING_48);
    press_keys(own, "up,right", 200);
    press_keys(stock, "up,right", 200);
    g_assert_cmpuint(session_control(own)->cars->place.speed, >, 0);
    g_assert_cmpmem(session_control(own)->cars, sizeof(Car[4]), session_control(stock)->cars,
                    sizeof(Car[4]));
}

static void test_top_speed(void)
{
    static const int cars[][2] = {{120, 100}, {199, 1}, {285, 50}, {287, 50}, {340, 100}};
    for (gsize i = 0; i < G_N_ELEMENTS(cars); i++) {
        g_autofree char *car =
            g_strdup_printf("{'top_speed': %d, 'acceleration': %d}", cars[i][0], cars[i][1]);
        g_autoptr(Session) session = race(STRAIGHT, car);
        roll(session, 0, 0, cars[i][0] - 9);
        press_keys(session, "up", 90);
        g_autofree char *panel = read_panel(session_machine(session));
        g_assert_cmpint(g_ascii_strtoll(panel, NULL, 10), ==, cars[i][0]);
    }
}

static double speed_after_start(const char *car)
{
    g_autoptr(Session) session = race(STRAIGHT, car);
    press_keys(session, "up", 50);
    return session_car(session).speed;
}

static double drift_in_bend(const char *car)
{
    g_autoptr(Session) session =
        race("'rivals': 0, 'sections': [{'length': 300, 'curve': -2}]", car);
    roll(session, 100, 0, 250);
    press_keys(session, "up", 20);
    return session_car(session).offset;
}

static void test_ratings(void)
{
    double speed = speed_after_start("{}"), drift = drift_in_bend("{}");
    g_assert_cmpfloat(speed_after_start("{'acceleration': 1}"), <, 0.85 * speed);
    g_assert_cmpfloat(speed_after_start("{'acceleration': 100}"), >, 1.25 * speed);
    g_assert_cmpfloat_with_epsilon(drift_in_bend("{'grip': 1}") / drift, 1.5, 0.05);
    g_assert_cmpfloat_with_epsilon(drift / drift_in_bend("{'grip': 100}"), 1.5, 0.05);
}

/* How far the best rival has got when the autopilot has done a lap, in laps. */
static double rivals_progress(const char *car)
{
    g_autoptr(Session) session = race(BENDS, car);
    session_set_autopilot(session, TRUE);
    session_restart(session, &(CarPlace){0});
    Incidents incidents = watch_race(session, 3000);
    const Control *control = session_control(session);
    g_assert_cmpuint(control->laps_done, ==, 1);
    g_assert_cmpuint(incidents.off_road, ==, 0);
    return control->cars[1].lap - 1 +
           (double)control->cars[1].place.segment / game_lap(session_game(session))->n_segments;
}

static void test_fair_race(void)
{
    static const char *const cars[] = {SLOWEST, FASTEST, WILDEST};
    double usual = rivals_progress("{}");
    for (gsize i = 0; i < G_N_ELEMENTS(cars); i++)
        g_assert_cmpfloat_with_epsilon(rivals_progress(cars[i]), usual, 0.04);
}

static void test_busy_roads(void)
{
    static const char *const cars[] = {FASTEST, WILDEST, SLOWEST};
    for (guint seed = 0; seed < (g_test_thorough() ? 18 : 1); seed++) {
        g_autoptr(Track) track = busy_track(seed);
        g_autofree char *text = track_to_text(track);
        write_file("a", text);
        g_autoptr(Game) game = build("'a'", cars[seed % G_N_ELEMENTS(cars)], NULL);
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
        session_set_autopilot(session, TRUE);
        session_start_on_grid(session);
        Incidents seen = watch_race(session, 12000);
        g_test_message("%u: %u hits, %u by rivals, %u crashes, %u off the road, %u and %u through",
                       seed, seen.hits, seen.rivals_hits, seen.crashes, seen.off_road,
                       seen.driven_through, seen.rivals_through);
        g_assert_cmpuint(session_control(session)->laps_done, ==, 1);
        g_assert_cmpuint(seen.driven_through + seen.rivals_through + seen.hits, ==, 0);
    }
}

static void test_barrier_at_the_highest_speed(void)
{
    g_autoptr(Session) session = race("'rivals': 0, 'sections': [{'length': 200, 'objects': ["
                                      "{'kind': 'barrier', 'side': 'road', 'at': 40}]}]",
                                      FASTEST);
    for (int start = 26; start < 30; start++) {
        roll(session, start, 0, HIGHEST_KMH);
        Drive run = drive(session, "up", 24);
        g_assert_cmpfloat(run.least_kmh, ==, 0);
        g_assert_cmpfloat(run.furthest, <, 40);
    }
}

static void count_pictures(guint8 mark, G_GNUC_UNUSED guint64 cycle, gpointer count)
{
    *(guint *)count += mark == MARK_PRESENT;
}

/* Never slower than nitro makes it, on whatever line the autopilot can then hold. */
static void test_no_frame_is_dropped(void)
{
    g_autoptr(GPtrArray) paths = released_tracks(g_test_get_dir(G_TEST_DIST));
    for (guint i = g_test_thorough() ? 0 : paths->len - 1; i < paths->len; i++) {
        g_autofree char *path = g_canonicalize_filename(paths->pdata[i], NULL);
        g_autofree char *tracks = g_strdup_printf("'%s'", path);
        g_autoptr(Game) game = build(tracks, FASTEST, NULL);
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_HDMI_60);
        NextMachine *machine = session_machine(session);
        session_set_autopilot(session, TRUE);
        run_frames(session, 2); /* the racer has been parked */
        guint n_shown = 0, n_frames = 0;
        next_machine_set_rendering(machine, FALSE);
        next_machine_set_observer(machine,
                                  &(NextObserver){.mark = count_pictures, .user_data = &n_shown});
        for (; session_control(session)->laps_done == 0; n_frames++) {
            WRITE_CONTROL(machine, cars[0].place.speed, (guint16)(HIGHEST_KMH / CAR_KMH_PER_SPEED));
            next_machine_run_frame(machine);
        }
        g_assert_cmpuint(n_shown, ==, n_frames);
    }
}

static void assert_pages_are(Session *session, const Course *course)
{
    const Game *game = session_game(session);
    for (Part part = 0; part < N_PARTS; part++) {
        /* The racer keeps its workings in the walls' pages. */
        for (gsize at = 0; at < course->parts[part]->len && part != PART_WALLS;
             at += NEXT_PAGE_SIZE)
            g_assert_cmpmem(next_machine_page(session_machine(session),
                                              game->places[part].pages[at / NEXT_PAGE_SIZE]),
                            NEXT_PAGE_SIZE, course->parts[part]->data + at, NEXT_PAGE_SIZE);
    }
}

static const Colour9 *players_colours(const Game *game, guint car, guint track)
{
    return theme_baked_art(game->by_car[car][track].theme)->sprite_palette;
}

static void test_any_car_on_any_track(void)
{
    write_art();
    write_track("a", BENDS);
    write_track("b", "'theme': 'city', 'light': 'night', 'traffic': {'density': 30}, " STRAIGHT);
    write_track("c", STRAIGHT);
    g_autoptr(Game) game = build("'a', 'b', 'c'", THREE_CARS, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    static const guint8 choices[][2] = {{0, 1}, {2, 2}, {1, 2}, {1, 0}, {0, 0}, {1, 1}, {2, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
        WRITE_CONTROL(session_machine(session), track_index, choices[i][0]);
        WRITE_CONTROL(session_machine(session), car, choices[i][1]);
        session_seek(session, 0);
        assert_pages_are(session, &game->by_car[choices[i][1]][choices[i][0]]);
    }
    g_test_message("three cars on three tracks take %u KB", game_room(game).cars);
    g_assert_cmpuint(game_room(game).cars, <=, 40);

    g_assert_cmpmem(players_colours(game, 0, 0), 32, players_colours(game, 0, 1), 32);
    const BakedArt *art = theme_baked_art(game->by_car[0][1].theme);
    guint n_red_lamps = 0;
    for (guint entry = 1; entry < 16; entry++)
        n_red_lamps += art->sprite_lit[entry] >= 0500 && (art->sprite_lit[entry] & 077) <= 022;
    g_assert_cmpuint(n_red_lamps, >, 0);
    /* Scenery in fog must not change colour with the car. */
    for (guint i = 0; i < art->n_kinds * BAKED_N_STEPS; i++)
        g_assert_cmpuint(
            art->images[art->kinds[i / BAKED_N_STEPS].steps[i % BAKED_N_STEPS].image].palette, >,
            BAKED_LIVERIES);
}

/* In the middle of the screen, where a car stands. */
static guint count_pixels(NextMachine *machine, guint32 colour)
{
    g_free(read_next_screen(machine));
    guint count = 0;
    for (gsize y = 90; y < 160; y++) {
        for (gsize x = 90; x < 166; x++)
            count += (next_machine_screen(machine)[(y + NEXT_SCREEN_BORDER) * NEXT_SCREEN_WIDTH +
                                                   NEXT_SCREEN_BORDER + x] &
                      0xFFFFFF) == colour;
    }
    return count;
}

static void test_painted_title(void)
{
    write_track("a", STRAIGHT);
    g_autoptr(Project) project =
        try_project("'a'", "{'colours': {'Paint': '#00db00', 'driver': '#ffffff'}}", NULL, NULL);
    const SolidModel *painted = ((const GuestCar *)project_car_looks(project, 0)->pdata[0])->title;
    const SolidModel *stock = theme_source(stock_theme("coast"))->title;
    g_assert_cmpuint(solid_model_n_faces(painted), ==, solid_model_n_faces(stock));
    g_assert_cmpuint(painted->colours->len, ==, stock->colours->len);
    int paint = solid_model_find_colour(painted, "paint");
    g_assert_cmphex(g_array_index(painted->colours, SolidColour, paint).shades[0], ==, 0x00DB00);
}

static void test_choosing(void)
{
    write_art();
    write_track("a", STRAIGHT);
    g_autoptr(Game) game = build("'a'", THREE_CARS, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, &(NextConfig){.seed = 5});
    hold_keys(machine, "", 40);
    g_assert_cmpuint(count_pixels(machine, 0xFFDB00), >,
                     300); /* the first car turns on the title */
    tap_keys(machine, "space");
    assert_shows(machine, "(?s)^CAB\n.*SPEED.*220\nACCEL.*61\nGRIP.*83\n");
    tap_keys(machine, "up");
    assert_shows(machine, "(?s)^GREEN\n.*SPEED.*285\n");
    tap_keys(machine, "up");
    assert_shows(machine, "(?s)^CAR 2\n.*SPEED.*330\n");
    g_assert_cmpuint(count_pixels(machine, 0x0049FF), >, 1000);
    tap_keys(machine, "left");
    g_assert_cmpuint(racer_control(machine)->state, ==, STATE_TITLE);
    tap_keys(machine, "space");
    tap_keys(machine, "space");
    assert_shows(machine, "(?s)^CHOOSE A TUNE");
    tap_keys(machine, "space");
    g_assert_cmpuint(racer_control(machine)->state, ==, STATE_COUNTDOWN);
    g_assert_cmpuint(count_pixels(machine, 0x0049FF), >, 1000);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
}

static void test_preview(void)
{
    write_track("a", STRAIGHT);
    g_autoptr(Game) game =
        build("'a'", "{'name': 'Only'}", &(GameOptions){.only_screen = ONLY_GARAGE});
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    hold_keys(machine, "", 40);
    assert_shows(machine, "(?s)^ONLY\n");
    g_autoptr(Game) released = build("'a'", "{'name': 'Only'}", NULL);
    g_assert_cmpuint(game_room(released).cars, ==, 0);
}

static void test_check(void)
{
    write_track("a", "'rivals': 0, 'stage': {'time': 7}, 'sections': [{'length': 90}]");
    g_autoptr(Project) project =
        try_project("'a'", "{'name': 'Hare'}, {'name': 'Tortoise', 'top_speed': 120}", NULL, NULL);
    g_autoptr(GameCheck) check = game_check_new(project, &(CheckOptions){0}, NULL);
    g_autofree char *text = game_check_to_text(check), *json = game_check_to_json(check);
    g_assert_true(g_pattern_match_simple("== a, with Hare*== a, with Tortoise*1 problem.*", text));
    g_assert_true(g_pattern_match_simple("*\"out_of_time\"*\"track\": 0,*\"car\": 1*", json));
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"{}, {'model': 'gone.obj'}", "cars[1].model: *gone.obj: *"},
        {"{'image': 'van.png', 'turn': 90}", "cars[0]: \"turn\" only goes with \"model\""},
        {"{'image': 'van.png', 'model': 'taxi.model'}", "cars[0]: needs either*"},
        {"{'colours': {'piant': '#ffffff'}}", "cars[0].colours: *\"paint\"*"},
        {"{'image': 'van.png', 'braking': ['van.png', 'van.png']}", "cars[0].braking: *1, not 2"},
        {"{'top_speed': 341}", "cars[0].top_speed: *120 to 340*"},
    };
    write_art();
    write_track("a", STRAIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_project("'a'", cases[i][0], NULL, &error));
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_error("\"%s\" is not like \"%s\"", error->message, cases[i][1]);
    }
}

static void test_art_is_read_again(void)
{
    write_art();
    write_track("a", STRAIGHT);
    g_autoptr(Project) before = try_project("'a'", "{'image': 'van.png'}", NULL, NULL);
    write_van(0xFF9200FF);
    g_autoptr(Project) after = try_project("'a'", "{'image': 'van.png'}", before, NULL);
    g_autoptr(Game) game = project_build(after, NULL, NULL);
    guint n_orange = 0;
    for (guint entry = 1; entry < 16; entry++)
        n_orange += players_colours(game, 0, 0)[entry] == 0740;
    g_assert_cmpuint(n_orange, >, 0);
}

static void test_earlier_build(void)
{
    static const char tracks[] = "'a', 'b'", cars[] = "{'model': 'taxi.model'}, {'grip': 90}";
    write_art();
    write_track("a", BENDS);
    write_track("b", STRAIGHT);
    g_autoptr(Game) earlier = build(tracks, cars, NULL);
    write_track("b", "'sections': [{'length': 200, 'curve': 1}]");
    g_autoptr(Game) again = build(tracks, cars, &(GameOptions){.earlier = earlier});
    g_autoptr(Game) fresh = build(tracks, cars, NULL);
    g_autoptr(GBytes) quick = game_to_nex(again), slow = game_to_nex(fresh);
    g_assert_true(g_bytes_equal(quick, slow));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/garage/usual-car", test_usual_car);
    g_test_add_func("/garage/top-speed", test_top_speed);
    g_test_add_func("/garage/ratings", test_ratings);
    g_test_add_func("/garage/fair-race", test_fair_race);
    g_test_add_func("/garage/busy-roads", test_busy_roads);
    g_test_add_func("/garage/barrier-at-the-highest-speed", test_barrier_at_the_highest_speed);
    g_test_add_func("/garage/no-frame-is-dropped", test_no_frame_is_dropped);
    g_test_add_func("/garage/any-car-on-any-track", test_any_car_on_any_track);
    g_test_add_func("/garage/choosing", test_choosing);
    g_test_add_func("/garage/painted-title", test_painted_title);
    g_test_add_func("/garage/preview", test_preview);
    g_test_add_func("/garage/check", test_check);
    g_test_add_func("/garage/errors", test_errors);
    g_test_add_func("/garage/art-is-read-again", test_art_is_read_again);
    g_test_add_func("/garage/earlier-build", test_earlier_build);
    return g_test_run();
}
