/* Laps whose segments and objects run on through many pages. */
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "export/play/object-map.h"
#include "export/play/playback.h"
#include "tests/game/lineups.h"
#include "tests/game/reading.h"

#define FEATURE_LENGTH 200
#define OPENING_LENGTH 100
#define SHORT_APPROACH 100

static void add_row(Section *section, const char *kind, int every, int count, int offset)
{
    Placement *row = section_add_placement(section, kind);
    *row = (Placement){row->kind, 0, every, count, SIDE_BOTH, .offset = offset};
}

/* An opening bend, a straight with that many objects, the part to look at, and a last straight. */
static Track *stage_with_feature(int approach, int objects_before, int run_on)
{
    Track *track = track_of_json(
        "{'chicane': 1, 'rivals': 7, 'stage': {'time': 999}, 'sections': ["
        "{'length': 100, 'curve': 4.3}, {'length': 1},"
        "{'length': 90, 'curve': -2, 'grade': 6, 'checkpoint': 250, 'objects': ["
        "  {'kind': 'rock', 'every': 7, 'count': 28, 'side': 'both'},"
        "  {'kind': 'bush', 'every': 7, 'count': 28, 'side': 'left', 'offset': 500}]},"
        "{'length': 110, 'curve': 1.5, 'grade': -4, 'lanes': 3}, {'length': 1}]}");
    track_section(track, 1)->length = approach;
    track_section(track, 4)->length = run_on;
    if (objects_before)
        add_row(track_section(track, 1), "bush", 1, objects_before / 2, 0);
    return track;
}

/* But for the player's car, which turns in the first frame that has cycles to spare. */
static void assert_same_view(Session *a, Session *b)
{
    for (guint row = 0; row < VIEW_ROWS; row++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            if (row < 100 || ABS(x - VIEW_WIDTH / 2) > 56)
                g_assert_cmphex(view_row(a, row)[x], ==, view_row(b, row)[x]);
        }
    }
}

static void fly_from(Session *session, int segment, int offset)
{
    session_restart(session, &(CarPlace){(gint16)segment, 0, (gint16)(16 * offset), 30000});
}

/* The same road looks and drives the same at the end of a page as on a short stage. */
static void test_any_page_is_alike(void)
{
    g_autoptr(Track) short_track = stage_with_feature(SHORT_APPROACH, 0, 200);
    g_autoptr(Game) short_game = game_of_track(short_track, NULL);
    static const int starts[] = {SEGMENTS_PER_PAGE - 70, 7 * SEGMENTS_PER_PAGE - 100};
    for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(Track) track = stage_with_feature(
            starts[i] - OPENING_LENGTH, 0, TRACK_MAX_SEGMENTS - starts[i] - FEATURE_LENGTH);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Session) near = session_new(short_game, NEXT_TIMING_48);
        g_autoptr(Session) far = session_new(game, NEXT_TIMING_48);
        int moved = starts[i] - OPENING_LENGTH - SHORT_APPROACH;
        session_set_autopilot(near, TRUE);
        session_set_autopilot(far, TRUE);
        fly_from(near, starts[i] - moved, 0);
        fly_from(far, starts[i], 0);
        for (guint look = 0; look < 40; look++) {
            run_frames(near, 7);
            run_frames(far, 7);
            assert_same_view(near, far);
            for (guint car = 0; car < MAX_CARS; car++) {
                Car expected = session_control(near)->cars[car];
                expected.place.segment = (gint16)(expected.place.segment + moved);
                g_assert_cmpmem(&session_control(far)->cars[car], sizeof(Car), &expected,
                                sizeof(Car));
            }
            g_assert_cmpuint(session_control(far)->position, ==, session_control(near)->position);
        }
        g_assert_cmpfloat(session_car(far).position, >, starts[i] + 110);
    }
}

static guint count_pixels(const ObjectMap *map, int first_object, int last_object)
{
    guint count = 0;
    for (guint y = 0; y < VIEW_ROWS; y++)
        for (guint x = 0; x < VIEW_WIDTH; x++)
            count += map->at[y][x] >= first_object && map->at[y][x] <= last_object;
    return count;
}

