/* Grounds and surfaces: their colours, their cost, and a theme's own. test-road has their outlines.
 */
#include <math.h>

#include "export/art/colour.h"
#include "export/art/theme-look.h"
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "tests/art/own-theme.h"
#include "tests/game/harness.h"
#include "tests/game/random-grounds.h"
#include "tests/scratch.h"

#define MOST_ROAD_CYCLES 280000
#define GROUND(name, like) "'" name "': {'like': '" like "', 'colours': ['#db2400', '#922400']}"
#define MANY_GROUNDS                                                                               \
    ON_COAST("'grounds': {" GROUND("Lava", "water") "," GROUND("tar", "water") "," GROUND(         \
        "a", "pavement") "," GROUND("b", "pavement") "," GROUND("c",                               \
                                                                "sand") "," GROUND("d",            \
                                                                                   "grass") "}")

static Track *track_with(const char *sections)
{
    g_autofree char *json =
        g_strdup_printf("{'chicane': 2, 'rivals': 0, 'sections': [%s]}", sections);
    return track_of_json(json);
}

static ThemeGround ground_named(const Theme *theme, const char *name)
{
    guint ground = 0;
    g_assert_true(theme_find_ground(theme, name, &ground, NULL));
    return theme_ground(theme, ground);
}

static void assert_ink(const RoadInk *ink, Rgb colour)
{
    g_assert_cmpint(ink->place, !=, INK_UNUSED);
    g_assert_cmphex(shade_from_rgb(ink->colour), ==, shade_from_rgb(colour));
}

/* A palette may be too full to keep every level apart, but the fog only thickens with distance. */
static void assert_fog(const RoadInk *ink, guint half_width, float *further)
{
    g_assert_cmpfloat(fabsf(ink->level - (float)road_fog_level(half_width)), <=, 2.5);
    g_assert_cmpfloat(ink->level, <=, *further);
    *further = ink->level;
}

static void assert_ground_inks(const Grounds *grounds, guint number, ThemeGround ground)
{
    float further = INK_LAST_LEVEL;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        const RoadInk *ink = &grounds->inks[grounds->page.grounds[number].indices[half_width]];
        guint level = road_fog_level(half_width);
        assert_fog(ink, half_width, &further);
        if (level == INK_LAST_LEVEL || (ground.type == GROUND_WATER && level < 6))
            continue;
        assert_ink(ink, ground.light);
        if (level < 5)
            assert_ink(ink + INK_DARK, ground.dark);
    }
}

static void assert_floor_inks(const Grounds *grounds, const ThemeColours *colours, gsize floor)
{
    RoadInk wanted[2][ROAD_LEVEL_COLOURS];
    road_inks_of_floor(colours, floor, 0, wanted[0], wanted[1]);
    float further = INK_LAST_LEVEL;
    for (guint half_width = 0; half_width < ROAD_ROWS; half_width++) {
        guint level = road_fog_level(half_width);
        for (guint stripe = 0; stripe < 2; stripe++) {
            guint8 first = level * ROAD_LEVEL_COLOURS +
                           16 * grounds->page.offsets[2 * floor + stripe][half_width];
            const RoadInk *block = &grounds->inks[first];
            if (floor != FLOOR_TUNNEL)
                assert_fog(&block[SURFACE_ASPHALT], half_width, &further);
            for (guint pixel = SURFACE_GRAVEL; level < 5 && pixel < ROAD_LEVEL_COLOURS; pixel++)
                assert_ink(&block[pixel], wanted[stripe][pixel].colour);
        }
    }
}

static void assert_inks(const Track *track, const Theme *theme)
{
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    g_autofree SurroundingsRecord *records = surroundings_pack(lap, theme, NULL);
    g_autofree Grounds *grounds = grounds_new(lap, theme, records, NULL);
    g_assert_nonnull(grounds);
    for (guint i = 0; i < lap->n_segments; i++) {
        const Surroundings *around = &lap->segments[i].surroundings;
        guint look = records[i].look, floor = around->tunnel ? FLOOR_TUNNEL : around->paving;
        g_assert_cmpuint(grounds->page.floors[look], ==, floor);
        if (i > 0 && lap->segments[i].section == lap->segments[i - 1].section)
            continue;
        assert_floor_inks(grounds, theme_colours(theme), floor);
        if (around->tunnel)
            continue;
        assert_ground_inks(grounds, grounds->page.lefts[look], ground_named(theme, around->left));
        assert_ground_inks(grounds, grounds->page.rights[look], ground_named(theme, around->right));
    }
}

/* Up to the most that a track may have, of the grounds that take the most entries. */
static void test_every_mixture_has_its_colours(void)
{
    static const char *const names[TRACK_GROUNDS] = {"water", "pavement", "lava", "a",
                                                     "b",     "sand",     "c",    "grass"};
    static const char *const floors[FLOORS] = {"'surface': 'asphalt'", "'surface': 'dirt'",
                                               "'surface': 'ice'", "'tunnel': true"};
    g_autoptr(Theme) theme = theme_from(MANY_GROUNDS);
    for (guint used = 1; used < 1U << FLOORS; used++) {
        for (guint count = 1; count <= TRACK_GROUNDS; count++) {
            g_autoptr(GString) sections = g_string_new(NULL);
            for (guint i = 0; i < FLOORS * count; i++) {
                if (used & 1U << i % FLOORS)
                    g_string_append_printf(sections,
                                           "%s{'length': 64, 'left': '%s', 'right': '%s', %s}",
                                           sections->len ? "," : "", names[i / FLOORS],
                                           names[i % count], floors[i % FLOORS]);
            }
            g_autoptr(Track) track = track_with(sections->str);
            assert_inks(track, theme);
        }
    }
}

