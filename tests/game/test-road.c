/* Holds the road on the emulated screen against the oracle, pixel by pixel. */
#include <math.h>

#include "export/game/game-private.h"
#include "export/game/road.h"
#include "tests/game/harness.h"
#include "tests/game/oracle.h"
#include "tests/game/random-grounds.h"
#include "tests/track/random-track.h"

#define TOLERANCE 2.0
/* A crest's outline can jump many pixels between two heights that are almost the same. */
#define HEIGHT_TOLERANCE 0.0625
/* Rows, for a distant change of ground or surface. */
#define CHANGE_TOLERANCE 1.0

/* Of projection and rows: more than test-cost allows a released track's whole road. */
#define LEAST_CYCLES_WITH_REPEATS 230000

#define SKY 0xFF

static guint8 whole_rows[ROAD_SETS][ROAD_ROWS][ROAD_ROW_BYTES];

/* Gives each Layer 2 index a colour of its own, and the sky one that no index has. */
static Session *session_showing_indices(Game *game)
{
    Scene *scene = (void *)image_page(&game->image, game->courses->record.scene_page);
    for (guint index = 0; index < 256; index++) {
        scene->road_palette[2 * index] = index >> 1;
        scene->road_palette[2 * index + 1] = index & 1;
    }
    memset(scene->sky, SKY, sizeof scene->sky);
    if (game->courses->record.features & FEATURE_GROUNDS) {
        GroundsPage *page = (void *)image_page(&game->image, game->courses->record.grounds_page);
        memset(page->waves, 0, sizeof page->waves);
    }
    Session *session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), NEXT_LAYER_2);
    return session;
}

static guint index_of(guint32 pixel)
{
    return (pixel >> 21 & 7) << 6 | (pixel >> 13 & 7) << 3 | (pixel >> 5 & 7);
}

/* What a row may show. */
typedef struct {
    const Course *course;
    guint stripes; /* a bit for the light, and one for the dark */
    gboolean looks[256];
} Choices;

typedef struct {
    guint set;
    int half_width, centre;
} Window;

/* test-grounds holds the page's indices against the colours that they should have. */
static guint8 expected_index(const Course *course, guint look, guint stripe, Window window, int x)
{
    int half_width = window.half_width, from_centre = x - window.centre;
    guint8 pixel = whole_rows[window.set][half_width]
                             [CLAMP(ROAD_ROW_BYTES / 2 + from_centre, 0, ROAD_ROW_BYTES - 1)];
    if (!(course->record.features & FEATURE_GROUNDS))
        return pixel + stripe * INK_DARK;

    const GroundsPage *page = &course->grounds->page;
    gsize floor = page->floors[look];
    int light = 16 * page->offsets[2 * floor][half_width];
    int offset = 16 * page->offsets[2 * floor + stripe][half_width];
    int beyond = (from_centre < 0 ? -1 - from_centre : from_centre) -
                 (int)MAX(ROAD_SEAM, lround(half_width * ROAD_VERGE));
    if (beyond < 0)
        return pixel + offset;
    const GroundRecord *ground =
        &page->grounds[(from_centre < 0 ? page->lefts : page->rights)[look]];
    for (guint i = 0; i < GROUND_BANDS && half_width >= ground->banded_from; i++) {
        if (beyond < ground->bands[i].end * half_width / 256)
            return ground->bands[i].index - light + offset;
    }
    return ground->indices[half_width] - light + offset;
}

static gboolean is_window(const guint32 *pixels, const Choices *choices, Window window)
{
    for (guint look = 0; look < G_N_ELEMENTS(choices->looks); look++) {
        for (guint stripe = 0; choices->looks[look] && stripe < 2; stripe++) {
            int x = 0;
            while (choices->stripes & 1U << stripe && x < VIEW_WIDTH &&
                   index_of(pixels[x]) == expected_index(choices->course, look, stripe, window, x))
                x++;
            if (x == VIEW_WIDTH)
                return TRUE;
        }
    }
    return FALSE;
}

/* Of the segments that show within `rows` of this one. */
static void allow_looks(Choices *choices, const OracleView *view, guint row, double rows)
{
    double clip = view->points[0].y;
    for (guint k = 0; k <= VIEW_SEGMENTS; k++) {
        double top = view->points[k + 1].y;
        /* The haze beyond the last boundary has the last segment's look. */
        guint segment = view->points[MIN(k, VIEW_SEGMENTS - 1)].segment;
        if (top <= clip + HEIGHT_TOLERANCE && top <= row + rows && clip >= row - rows)
            choices->looks[choices->course->surroundings[segment].look] = TRUE;
        clip = MIN(clip, top);
    }
}

