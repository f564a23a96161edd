/* Records, their initials, and the time trial's ghost. */
#include <math.h>

#include "engine/racer/saves.h"
#include "tests/game/gamer.h"

#define TRACK(name, length, more)                                                                  \
    "{'chicane': 2, 'name': '" name "', " more ", 'sections': [{'length': " #length "}]}"
#define RING TRACK("Ring", 64, "'laps': 1, 'rivals': 0")
#define DASH TRACK("Dash", 70, "'stage': {'time': 30}, 'rivals': 1")
#define TIME "0:0\\d\\.\\d\\d"
#define NONE "--- -:--\\.--"
#define TO_RECORDS "p a space"

static Game *cup_of(const char *first, const char *second)
{
    g_autoptr(Track) one = track_of_json(first);
    g_autoptr(Track) other = track_of_json(second);
    const GameEntry entries[] = {{one, stock_theme("coast"), NULL},
                                 {other, stock_theme("coast"), NULL}};
    return game_build_cup(entries, 2, &(GameOptions){.name = "Cup"}, NULL);
}

static void race(NextMachine *machine, guint late_by)
{
    hold_until(machine, "", STATE_RACING);
    hold_keys(machine, "", late_by);
    hold_until(machine, "q", STATE_RESULTS);
}

static void test_initials(void)
{
    g_autoptr(Game) game = game_of_json(RING, NULL);
    g_autoptr(Card) card = card_new();
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    tap_keys(first, "space");
    race(first, 10);
    assert_shows(first, "YOUR TIME " TIME "\nRECORD! INITIALS: YOU SPACE:OK\n$");
    tap_keys(first, "q x left o p enter space");
    race(first, 0);
    tap_keys(first, "pad-up pad-b pad-down pad-b pad-left pad-right pad-up");
    assert_shows(first, "INITIALS: RNQ ");
    tap_keys(first, "pad-b space");
    race(first, 5);
    hold_until(first, "", STATE_TITLE);

    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    tap_keys(machine, TO_RECORDS);
    assert_shows(machine, "^RECORDS\nRING\nRACE LAP TIME TRIAL\n1 RNQ " TIME " " NONE
                          "\n2 RNQ " TIME " " NONE "\n3 QOP " TIME " " NONE "\n4 " NONE);
}

static void test_records_follow_roads(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(Game) game = cup_of(RING, DASH);
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    tap_keys(first, "space space");
    race(first, 0);
    tap_keys(first, "r space space");
    race(first, 0);
    tap_keys(first, "d space");

    g_autoptr(Game) changed = cup_of(TRACK("Renamed", 70, "'stage': {'time': 9}, 'light': 'dusk'"),
                                     TRACK("Ring", 65, "'laps': 1, 'rivals': 0"));
    g_autoptr(NextMachine) second = switch_on(changed, card, NULL);
    tap_keys(second, TO_RECORDS);
    assert_shows(second, "RENAMED\nRACE TIME TRIAL\n1 DOU " TIME " " NONE "\n2 " NONE);
    tap_keys(second, "a");
    assert_shows(second, "RING\n.*\n1 " NONE);
    tap_keys(second, "a");
    assert_shows(second, "RENAMED\n(?s).*UP, DOWN:CHOOSE");
    tap_keys(second, "q");
    assert_shows(second, "RING\n");
    tap_keys(second, "o o space a a space");
    race(second, 0);
    tap_keys(second, "space");

    g_autoptr(NextMachine) third = switch_on(game, card, NULL);
    tap_keys(third, TO_RECORDS);
    assert_shows(third, "RING\n.*\n1 ROU " TIME " " NONE "\n2 " NONE);
}

static void test_only_players_set_them(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(Game) driven = game_of_json(RING, &(GameOptions){.autopilot = TRUE});
    g_autoptr(NextMachine) machine = switch_on(driven, card, NULL);
    hold_until(machine, "", STATE_RESULTS);
    assert_shows(machine, "YOUR TIME " TIME "\nPRESS SPACE");
    tap_keys(machine, "space");

    g_autoptr(Game) game = game_of_json(RING, NULL);
    g_autoptr(NextMachine) demo = switch_on(game, card, NULL);
    hold_until(demo, "", STATE_FINISHED);
    hold_until(demo, "", STATE_TITLE);
    g_assert_null(card->name);

    g_autoptr(Session) preview = session_new(game, NEXT_TIMING_48);
    next_machine_set_rendering(session_machine(preview), FALSE);
    hold_until(session_machine(preview), "q", STATE_RESULTS);
    assert_shows(session_machine(preview), "YOUR TIME " TIME "\nPRESS SPACE");
}

/* Gives the player's car and the ghost at each tick. */
static GArray *drive_trial(NextMachine *machine, guint late_by)
{
    const Control *control = racer_control(machine);
    GArray *cars = g_array_new(FALSE, TRUE, sizeof(CarPlace[2]));
    tap_keys(machine, "p space");
    hold_until(machine, "", STATE_RACING);
    for (guint frame = 0; control->state == STATE_RACING; frame++) {
        guint tick = frame - late_by;
        hold_keys(machine, frame < late_by ? "" : tick / 20 == 4 ? "q,p" : "q", 1);
        g_array_set_size(cars, control->ticks + 1);
        for (guint car = 0; car < 2; car++)
            g_array_index(cars, CarPlace, 2 * control->ticks + car) = control->cars[car].place;
    }
    return cars;
}