static void test_last_objects_are_seen_and_hit(void)
{
    const int approach = 7880, start = OPENING_LENGTH + approach;
    g_autoptr(Track) track = stage_with_feature(approach, 2 * (approach - 80), 12);
    track->rivals = 0;
    add_row(track_section(track, 0), "bush", 1,
            (TRACK_MAX_OBJECTS - (int)track_n_objects(track)) / 2, 900);
    g_assert_cmpuint(track_n_objects(track), ==, TRACK_MAX_OBJECTS);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_assert_cmpuint(game->places[PART_OBJECTS].count, >, 1);
    g_autoptr(Playback) playback = playback_new(game, NEXT_TIMING_48);
    Session *session = playback_session(playback);

    g_autofree ObjectMap *map = g_new(ObjectMap, 1);
    for (int segment = 1000; segment < start + FEATURE_LENGTH;
         segment += segment < 1100 ? 25 : 994) {
        playback_seek(playback, segment);
        g_autofree DrawnFrame *drawn = g_memdup2(playback_drawn_frame(playback), sizeof *drawn);
        memset(drawn->sprites, 0, PLAYER_SPRITES * sizeof *drawn->sprites);
        object_map_fill(map, drawn, game);
        g_assert_cmpuint(count_pixels(map, OBJECT_CAR, OBJECT_CAR), ==, 0);
        g_assert_cmpuint(count_pixels(map, segment, TRACK_MAX_OBJECTS), >, 100);
    }

    fly_from(session, start - 12, 620);
    press_keys(session, "q", 70);
    g_assert_cmpfloat(session_car(session).speed, <, 5);
    g_assert_cmpfloat_with_epsilon(session_car(session).position, start - 0.5, 1.5);
}

static void test_no_segment_straddles_a_page(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 1, 'sections': [{'length': 5000, 'objects': ["
                     "{'kind': 'bush', 'count': 1200, 'every': 4, 'side': 'both'},"
                     "{'kind': 'rock', 'count': 1200, 'every': 4, 'offset': 600}]}]}",
                     NULL);
    const Course *course = game->courses;
    const SegmentRecord *segments = (const void *)course->parts[PART_SEGMENTS]->data;
    const ObjectRecord *objects = (const void *)course->parts[PART_OBJECTS]->data;
    guint drawn = 0;
    for (guint i = 0; i < course->lap->n_segments; i++) {
        guint first = segments[i].first_object, last = first;
        if (first == SEGMENT_NO_OBJECTS)
            continue;
        while (!(objects[last].flags & OBJECT_LAST))
            last++;
        g_assert_cmpuint(first / OBJECTS_PER_PAGE, ==, last / OBJECTS_PER_PAGE);
        drawn += last + 1 - first;
    }
    g_assert_cmpuint(drawn, ==, course->lap->n_objects);
    g_assert_cmpuint(course->n_objects, >, drawn);
}

/* Every object of the lap on one segment. */
static void test_one_great_heap(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 64, 'objects': ["
        "{'kind': 'bush', 'count': 8000, 'every': 64, 'side': 'both', 'offset': 4000}]}]}",
        NULL);
    g_assert_cmpuint(game->places[PART_OBJECTS].count, ==, 1);
}

static void test_long_clock(void)
{
    g_autoptr(Track) track = stage_with_feature(5000, 0, 2000);
    track->stage_time = 700;
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    g_autofree char *at_start = read_panel(session_machine(session));
    g_assert_nonnull(strstr(at_start, "700"));
    fly_from(session, 5090, 0);
    press_keys(session, "q", 40);
    const Control *control = session_control(session);
    g_assert_cmpuint(control->time_left + control->ticks, ==, 950 * TICKS_A_SECOND);
    g_autofree char *later = read_panel(session_machine(session));
    g_assert_nonnull(strstr(later, "950 CHECKPOINT"));
}

static void test_dot_follows_the_map(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'sections': [{'length': 8192}]}", NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    int last_column = -1;
    for (guint segment = 0; segment < TRACK_MAX_SEGMENTS; segment += 1000) {
        session_seek(session, segment);
        const guint8 *tiles = next_machine_page(session_machine(session), PAGE_TILEMAP + 1) +
                              (TILEMAP_TILES + 32 * MAP_FIRST_TILE - NEXT_PAGE_SIZE);
        const guint8 *dot = memchr(tiles, MAP_INK_CAR * 0x11, (gsize)32 * MAP_ROWS * MAP_COLUMNS);
        g_assert_nonnull(dot);
        int offset = (int)(dot - tiles), column = offset / (32 * MAP_ROWS) * 4 + offset % 4;
        g_assert_cmpint(column, >, last_column);
        last_column = column;
    }
}

static void test_seam_of_the_longest_circuit(void)
{
    g_autoptr(Track) track = winding_track(3, "coast", TRACK_MAX_SEGMENTS, 2000);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_HDMI_60);
    session_set_autopilot(session, TRUE);
    fly_from(session, TRACK_MAX_SEGMENTS - 40, 0);
    run_frames(session, 200);
    const Control *control = session_control(session);
    g_assert_cmpuint(control->laps_done, ==, 1);
    guint ahead = 0;
    for (const Car *car = control->cars; car < control->cars + MAX_CARS; car++) {
        g_assert_cmpuint(car->lap, ==, 2);
        g_assert_cmpint(car->place.segment, <, 80);
        ahead += car->place.segment > control->cars->place.segment;
    }
    g_assert_cmpuint(control->position, >=, ahead);
}