static void assert_refused(Theme *theme, const char *sections, const char *message)
{
    g_autoptr(Track) track = track_with(sections);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_build(track, theme, NULL, &error));
    g_assert_cmpstr(error->message, ==, message);
}

static void test_too_many_grounds(void)
{
    g_autoptr(Theme) theme = theme_from(MANY_GROUNDS);
    assert_refused(
        theme, "{'length': 64, 'left': 'water', 'right': 'lava'}, {'length': 9, 'right': 'tar'}",
        "sections[1].right: \"tar\" is one ground too many; a track can use 2 that are "
        "water");
    assert_refused(theme,
                   "{'length': 64, 'left': 'a', 'right': 'b'}, {'length': 9, 'left': 'c', 'right': "
                   "'d'}, {'length': 9, 'left': 'sand'}, {'length': 9, 'left': 'wall', 'right': "
                   "'water'}, {'length': 9, 'left': 'pavement'}",
                   "sections[4].left: \"pavement\" is one ground too many; a track can use 8 "
                   "grounds");
}

static void test_unknown_names(void)
{
    g_autoptr(Theme) theme = theme_from(MANY_GROUNDS);
    assert_refused(
        theme, "{'length': 64}, {'length': 9, 'left': 'watre'}",
        "sections[1].left: unknown ground \"watre\"; the nearest known one is \"water\"");
    assert_refused(
        theme, "{'length': 64, 'right': 'larva'}",
        "sections[0].right: unknown ground \"larva\"; the nearest known one is \"lava\"");
    static const char *const slips[][3] = {
        {"light", "nite", "night"}, {"weather", "rian", "rain"}, {"surface", "dirty", "dirt"}};
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autofree char *json =
            g_strdup_printf("{\"chicane\": 2, \"sections\": [{\"length\": 64, \"%s\": \"%s\"}]}",
                            slips[i][0], slips[i][1]);
        g_autoptr(GError) error = NULL;
        g_assert_null(track_parse(json, strlen(json), &error));
        g_autofree char *pattern = g_strdup_printf("sections[0].%s: *\"%s\"*nearest*\"%s\"",
                                                   slips[i][0], slips[i][1], slips[i][2]);
        g_assert_true(g_pattern_match_simple(pattern, error->message));
    }
}

static void test_theme_adds_and_inherits(void)
{
    g_autofree char *base = g_build_filename(scratch_folder(), "base.json", NULL);
    g_file_set_contents(
        base,
        "{\"extends\": \"coast\", \"grounds\": {\"lava\": {\"like\": \"water\", "
        "\"colours\": [\"#db2400\", \"#922400\"]}, \"sand\": {\"colours\": \"#242424\"}}}",
        -1, NULL);
    g_autoptr(Theme) theme = theme_from(
        "{'extends': 'base.json', 'grounds': {'LAVA': {'like': 'Sand'}, 'grass': {'colours': "
        "'#ff00db'}, 'ash': {'like': 'pavement', 'colours': '#494949'}}}");
    g_assert_cmpuint(theme_n_grounds(theme), ==, N_GROUND_TYPES + 2);
    ThemeGround lava = ground_named(theme, "Lava"), sand = ground_named(theme, "sand");
    g_assert_cmpint(lava.type, ==, GROUND_SAND);
    g_assert_cmphex(shade_from_rgb(lava.dark), ==, 0x922400);
    g_assert_cmphex(shade_from_rgb(sand.dark), ==, 0x242424);
    g_assert_cmphex(shade_from_rgb(theme_colours(theme)->light[SURFACE_GRASS]), ==, 0xff00db);
    g_assert_cmpint(ground_named(theme, "ash").type, ==, GROUND_PAVEMENT);
}