typedef struct {
    double low, high;
} Range;

static void widen(Range *range, double value)
{
    range->low = MIN(range->low, value);
    range->high = MAX(range->high, value);
}

static gboolean within(Range range, double value)
{
    return value >= range.low - TOLERANCE && value <= range.high + TOLERANCE;
}

/* The row must be an exact window of a road row, with its centre and edges where they belong. */
static gboolean row_agrees(const guint32 *pixels, const OracleView *view, const Course *course,
                           guint row)
{
    Choices choices = {.course = course};
    Range left = {INFINITY, -INFINITY}, centre = left, right = left, half = left;
    guint sets = 0;
    /* The road is straight between boundaries, so these heights take in its extremes. */
    for (int i = -2; i < (int)G_N_ELEMENTS(view->points); i++) {
        double y = i < 0 ? row + (2 * i + 3) * HEIGHT_TOLERANCE : view->points[i].y;
        OraclePoint road;
        if (fabs(y - row) > HEIGHT_TOLERANCE || y >= VIEW_ROWS)
            continue;
        if (!oracle_road_at(view, y, &road)) {
            /* Over a crest that just touches it, the horizon's own row of haze may show. */
            gboolean on_horizon = row == view->points[VIEW_SEGMENTS + 1].y;
            Choices haze = {.course = course, .stripes = 3};
            allow_looks(&haze, view, row, CHANGE_TOLERANCE);
            if ((index_of(pixels[0]) > 255 && pixels[0] == pixels[VIEW_WIDTH - 1]) ||
                (on_horizon && is_window(pixels, &haze, (Window){0})))
                return TRUE;
            continue;
        }
        widen(&left, road.x - road.half_width);
        widen(&centre, road.x);
        widen(&right, road.x + road.half_width);
        widen(&half, road.half_width);
        double lanes = course->lap->segments[road.segment].width / LAP_LANE_WIDTH;
        sets |= (lanes > 3.4) | (lanes < 3.6) << SEGMENT_THREE_LANES;
        choices.stripes |= 1U << road.stripe;
    }
    if (!sets)
        return FALSE;
    /* Close by, where a stripe is many rows tall, it must be the right one. */
    if (half.low < 30)
        sets = choices.stripes = 3;
    allow_looks(&choices, view, row, half.low < 30 ? CHANGE_TOLERANCE : HEIGHT_TOLERANCE);

    int widest = MIN(ROAD_ROWS - 1, (int)(half.high + TOLERANCE));
    for (int r = MAX(0, (int)(half.low - TOLERANCE)); r <= widest; r++) {
        for (int x = (int)ceil(centre.low - TOLERANCE); within(centre, x); x++) {
            for (guint set = 0; set < ROAD_SETS; set++) {
                if (sets & 1U << set && within(left, x - r) && within(right, x + r) &&
                    is_window(pixels, &choices, (Window){set, r, x}))
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static char *describe_runs(const guint32 *pixels)
{
    GString *text = g_string_new(NULL);
    for (guint x = 0; x < VIEW_WIDTH; x++) {
        if (x == 0 || pixels[x] != pixels[x - 1])
            g_string_append_printf(text, " %u:%u", x, index_of(pixels[x]));
    }
    return g_string_free(text, FALSE);
}

static gboolean repeats_row_below(Session *session, guint row)
{
    return row < VIEW_DOUBLED_ROW && memcmp(view_row(session, row), view_row(session, row + 1),
                                            sizeof(guint32) * VIEW_WIDTH) == 0;
}

/* Only as many rows as the racer owns to repeating may differ, and only by being repeats. */
static void assert_view_agrees(Session *session, const Game *game, CarPlace car, guint horizon,
                               guint repeats)
{
    /* The camera moves in steps of four units. */
    OracleCamera camera = {car.segment + (car.fraction >> 10) / 64.0, car.x / 16.0, horizon};
    OracleView view;
    oracle_project(game_lap(game), camera, &view);
    for (guint row = 0; row < VIEW_ROWS; row++) {
        guint shown = row < VIEW_DOUBLED_ROW ? row : row & ~1U;
        if (row_agrees(view_row(session, row), &view, game->courses, shown))
            continue;
        if (repeats > 0 && repeats_row_below(session, row)) {
            repeats--;
        } else {
            OraclePoint road = {0};
            oracle_road_at(&view, shown, &road);
            g_error("at %.3f, %.1f off centre: row %u should have its centre at %.2f and a "
                    "half-width of %.2f, but by column:index it is%s",
                    camera.position, camera.offset, row, road.x, road.half_width,
                    describe_runs(view_row(session, row)));
        }
    }
}

static void assert_place_agrees(Session *session, const Game *game, CarPlace car)
{
    session_place_car(session, &car);
    assert_view_agrees(session, game, car, session_control(session)->horizon, 0);
}

static int16_t random_offset(GRand *rand)
{
    int most = 16 * (g_rand_boolean(rand) ? VIEW_MAX_OFFSET : 300);
    return (int16_t)g_rand_int_range(rand, -most, most + 1);
}

/* Makes a track from a seed. */
typedef Track *(*TrackMaker)(guint32 seed);

static void assert_places_agree(TrackMaker make)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 300 : 12); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = make(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Session) session = session_showing_indices(game);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        const Lap *lap = game_lap(game);
        for (guint i = 0; i < 16; i++) {
            /* The first few look across the lap's seam. */
            guint back = g_rand_int_range(rand, 0, i < 3 ? 8 : (gint32)lap->n_segments);
            assert_place_agrees(session, game,
                                (CarPlace){.segment = lap->n_segments - 1 - back,
                                           .fraction = g_rand_int(rand) & 0xFFFF,
                                           .x = random_offset(rand)});
        }
    }
}

static void test_random_places(void)
{
    assert_places_agree(random_track);
}

static void test_random_grounds(void)
{
    assert_places_agree(random_grounds);
}

/* The picture on the screen is the one made a frame earlier, so the camera is noted as it goes up.
 */
typedef struct {
    Session *session;
    Control shown, coming;
    guint64 road_start;
} Watch;

static void note_camera(guint8 mark, guint64 cycle, gpointer user_data)
{
    Watch *watch = user_data;
    if (mark == MARK_PROJECTION)
        watch->road_start = cycle;
    if (mark == MARK_COPPER && session_control(watch->session)->repeated_rows > 0)
        g_assert_cmpuint(cycle - watch->road_start, >, LEAST_CYCLES_WITH_REPEATS);
    if (mark == MARK_PRESENT)
        watch->coming = *session_control(watch->session);
}

/* Gives the frames that had repeated rows. */
static guint assert_drive_agrees(Game *game, guint32 seed, guint frames)
{
    g_autoptr(Session) session = session_showing_indices(game);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    session_place_car(session, &(CarPlace){.speed = 30000});
    Watch watch = {.session = session, .coming = *session_control(session)};
    next_machine_set_observer(session_machine(session),
                              &(NextObserver){.mark = note_camera, .user_data = &watch});
    static const char *const keys[] = {"q", "q,o", "q,p"};
    const char *held = keys[0];
    guint hurried = 0;
    for (guint frame = 0; frame < frames; frame++) {
        if (frame % 25 == 0)
            held = keys[g_rand_int_range(rand, 0, G_N_ELEMENTS(keys))];
        session_set_autopilot(session, frame % 200 >= 75);
        watch.shown = watch.coming;
        press_keys(session, held, 1);
        assert_view_agrees(session, game, watch.shown.eye, watch.shown.horizon,
                           watch.shown.repeated_rows);
        hurried += watch.shown.repeated_rows > 0;
    }
    return hurried;
}

static void test_random_drives(void)
{
    for (guint32 seed = 101; seed <= (g_test_thorough() ? 140 : 103); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = random_track(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        assert_drive_agrees(game, seed, 300);
    }
}

static void test_drives_over_grounds(void)
{
    for (guint32 seed = 101; seed <= (g_test_thorough() ? 140 : 103); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(Track) track = random_grounds(seed);
        g_autoptr(Game) game = game_of_track(track, NULL);
        assert_drive_agrees(game, seed, 250);
    }
}

static void test_grounds_at_stage_ends(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 40 : 2); seed++) {
        g_autoptr(Track) track = random_grounds(seed);
        track->stage_time = 60;
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Session) session = session_showing_indices(game);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        for (int step = -GRID_SEGMENTS; step < 0; step += 3) {
            for (int end = 0; end < 2; end++) {
                int segment = step + end * (int)game_lap(game)->n_segments;
                assert_place_agrees(session, game,
                                    (CarPlace){.segment = (int16_t)segment,
                                               .fraction = g_rand_int(rand) & 0xFFFF,
                                               .x = random_offset(rand)});
            }
        }
    }
    g_autoptr(Game) game =
        game_of_json("{'chicane': 2, 'stage': {'time': 60}, 'sections': [{'length': 62, 'left': "
                     "'sand'}, {'length': 2, 'right': 'water', 'surface': 'dirt'}]}",
                     NULL);
    assert_drive_agrees(game, 1, 200);
}

