/* Drives at each thing that can stand on the road. */
#include <math.h>

#include "export/game/game-private.h"
#include "export/pages/page-set.h"
#include "tests/game/driver.h"
#include "tests/game/reading.h"

#define FLAT_OUT 286
#define ON_ROAD(kind, at, x) "{'kind': '" kind "', 'side': 'road', 'at': " #at ", 'x': " #x "}"
#define STRAIGHT(objects) "'sections': [{'length': 600, 'objects': [" objects "]}]"
#define SHORT_LAP(objects) "'laps': 9, 'sections': [{'length': 64, 'objects': [" objects "]}]"
#define ROAD_BLOCK(at)                                                                             \
    ON_ROAD("barrier", at, -300)                                                                   \
    "," ON_ROAD("barrier", at, -100) "," ON_ROAD("barrier", at, 100) "," ON_ROAD("barrier", at, 300)

static Session *flat_out(const char *track)
{
    return rolling(track, NEXT_TIMING_48, 0, 0, FLAT_OUT);
}

static gboolean panel_has(Session *session, const char *words)
{
    g_autofree char *panel = read_panel(session_machine(session));
    return strstr(panel, words) != NULL;
}

static void test_barrier(void)
{
    g_autoptr(Session) session = flat_out(STRAIGHT(ON_ROAD("barrier", 10, 40)));
    Drive crash = drive(session, "q", 70);
    g_assert_cmpfloat(crash.least_kmh, ==, 0);
    g_assert_cmpfloat_with_epsilon(crash.furthest, 8.99, 0.01);
    g_assert_cmpint(crash.highest, >, 10);
    g_assert_cmpfloat_with_epsilon(session_car(session).offset, 40 - 92 - 75, 15);
    g_assert_cmpfloat(drive(session, "q", 60).furthest, >, 14);

    roll(session, 0, 230, FLAT_OUT);
    g_assert_cmpfloat(drive(session, "q", 30).least_kmh, >, 280);
}

/* The nose is a segment ahead of the car's place, so 1 and 0 lie on either side of the seam. */
static void test_nothing_is_driven_through(void)
{
    for (int at = 0; at < 3; at++) {
        g_autofree char *json = g_strdup_printf(
            "{'chicane': 2, 'laps': 9, 'sections': [{'length': 64, 'objects': [{'kind': "
            "'barrier', 'side': 'road', 'at': %d}, {'kind': 'tree', 'side': 'both', 'count': "
            "64}]}]}",
            at);
        g_autoptr(Game) game = game_of_json(json, NULL);
        if (at == 1)
            slow_down(game);
        g_autoptr(Session) session =
            session_new(game, at == 2 ? NEXT_TIMING_HDMI_60 : NEXT_TIMING_48);
        for (int kmh = 70; kmh < 550; kmh += 95) {
            roll(session, 60, 0, kmh);
            Drive crash = drive(session, "q", 40);
            g_assert_cmpfloat(crash.least_kmh, ==, 0);
            g_assert_cmpfloat_with_epsilon(crash.furthest, 62.99 + at, 0.011);
        }
    }
}

static void test_barrier_stops_the_flank(void)
{
    g_autoptr(Session) session =
        rolling(STRAIGHT("{'kind': 'barrier', 'side': 'road', 'x': 178, 'at': 2}"), NEXT_TIMING_48,
                0, 18, 70);
    drive(session, "q", 7);
    while (session_car(session).position < 1.7)
        g_assert_cmpfloat(drive(session, "q,p", 1).rightmost, <=, 22);
    g_assert_cmpfloat(drive(session, "q,p", 10).least_kmh, >, 60);
}

static void test_blocked_road_is_smashed_open(void)
{
    g_autoptr(Session) session = flat_out(STRAIGHT(ROAD_BLOCK(10)));
    Drive crash = drive(session, "q", 70);
    g_assert_cmpfloat(crash.furthest, <, 9);
    g_assert_cmpfloat(drive(session, "q", 60).furthest, >, 14);
}

static void test_cone(void)
{
    g_autoptr(Session) session = flat_out(SHORT_LAP(ON_ROAD("cone", 10, 30)));
    for (guint lap = 0; lap < 2; lap++) {
        double before = session_car(session).speed;
        while (session_car(session).position > 20 || session_car(session).position < 9) {
            before = session_car(session).speed;
            drive(session, "q", 1);
        }
        g_assert_cmpfloat_with_epsilon(session_car(session).speed / before, 0.94, 0.01);
        /* Well past it, the cone is still in the air, beside the next lap's far ahead. */
        drive(session, "q", 8);
        guint with_debris = n_other_sprites(session);
        drive(session, "q", 25);
        g_assert_cmpuint(n_other_sprites(session), ==, 1);
        g_assert_cmpuint(with_debris, >, 1);
    }
}