static void test_theme_errors(void)
{
    g_autoptr(GString) many = g_string_new(NULL);
    for (guint i = N_GROUND_TYPES; i <= THEME_MAX_GROUNDS; i++)
        g_string_append_printf(many, "%s" GROUND("g%u", "sand"), many->len ? "," : "", i);
    const char *const cases[][2] = {
        {"'mud': {'colours': '#492400'}", "*grounds.mud.like: *"},
        {"'mud': {'like': 'sand'}", "*grounds.mud.colours: *"},
        {GROUND("mud", "snad"), "*grounds.mud.like: *nearest*\"sand\""},
        {GROUND("sand", "water"), "*grounds.sand.like: \"sand\" is a stock ground*"},
        {"'sand': {'colors': '#492400'}", "*grounds.sand*\"colours\""},
        {GROUND("", "sand"), "*grounds: a ground needs a name"},
        {many->str, "*grounds: more than 16 grounds*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdup_printf(ON_COAST("'grounds': {%s}"), cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(try_theme(json, &error));
        g_test_message("%s", error->message);
        g_assert_true(g_pattern_match_simple(cases[i][1], error->message));
    }
}

static GBytes *copy_road(Session *session, guint first_column, guint columns)
{
    GByteArray *pixels = g_byte_array_new();
    for (guint row = 0; row < VIEW_ROWS; row++)
        g_byte_array_append(pixels, (const guint8 *)(view_row(session, row) + first_column),
                            columns * sizeof(guint32));
    return g_byte_array_free_to_bytes(pixels);
}

static Session *session_showing_road(Game *game)
{
    Session *session = session_new(game, NEXT_TIMING_48);
    next_machine_show_layers(session_machine(session), NEXT_LAYER_2);
    return session;
}

static void test_only_water_moves(void)
{
    g_autoptr(Track) track = track_with("{'length': 99, 'left': 'water', 'right': 'pavement'}");
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Session) session = session_showing_road(game);
    press_keys(session, "q", 1);
    press_keys(session, "a", 20);
    g_autoptr(GBytes) land = copy_road(session, VIEW_WIDTH / 2, VIEW_WIDTH / 2);
    g_autoptr(GHashTable) seas =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint phase = 0; phase < WAVE_PHASES; phase++) {
        run_frames(session, WAVE_TICKS);
        g_hash_table_add(seas, copy_road(session, 0, VIEW_WIDTH / 2));
        g_autoptr(GBytes) now = copy_road(session, VIEW_WIDTH / 2, VIEW_WIDTH / 2);
        g_assert_true(g_bytes_equal(now, land));
    }
    g_assert_cmpuint(g_hash_table_size(seas), ==, WAVE_PHASES);
}

static void assert_same_road(Session *one, Session *other)
{
    g_autoptr(GBytes) first = copy_road(one, 0, VIEW_WIDTH);
    g_autoptr(GBytes) second = copy_road(other, 0, VIEW_WIDTH);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_edits_add_and_remove_grounds(void)
{
    static const char *const edits[] = {"{'length': 99}", "{'length': 99, 'left': 'sand'}",
                                        "{'length': 99, 'right': 'water', 'surface': 'ice'}",
                                        "{'length': 99}"};
    g_autoptr(Session) edited = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(Track) track = track_with(edits[i]);
        g_autoptr(Game) game = game_of_track(track, &(GameOptions){.skip_title = TRUE});
        g_autoptr(Session) fresh = session_showing_road(game);
        edited = edited ? edited : session_showing_road(game);
        session_update(edited, game);
        session_update(fresh, game);
        assert_same_road(edited, fresh);
    }
}

static void test_warm_equals_cold(void)
{
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(Track) track = random_grounds(seed);
        g_autoptr(Game) game = game_of_track(track, &(GameOptions){.autopilot = TRUE});
        g_autoptr(Session) session = session_showing_road(game);
        run_frames(session, 120);
        session_set_autopilot(session, FALSE);
        press_keys(session, seed % 2 ? "q,o" : "q,p", 15);
        press_keys(session, "a", 130);
        /* Well inside one phase of the waves. */
        do
            run_frames(session, 1);
        while (session_control(session)->ticks % WAVE_TICKS != 3);
        g_assert_cmpfloat(session_car(session).speed, ==, 0);
        g_autoptr(GBytes) warm = copy_road(session, 0, VIEW_WIDTH);
        session_update(session, game);
        g_autoptr(GBytes) cold = copy_road(session, 0, VIEW_WIDTH);
        g_assert_true(g_bytes_equal(warm, cold));
    }
}

static void test_deadline_holds(void)
{
    static const char *const names[] = {"climbing-bend.chicane", "dearest.chicane", NULL};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Track) track =
            names[i]
                ? track_load(g_test_get_filename(G_TEST_DIST, "tests/game/costly", names[i], NULL),
                             NULL)
                : random_grounds(3);
        scatter_grounds(track, i);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_PENTAGON, NULL);
        g_test_message("road %u", check_cost(check, CHECK_ROAD).worst);
        g_assert_cmpuint(check_cost(check, CHECK_ROAD).worst, <=, MOST_ROAD_CYCLES);
        g_assert_cmpuint(check->dropped_frames, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grounds/every-mixture", test_every_mixture_has_its_colours);
    g_test_add_func("/grounds/too-many", test_too_many_grounds);
    g_test_add_func("/grounds/unknown-names", test_unknown_names);
    g_test_add_func("/grounds/theme-adds-and-inherits", test_theme_adds_and_inherits);
    g_test_add_func("/grounds/theme-errors", test_theme_errors);
    g_test_add_func("/grounds/only-water-moves", test_only_water_moves);
    g_test_add_func("/grounds/edits", test_edits_add_and_remove_grounds);
    g_test_add_func("/grounds/warm-equals-cold", test_warm_equals_cold);
    g_test_add_func("/grounds/deadline", test_deadline_holds);
    int status = g_test_run();
    scratch_remove();
    return status;
}