static guint count_pale_pixels(NextMachine *machine)
{
    next_machine_show_layers(machine, NEXT_LAYER_SPRITES);
    g_free(read_next_screen(machine));
    next_machine_show_layers(machine, NEXT_LAYERS_ALL);
    guint count = 0;
    for (gsize i = 0; i < SCREEN_BYTES / sizeof(guint32); i++) {
        guint32 pixel = next_machine_screen(machine)[i] & 0xFFFFFF;
        count += pixel == 0x92B6FF || pixel == 0xB6DBFF || pixel == 0xDBFFFF;
    }
    return count;
}

static void test_ghost(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(Game) game = game_of_json(
        TRACK("Ring", 100, "'laps': 1, 'rivals': 7, 'light': 'night', 'traffic': {'density': 100}"),
        NULL);
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    g_autoptr(GArray) best = drive_trial(first, 0);
    assert_shows(first, "SOLO");
    hold_until(first, "", STATE_RESULTS);
    tap_keys(first, "g");
    assert_shows(first, "1 " NONE " GOU (" TIME ")\n(?s).*YOUR BEST \\1\nRECORD! INITIALS: GOU");
    tap_keys(first, "space");

    /* It drives that lap again. The player follows through it, and goes as the ghost did. */
    enum {
        LATE = 1
    };
    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    g_autoptr(GArray) again = drive_trial(machine, LATE);
    g_assert_cmpuint(again->len, ==, best->len + LATE);
    for (guint tick = 2; tick + 1 < best->len; tick++) {
        const CarPlace *driven = &g_array_index(best, CarPlace, 2 * tick);
        const CarPlace *ghost = &g_array_index(again, CarPlace, 2 * tick + 1);
        double gap =
            ghost->segment - driven->segment + (ghost->fraction - driven->fraction) / 65536.;
        g_assert_cmpfloat_with_epsilon(remainder(gap, 100), 0, 0.1);
        g_assert_cmpint(ABS(ghost->x - driven->x), <, 16 * 20);
        g_assert_cmpmem(&g_array_index(again, CarPlace, 2 * (tick + LATE)), sizeof *driven, driven,
                        sizeof *driven);
    }
    hold_until(machine, "", STATE_RESULTS);
    tap_keys(machine, "space space");
    hold_until(machine, "", STATE_RACING);
    hold_keys(machine, "", 40);
    g_assert_cmpuint(count_pale_pixels(machine), >, 100);

    /* A race has its rivals back, in their own colours. */
    tap_keys(machine, "h p p space o space");
    assert_shows(machine, "POS 8/8");
    g_assert_cmpuint(count_pale_pixels(machine), <, 20);
}

/* Gives the ghost's speed after a while, and then finishes the lap. */
static guint try_track(NextMachine *machine, const char *keys)
{
    tap_keys(machine, keys);
    hold_until(machine, "", STATE_RACING);
    hold_keys(machine, "q", 20);
    guint speed = racer_control(machine)->cars[1].place.speed;
    hold_until(machine, "q", STATE_RESULTS);
    tap_keys(machine, "space");
    return speed;
}

/* The card fills up in the middle of the first. */
static void test_each_road_has_a_ghost(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(Game) game = cup_of(RING, DASH);
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    card->room = 2 * sizeof(Save) + 100;
    g_assert_cmpuint(try_track(first, "p space space"), ==, 0);
    card->room = G_MAXUINT;
    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    g_assert_cmpuint(try_track(machine, "p space a space"), ==, 0);
    g_assert_cmpuint(try_track(machine, "space q space"), ==, 0);
    g_assert_cmpuint(card->file->len, ==, 2 * sizeof(Save) + 2 * sizeof(Ghost));
    g_assert_cmpuint(try_track(machine, "space a space"), >, 0);
    card->file->data[card->file->len - 9] ^= 1;
    g_assert_cmpuint(try_track(machine, "space q space"), ==, 0);
}

static void count_picture(guint8 mark, guint64 cycle, gpointer pictures)
{
    (void)cycle;
    *(guint *)pictures += mark == MARK_PRESENT;
}

/* The last lap follows the ghost closely, on a road whose scenery takes all it may. */
static void test_ghost_drops_no_frame(void)
{
    g_autoptr(Game) game = game_of_json(
        "{'chicane': 2, 'laps': 3, 'rivals': 0, 'sections': [{'length': 96, 'objects': ["
        "{'kind': 'oak', 'side': 'both', 'every': 2}]}]}",
        NULL);
    g_autoptr(NextMachine) machine =
        switch_on(game, NULL, &(NextConfig){.timing = NEXT_TIMING_HDMI_60});
    tap_keys(machine, "p space");
    hold_until(machine, "q", STATE_RACING);
    guint pictures = 0, frames = 0;
    next_machine_set_observer(machine,
                              &(NextObserver){.mark = count_picture, .user_data = &pictures});
    for (const Control *control = racer_control(machine); control->state == STATE_RACING; frames++)
        hold_keys(machine, control->laps_done == 2 && frames % 16 == 0 ? "a" : "q", 1);
    g_assert_cmpuint(pictures, ==, frames);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/records/initials", test_initials);
    g_test_add_func("/records/follow-roads", test_records_follow_roads);
    g_test_add_func("/records/only-players-set-them", test_only_players_set_them);
    g_test_add_func("/records/ghost", test_ghost);
    g_test_add_func("/records/each-road-has-a-ghost", test_each_road_has_a_ghost);
    g_test_add_func("/records/ghost-drops-no-frame", test_ghost_drops_no_frame);
    return g_test_run();
}