static void test_what_is_taken_stays_gone(void)
{
    g_autoptr(Session) session =
        rolling(STRAIGHT(ON_ROAD("nitro", 2, 0)), NEXT_TIMING_48, 0, 0, 60);
    drive(session, "", 3);
    g_assert_cmpuint(n_other_sprites(session), >, 0);
    drive(session, "", 6);
    drive(session, "a", 30);
    g_assert_cmpfloat_with_epsilon(session_car(session).position, 1.5, 0.4);
    g_assert_cmpuint(n_other_sprites(session), ==, 0);
    g_assert_true(panel_has(session, "NITRO READY"));

    roll(session, 0, 0, 1);
    drive(session, "", 3);
    g_assert_cmpuint(n_other_sprites(session), >, 0);
}

static void test_pickups_on_the_seam_count_once_a_lap(void)
{
    g_autoptr(Session) session = rolling(
        SHORT_LAP(ON_ROAD("nitro", 63, 0) "," ON_ROAD("nitro", 0, 0) "," ON_ROAD("nitro", 1, 0)),
        NEXT_TIMING_HDMI_60, 58, 0, 100);
    while (session_control(session)->laps_done < 2)
        drive(session, "q", 10);
    drive(session, "q", 10);
    g_assert_true(panel_has(session, "6 HI"));
}

static void test_oil(void)
{
    g_autoptr(Session) session = flat_out(STRAIGHT(ON_ROAD("oil", 3, 0)));
    drive(session, "q", 5);
    Drive slip = drive(session, "a,o", 25);
    g_assert_cmpfloat(slip.leftmost, >=, 0);
    g_assert_cmpfloat(slip.rightmost, >, 60);
    g_assert_cmpfloat(slip.least_kmh, >, 255);
    g_assert_cmpuint(slip.wakes[WAKE_SMOKE], >, 15);
    Drive gripping = drive(session, "a,o", 35);
    g_assert_cmpfloat(gripping.leftmost, <, -100);
    g_assert_cmpfloat(gripping.least_kmh, <, 180);
}

/* Earlier sprites are on top. */
static void test_oil_lies_under_all_else(void)
{
    g_autoptr(Session) session =
        rolling("'rivals': 1," STRAIGHT(ON_ROAD("oil", 2, -144)), NEXT_TIMING_48, 0, 0, 0);
    drive(session, "", 3);
    const guint8 *last = sprite_attributes(session, session_control(session)->sprites_used - 1);
    g_assert_cmpuint(n_other_sprites(session), >, 4);
    g_assert_cmpuint(last[2] >> 4, ==, BAKED_COMMON_PALETTE);
}

static void test_ramp(void)
{
    g_autoptr(Session) session = flat_out(STRAIGHT(
        ON_ROAD("ramp", 4, 0) "," ROAD_BLOCK(5) "," ON_ROAD("nitro", 9, 0) "," ROAD_BLOCK(18)));
    Drive flight = drive(session, "q", 42);
    g_assert_cmpint(flight.highest, >, 40);
    g_assert_cmpfloat(flight.least_kmh, >, 275);
    g_assert_cmpuint(n_other_sprites(session), ==, 5); /* the shadow */
    drive(session, "q", 10);
    g_assert_cmpint(drive(session, "q", 5).highest, ==, 0);
    g_assert_cmpuint(n_other_sprites(session), ==, 0);
    g_assert_true(panel_has(session, "AUT HI"));

    roll(session, 0, 0, 120);
    Drive short_of_it = drive(session, "q", 80);
    g_assert_cmpfloat_with_epsilon(short_of_it.furthest, 16.99, 0.01);
}

#define CREST(grade, objects)                                                                      \
    "'sections': [{'length': 10, 'ease': 0, 'grade': " #grade "}, {'length': 10, 'ease': 0, "      \
    "'grade': -" #grade ", 'objects': [" objects "]}, {'length': 200}]"

static void test_crest(void)
{
    g_autoptr(Session) sharp = flat_out(CREST(12, ON_ROAD("barrier", 3, 0)));
    Drive hop = drive(sharp, "q", 45);
    g_assert_cmpint(hop.highest, >, 20);
    g_assert_cmpfloat(hop.least_kmh, >, 275);
    roll(sharp, 8, 0, 100);
    g_assert_cmpfloat(drive(sharp, "", 40).furthest, <, 12);

    g_autoptr(Session) gentle = flat_out(CREST(4, ""));
    g_assert_cmpint(drive(gentle, "q", 45).highest, ==, 0);
}