static void test_earlier_build_changes_no_byte(void)
{
    g_autoptr(Track) track = winding_track(5, "desert", 3 * SEGMENTS_PER_PAGE, 6000);
    g_autoptr(Game) earlier = game_of_track(track, NULL);
    g_autoptr(Session) session = session_new(earlier, NEXT_TIMING_48);
    session_seek(session, 3000);
    /* The lap gains a page, which moves those after it. */
    track_section(track, 1)->length += 3;
    track_section(track, 2)->grade += 4;
    g_autoptr(Game) edited = game_of_track(track, &(GameOptions){.earlier = earlier});
    g_autoptr(Game) afresh = game_of_track(track, NULL);
    g_autoptr(GBytes) edited_nex = game_to_nex(edited);
    g_autoptr(GBytes) fresh_nex = game_to_nex(afresh);
    g_assert_true(g_bytes_equal(edited_nex, fresh_nex));

    g_assert_false(session_can_patch(session, edited));
    session_update(session, edited);
    g_autoptr(Session) booted = session_new(afresh, NEXT_TIMING_48);
    session_seek(booted, 3000);
    assert_same_view(session, booted);
}

/* Only the thorough run drives 25 km. */
static void test_check_drives_it_all(void)
{
    int length = g_test_thorough() ? TRACK_MAX_SEGMENTS : SEGMENTS_PER_PAGE + 80;
    g_autoptr(Track) track = winding_track(4, "alpine", length, length / 4);
    track->stage_time = TRACK_MAX_STAGE_TIME;
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_48, NULL);
    g_test_message("%u ticks", check->lap_ticks);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(check->ticks_spare, >, 0);
    g_assert_cmpuint(g_array_index(check->frames, CheckFrame, check->frames->len - 1).segment, >=,
                     length - 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/long-laps/any-page-is-alike", test_any_page_is_alike);
    g_test_add_func("/long-laps/last-objects", test_last_objects_are_seen_and_hit);
    g_test_add_func("/long-laps/no-straddling", test_no_segment_straddles_a_page);
    g_test_add_func("/long-laps/one-great-heap", test_one_great_heap);
    g_test_add_func("/long-laps/clock", test_long_clock);
    g_test_add_func("/long-laps/map", test_dot_follows_the_map);
    g_test_add_func("/long-laps/seam", test_seam_of_the_longest_circuit);
    g_test_add_func("/long-laps/edit", test_earlier_build_changes_no_byte);
    g_test_add_func("/long-laps/check", test_check_drives_it_all);
    return g_test_run();
}
