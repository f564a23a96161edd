/* Roadside objects on the emulated screen, and what gives when there are too many. */
#include <math.h>

#include "export/game/game-private.h"
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/game/oracle.h"

#define ABOVE_THE_CAR 108

typedef struct {
    int left, right, top, bottom; /* the last two of each pair are outside */
} Box;

/* Of the pixels above the player's car that differ from the bare sky. */
static Box sprite_box(Session *session)
{
    NextMachine *machine = session_machine(session);
    CarPlace here = session_control(session)->cars->place;
    next_machine_show_layers(machine, 0);
    session_place_car(session, &here); /* which draws, but lets no time pass */
    guint32 sky[ABOVE_THE_CAR];
    for (guint y = 0; y < ABOVE_THE_CAR; y++)
        sky[y] = view_row(session, y)[0];
    next_machine_show_layers(machine, NEXT_LAYER_SPRITES);
    session_place_car(session, &here);
    Box box = {VIEW_WIDTH, 0, ABOVE_THE_CAR, 0};
    for (int y = 0; y < ABOVE_THE_CAR; y++) {
        for (int x = 0; x < VIEW_WIDTH; x++) {
            if (view_row(session, y)[x] != sky[y])
                box = (Box){MIN(box.left, x), MAX(box.right, x + 1), MIN(box.top, y), y + 1};
        }
    }
    return box;
}

static CarPlace place_at(double position)
{
    return (CarPlace){.segment = (uint16_t)position,
                      .fraction = (uint16_t)(65536 * fmod(position, 1))};
}

static const BakedKind *coast_kind(const char *name)
{
    guint kind;
    g_assert_true(theme_find_kind(stock_theme("coast"), name, &kind, NULL));
    return &theme_baked_art(stock_theme("coast"))->kinds[kind];
}