/* A track that uses nothing new keeps its lap times. */
static void test_hop_changes_no_time(void)
{
    CarPlace ends[2];
    for (guint hops = 0; hops < 2; hops++) {
        g_autoptr(Game) game = game_of_json("{'chicane': 2," CREST(12, "") "}", NULL);
        Scene *scene = (void *)image_page(&game->image, game->courses->record.scene_page);
        g_assert_cmpuint(scene->track.features, ==, FEATURE_CRESTS);
        scene->track.features *= hops;
        g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
        roll(session, 0, 0, 250);
        drive(session, "q", 25);
        g_assert_cmpint(drive(session, "q,p", 45).highest > 10, ==, hops);
        ends[hops] = session_control(session)->cars->place;
    }
    g_assert_cmpmem(&ends[0], sizeof *ends, &ends[1], sizeof *ends);
}

#define TWO_NITROS STRAIGHT(ON_ROAD("nitro", 5, -20) "," ON_ROAD("nitro", 5, 20))

static void test_nitro(void)
{
    g_autoptr(Session) session = flat_out(TWO_NITROS);
    g_assert_cmpfloat(drive(session, "q,n", 20).most_kmh, <, 290);
    g_assert_true(panel_has(session, "2 HI"));
    drive(session, "q", 1);
    Drive burn = drive(session, "q,n", 100);
    g_assert_cmpfloat_with_epsilon(burn.most_kmh, 350, 3);
    g_assert_cmpuint(burn.wakes[WAKE_FLAME], >, 90);
    g_assert_true(panel_has(session, "1 HI"));
    drive(session, "q", 4);
    g_assert_cmpuint(drive(session, "q", 200).wakes[WAKE_FLAME], ==, 0);
    g_assert_cmpfloat(session_car(session).speed, <, 290);
}

static guint flames_after_button(Session *session, guint frames)
{
    next_machine_set_pad(session_machine(session), 0, NEXT_PAD_UP | NEXT_PAD_B);
    drive(session, "", frames);
    next_machine_set_pad(session_machine(session), 0, NEXT_PAD_UP);
    return drive(session, "", 8).wakes[WAKE_FLAME];
}

static void test_nitro_on_one_button(void)
{
    g_autoptr(Session) session = flat_out(TWO_NITROS);
    drive(session, "q", 10);
    g_assert_cmpuint(flames_after_button(session, 2), >, 0);
    g_assert_true(session_control(session)->high_gear);

    roll(session, 0, 0, 100);
    drive(session, "q", 1);
    g_assert_cmpuint(flames_after_button(session, 2), ==, 0);
    g_assert_true(panel_has(session, "MAN HI"));
    drive(session, "q", 15);
    g_assert_cmpuint(flames_after_button(session, 4), ==, 0);
    g_assert_true(panel_has(session, "2 LO"));
    g_assert_cmpuint(flames_after_button(session, 15), >, 0);
    g_assert_true(panel_has(session, "1 LO"));
}

static void test_autopilot_fires_nitro(void)
{
    g_autoptr(Session) session = flat_out(TWO_NITROS);
    session_set_autopilot(session, TRUE);
    g_assert_cmpfloat(drive(session, "", 80).most_kmh, >, 340);
}

static void test_clock(void)
{
    g_autoptr(Session) stage = flat_out("'stage': {'time': 20}," STRAIGHT(ON_ROAD("clock", 5, 0)));
    drive(stage, "q", 20);
    const Control *control = session_control(stage);
    g_assert_cmpuint(control->time_left + control->ticks, ==, 25 * TICKS_A_SECOND);
    g_assert_true(panel_has(stage, "5 SECONDS"));

    g_autoptr(Session) circuit = flat_out(STRAIGHT(ON_ROAD("clock", 5, 0)));
    g_assert_cmpfloat(drive(circuit, "q", 60).most_kmh, >, 330);
}

static void test_effect_goes_with_the_kind(void)
{
    g_autoptr(Track) track =
        track_of_json("{'chicane': 2, 'effects': {'rock': 'none', 'bush': 'knock'}," STRAIGHT(
            ON_ROAD("rock", 3, 0) "," ON_ROAD("bush", 8, 0) "," ON_ROAD("tree", 14, 0)) "}");
    g_autoptr(Theme) theme = theme_with_look(stock_theme("coast"), &track->look);
    g_autoptr(Game) game = game_build(track, theme, NULL, NULL);
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    roll(session, 0, 0, FLAT_OUT);
    g_assert_cmpfloat(drive(session, "q", 10).least_kmh, >, 280);
    g_assert_cmpfloat_with_epsilon(drive(session, "q", 10).least_kmh, 268, 4);
    g_assert_cmpfloat(drive(session, "q", 10).least_kmh, ==, 0);
}