static void test_extremes(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 1, 'sections': ["
                     "{'length': 70, 'curve': 6, 'grade': 25, 'ease': 0},"
                     "{'length': 30, 'curve': -6, 'grade': -25, 'ease': 0, 'lanes': 3},"
                     "{'length': 70, 'curve': -6, 'grade': 25, 'ease': 0},"
                     "{'length': 110, 'grade': -25, 'ease': 0, 'lanes': 3}]}",
                     NULL);
    g_autoptr(Session) session = session_showing_indices(game);
    for (guint16 segment = 0; segment < game_lap(game)->n_segments; segment += 3) {
        int16_t x = (int16_t)((segment / 3 % 3 - 1) * VIEW_MAX_OFFSET * 16);
        assert_place_agrees(session, game,
                            (CarPlace){.segment = segment, .fraction = segment * 5000, .x = x});
    }
    assert_drive_agrees(game, 1, 700);
}

static void test_deadline(void)
{
    g_autoptr(Track) track = track_load(
        g_test_get_filename(G_TEST_DIST, "tests/game/costly/climbing-bend.chicane", NULL), NULL);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_assert_cmpuint(assert_drive_agrees(game, 1, 400), >, 0);
}

/* Widths between two lane counts are rounded twice: in the segment, and to a row that is stored. */
static void test_narrowings(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 32, 'lanes': 3, 'grade': 9}, {'length': 32}]}",
        NULL);
    g_autoptr(Session) session = session_showing_indices(game);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 0; i < (g_test_thorough() ? 4096 : 128); i++) {
        assert_place_agrees(session, game,
                            (CarPlace){.segment = i % game_lap(game)->n_segments,
                                       .fraction = g_rand_int(rand) & 0xFFFF,
                                       .x = random_offset(rand)});
    }
}