/* A place taken from the two boundaries by distance would be up to three pixels off here. */
static void test_moves_and_grows_by_inverse_distance(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'sections': [{'length': 100, 'objects': ["
                                        "{'kind': 'billboard', 'at': 40}]}]}",
                                        NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    const BakedKind *kind = coast_kind("billboard");
    int last_height = 0;
    for (int eighths = 8 * 15; eighths <= 8 * 34; eighths++) {
        CarPlace car = place_at(eighths / 8.0);
        session_place_car(session, &car);
        Box box = sprite_box(session);
        double scale = VIEW_FOCAL_LENGTH / (VIEW_NEAR + (40 - eighths / 8.0) * LAP_SEGMENT_LENGTH);
        g_assert_cmpfloat_with_epsilon((box.left + box.right) / 2.0,
                                       128 + game->courses->scenery[0].x * scale, 1.6);
        g_assert_cmpfloat_with_epsilon(box.right - box.left, kind->width * scale,
                                       2 + 0.05 * kind->width * scale);
        g_assert_cmpint(box.bottom - box.top, >=, last_height);
        last_height = box.bottom - box.top;
    }
}

static void test_stands_clear_of_the_verge(void)
{
    static const char *const placements[] = {"'side': 'right'", "'side': 'right', 'mirror': true",
                                             "'side': 'left'", "'side': 'left', 'mirror': true"};
    for (guint i = 0; i < G_N_ELEMENTS(placements); i++) {
        g_autofree char *json =
            g_strdup_printf("{'chicane': 1, 'sections': [{'length': 100, 'lanes': 3, 'objects': ["
                            "{'kind': 'tree', 'at': 9, 'offset': 100, %s}]}]}",
                            placements[i]);
        g_autoptr(Game) game = game_of_json(json, NULL);
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
        Box box = sprite_box(session);
        double scale = VIEW_FOCAL_LENGTH / (VIEW_NEAR + 9 * LAP_SEGMENT_LENGTH);
        g_assert_cmpfloat_with_epsilon(i < 2 ? box.left - 128 : 128 - box.right,
                                       (480 + 100) * scale, 2.5);
    }
}

static void test_gantry_spans_the_road(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'sections': [{'length': 100, 'objects': ["
                                        "{'kind': 'gantry', 'at': 8}]}]}",
                                        NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    Box box = sprite_box(session);
    g_assert_cmpint(ABS(box.left + box.right - VIEW_WIDTH), <=, 4);
    g_assert_cmpint(box.right - box.left, >, 960 * VIEW_FOCAL_LENGTH / (VIEW_NEAR + 8 * 256));
}

static void test_crest_cuts_at_its_edge(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 40, 'grade': 12, 'ease': 0},"
        "{'length': 40, 'grade': -12, 'ease': 0, 'objects': [{'kind': 'villa', 'at': 3}]}]}",
        NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    for (int quarters = 4 * 20; quarters < 4 * 36; quarters++) {
        CarPlace car = place_at(quarters / 4.0);
        session_place_car(session, &car);
        OracleView view;
        oracle_project(game_lap(game),
                       (OracleCamera){quarters / 4.0, 0, session_control(session)->horizon}, &view);
        double crest = view.points[40 - car.segment].y;
        g_assert_cmpfloat(view.points[43 - car.segment].y, >, crest + 1);
        g_assert_cmpfloat_with_epsilon(sprite_box(session).bottom, crest + 0.5, 0.6);
    }
}

static void test_rival_stands_on_the_road(void)
{
    g_autoptr(Game) game = game_of_json("{'chicane': 1, 'rivals': 1, 'sections': ["
                                        "{'length': 100, 'curve': 1, 'grade': 10},"
                                        "{'length': 100, 'grade': -10}]}",
                                        NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    const Control *control = session_control(session);
    press_keys(session, "q", 3);
    press_keys(session, "a", 40);
    while (control->cars[1].place.segment < 30) {
        run_frames(session, 5);
        Box box = sprite_box(session);
        const CarPlace *eye = &control->eye, *rival = &control->cars[1].place;
        OracleView view;
        oracle_project(game_lap(game),
                       (OracleCamera){eye->fraction / 65536.0, eye->x / 16.0, control->horizon},
                       &view);
        /* Its tail is 44 units beyond its own near plane. */
        double along = rival->segment + rival->fraction / 65536.0 + 44 / LAP_SEGMENT_LENGTH;
        double z = VIEW_NEAR + (along - eye->fraction / 65536.0) * LAP_SEGMENT_LENGTH;
        const OraclePoint *near = &view.points[(guint)along], *far = near + 1;
        double scale = VIEW_FOCAL_LENGTH / z;
        double share = (near->half_width - 384 * scale) / (near->half_width - far->half_width);
        double y = near->y + (far->y - near->y) * share;
        double x = near->x + (far->x - near->x) * share + rival->x / 16.0 * scale;
        g_assert_cmpfloat_with_epsilon(box.bottom, MIN(y + 0.5, ABOVE_THE_CAR), 1.6);
        g_assert_cmpfloat_with_epsilon((box.left + box.right) / 2.0, x, 2 + 25 * scale);
    }
}

static void test_overload_loses_far_scenery_not_frames(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 1, 'sections': [{'length': 80}, {'length': 120, 'curve': 1, 'objects': ["
        "{'kind': 'oak', 'side': 'both', 'every': 1, 'count': 100},"
        "{'kind': 'bush', 'side': 'both', 'every': 1, 'count': 100, 'offset': 50},"
        "{'kind': 'chevron', 'every': 1, 'count': 100, 'offset': 300}]}]}",
        NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
    g_assert_cmpuint(check->sprite_overflows, ==, 0);
    g_assert_cmpuint(check->problems->len, ==, 1);
    const Problem *problem = &g_array_index(check->problems, Problem, 0);
    g_assert_cmpint(problem->kind, ==, PROBLEM_LATE_SCENERY);
    g_assert_cmpuint(problem->section, ==, 1);
    g_assert_cmpuint(problem->segment, >=, 80);

    /* The chevrons matter most, and so are seen from furthest. */
    g_assert_cmpuint(coast_kind("chevron")->importance, >, coast_kind("bush")->importance);
    guint chevrons = 0, bushes = 0;
    for (guint i = 0; i < game_lap(game)->n_objects; i++) {
        const SceneryItem *item = &game->courses->scenery[i];
        chevrons += g_str_equal(item->object->kind, "chevron") ? item->reach : 0;
        bushes += g_str_equal(item->object->kind, "bush") ? item->reach : 0;
    }
    g_assert_cmpfloat(chevrons / 100.0, >, bushes / 200.0);
}

static void test_unknown_kind(void)
{
    g_autoptr(Track) track = track_of_json("{'chicane': 1, 'sections': [{'length': 64}, "
                                           "{'length': 9, 'objects': [{'kind': 'chevrn'}]}]}");
    g_autoptr(GError) error = NULL;
    g_assert_null(game_build(track, stock_theme("coast"), NULL, &error));
    g_assert_true(g_str_has_prefix(error->message, "sections[1].objects[0].kind: "));
    g_assert_nonnull(strstr(error->message, "\"chevron\""));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenery/inverse-distance", test_moves_and_grows_by_inverse_distance);
    g_test_add_func("/scenery/clear-of-the-verge", test_stands_clear_of_the_verge);
    g_test_add_func("/scenery/gantry", test_gantry_spans_the_road);
    g_test_add_func("/scenery/crest", test_crest_cuts_at_its_edge);
    g_test_add_func("/scenery/rival", test_rival_stands_on_the_road);
    g_test_add_func("/scenery/overload", test_overload_loses_far_scenery_not_frames);
    g_test_add_func("/scenery/unknown-kind", test_unknown_kind);
    return g_test_run();
}