static void test_each_has_a_sound(void)
{
    static const struct {
        const char *track;
        double hertz;
    } things[] = {
        {STRAIGHT(ON_ROAD("cone", 3, 0)), 290},   {STRAIGHT(ON_ROAD("oil", 3, 0)), 1700},
        {STRAIGHT(ON_ROAD("ramp", 3, 0)), 392},   {STRAIGHT(ON_ROAD("nitro", 3, 0)), 1319},
        {STRAIGHT(ON_ROAD("clock", 3, 0)), 2093},
    };
    for (guint i = 0; i < G_N_ELEMENTS(things); i++) {
        g_autoptr(Session) hit = flat_out(things[i].track);
        g_autoptr(Session) missed = rolling(things[i].track, NEXT_TIMING_48, 0, 300, FLAT_OUT);
        g_assert_cmpfloat(listen_for(hit, "q", 14, things[i].hertz), >,
                          1.3 * listen_for(missed, "q", 14, things[i].hertz));
    }
}

static void test_scenery_gives_way(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'rivals': 7, 'sections': [{'length': 128, 'objects': [{'kind': 'tree', "
        "'side': 'both', 'count': 128}, {'kind': 'cone', 'side': 'road', 'x': 350, 'every': 2, "
        "'count': 64}]}]}",
        NULL);
    const Course *course = game->courses;
    for (guint i = 0; i < course->lap->n_objects; i++) {
        const SceneryItem *item = &course->scenery[i];
        if (item->object->on_road)
            g_assert_true(item->reach == VIEW_SEGMENTS && item->coarseness == 0);
    }
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_HDMI_60);
    roll(session, 0, 350, FLAT_OUT);
    for (guint frame = 0; frame < 100; frame++) {
        drive(session, "q", 1);
        g_assert_cmpuint(session_control(session)->sprites_used, <, MAX_SPRITES);
    }
}

static void test_pages_have_effects(void)
{
    g_autoptr(Game) game =
        game_of_json("{'chicane': 2," STRAIGHT(ON_ROAD("oil", 3, -96)) "}", NULL);
    g_auto(PageSet) set = {0};
    page_set_init(&set, game);
    g_autofree char *manifest = page_set_to_manifest(&set), *header = page_set_to_header(&set);
    g_assert_nonnull(strstr(manifest, "\"effect\": \"slip\""));
    g_assert_true(g_regex_match_simple("TRACK_THING_SLIP +2\\b", header, 0, 0));
    for (const PageFile *file = set.files;; file++) {
        if (g_str_equal(file->name, "directory.bin")) {
            const guint8 *bytes = g_bytes_get_data(file->bytes, NULL);
            g_assert_cmpuint(bytes[DIRECTORY_EFFECTS], ==, THING_SLIP);
            return;
        }
    }
}

static void test_too_many_abreast(void)
{
    g_autoptr(Track) track = track_of_json(
        "{'chicane': 2, 'sections': [{'length': 64, 'objects': [{'kind': 'cone', 'side': 'road', "
        "'every': 64, 'count': 33}]}]}");
    g_autoptr(GError) error = NULL;
    g_assert_null(game_build(track, stock_theme("coast"), NULL, &error));
    g_assert_cmpstr(error->message, ==,
                    "sections[0].objects[0]: segment 0 has more than 32 hazards and pickups");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hazards/barrier", test_barrier);
    g_test_add_func("/hazards/nothing-is-driven-through", test_nothing_is_driven_through);
    g_test_add_func("/hazards/barrier-stops-the-flank", test_barrier_stops_the_flank);
    g_test_add_func("/hazards/blocked-road", test_blocked_road_is_smashed_open);
    g_test_add_func("/hazards/cone", test_cone);
    g_test_add_func("/hazards/stays-gone", test_what_is_taken_stays_gone);
    g_test_add_func("/hazards/pickups-on-the-seam", test_pickups_on_the_seam_count_once_a_lap);
    g_test_add_func("/hazards/oil", test_oil);
    g_test_add_func("/hazards/oil-lies-under", test_oil_lies_under_all_else);
    g_test_add_func("/hazards/ramp", test_ramp);
    g_test_add_func("/hazards/crest", test_crest);
    g_test_add_func("/hazards/hop-changes-no-time", test_hop_changes_no_time);
    g_test_add_func("/hazards/nitro", test_nitro);
    g_test_add_func("/hazards/nitro-on-one-button", test_nitro_on_one_button);
    g_test_add_func("/hazards/autopilot-fires-nitro", test_autopilot_fires_nitro);
    g_test_add_func("/hazards/clock", test_clock);
    g_test_add_func("/hazards/effect-goes-with-the-kind", test_effect_goes_with_the_kind);
    g_test_add_func("/hazards/sounds", test_each_has_a_sound);
    g_test_add_func("/hazards/scenery-gives-way", test_scenery_gives_way);
    g_test_add_func("/hazards/pages", test_pages_have_effects);
    g_test_add_func("/hazards/too-many-abreast", test_too_many_abreast);
    return g_test_run();
}