static void test_rows_have_every_band(void)
{
    for (guint set = 0; set < ROAD_SETS; set++) {
        g_autoptr(GString) bands = g_string_new(NULL);
        const guint8 *row = whole_rows[set][ROAD_ROWS - 1];
        for (guint x = 0; x < ROAD_ROW_BYTES; x++) {
            if (x == 0 || row[x] != row[x - 1])
                g_string_append_c(bands, "gvkeatlf"[row[x]]);
        }
        g_assert_cmpstr(bands->str, ==,
                        set ? "gfvkeatatalatatalatataekvfg" : "gfvkeatatalatatalatatalatataekvfg");
    }
    guint levels = 0;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++)
        levels |= 1U << whole_rows[0][half_width][0] / ROAD_LEVEL_COLOURS;
    g_assert_cmphex(levels, ==, (1U << ROAD_FOG_LEVELS) - 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        road_draw_row(half_width, 4, whole_rows[0][half_width]);
        road_draw_row(half_width, 3, whole_rows[SEGMENT_THREE_LANES][half_width]);
    }
    g_test_add_func("/road/rows-have-every-band", test_rows_have_every_band);
    g_test_add_func("/road/random-places", test_random_places);
    g_test_add_func("/road/random-drives", test_random_drives);
    g_test_add_func("/road/random-grounds", test_random_grounds);
    g_test_add_func("/road/grounds-at-stage-ends", test_grounds_at_stage_ends);
    g_test_add_func("/road/drives-over-grounds", test_drives_over_grounds);
    g_test_add_func("/road/extremes", test_extremes);
    g_test_add_func("/road/deadline", test_deadline);
    g_test_add_func("/road/narrowings", test_narrowings);
    return g_test_run();
}
