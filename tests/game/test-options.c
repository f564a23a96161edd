/* The options, and how they are kept. */
#include "engine/racer/saves.h"
#include "tests/game/gamer.h"

#define TO_OPTIONS "p a a space"
#define TO_TITLE "o o"

static Game *game;

static void test_keys(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    tap_keys(first, "p");
    assert_shows(first, "^MORE\nTIME TRIAL\nRECORDS\nOPTIONS\nCREDITS\nPRESS");
    tap_keys(first, "a a space space space");
    assert_shows(first, "ACCELERATE PRESS A KEY\n");
    /* The menus' own "down" accelerates, so braking takes Q. Space pauses, so H changes gear. */
    tap_keys(first, "a down down space sym a space x a a a space space a space pad-b");
    assert_shows(first, "^KEYS\nACCELERATE A\nBRAKE Q\nLEFT SYM\nRIGHT X\nGEAR H\nNITRO N\n"
                        "PAUSE SPACE\nRESTART R\n");
    tap_keys(first, "o");

    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    const Control *control = racer_control(machine);
    hold_keys(machine, "", 40);
    assert_shows(machine, "DRIVE: A Q SYM X\n");
    hold_keys(machine, "", 110);
    assert_shows(machine, "H:GEAR SPACE:PAUSE R:RESTART\n");
    hold_keys(machine, "space", 40);
    g_assert_false(control->paused);
    hold_until(machine, "", STATE_RACING);
    hold_keys(machine, "q", 20);
    g_assert_cmpuint(control->cars->place.speed, ==, 0);
    static const struct {
        const char *keys;
        int way;
    } steps[] = {{"a,sym", -1}, {"a,x", 1}, {"up,left", -1}, {"a,p", 0}, {"pad-right", 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        hold_keys(machine, "a", 12);
        int before = control->cars->place.x;
        hold_keys(machine, steps[i].keys, 8);
        int moved = control->cars->place.x - before;
        g_assert_cmpint((moved > 0) - (moved < 0), ==, steps[i].way);
    }
    tap_keys(machine, "space");
    g_assert_true(control->paused);
    tap_keys(machine, "right x enter " TO_OPTIONS " space q space");
    assert_shows(machine, "ACCELERATE Q\nBRAKE A\nLEFT O\nRIGHT P\nGEAR SPACE\nNITRO N\nPAUSE H\n");
}

/* After the same time in each. */
static Control race_after(const char *changes, const char *expected)
{
    g_autoptr(NextMachine) machine = switch_on(game, NULL, NULL);
    tap_keys(machine, TO_OPTIONS);
    tap_keys(machine, changes);
    assert_shows(machine, expected);
    tap_keys(machine, TO_TITLE " space");
    hold_until(machine, "", STATE_RACING);
    hold_keys(machine, "q", 10);
    hold_keys(machine, strstr(expected, "AUTOMATIC") ? "q,space" : "q", 300);
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, 0);
    return *racer_control(machine);
}

static void test_difficulty_and_gearbox(void)
{
    Control usual = race_after("", "DIFFICULTY NORMAL\nGEARBOX AUTO, THEN MANUAL\nMUSIC ON\n");
    Control hard = race_after("a space a p", "DIFFICULTY HARD\nGEARBOX AUTOMATIC\n");
    Control easy = race_after("a p p a p p", "DIFFICULTY EASY\nGEARBOX MANUAL\n");
    g_assert_cmpuint(hard.cars[1].place.speed, >, usual.cars[1].place.speed);
    g_assert_cmpuint(easy.cars[1].place.speed, <, usual.cars[1].place.speed);
    g_assert_cmpuint(hard.time_left, ==, usual.time_left);
    g_assert_cmpuint(easy.time_left, ==, usual.time_left + 10 * TICKS_A_SECOND);
    g_assert_true(usual.high_gear);
    g_assert_cmpuint(hard.cars->place.speed, ==, usual.cars->place.speed);
    g_assert_false(easy.high_gear);
}

static gboolean is_heard(NextMachine *machine, const char *keys)
{
    int least = G_MAXINT, most = G_MININT;
    for (guint frame = 0; frame < 20; frame++) {
        hold_keys(machine, keys, 1);
        gsize n_pairs;
        const gint16 *samples = next_machine_audio(machine, &n_pairs);
        for (gsize i = 0; i < 2 * n_pairs; i++) {
            least = MIN(least, samples[i]);
            most = MAX(most, samples[i]);
        }
    }
    return most - least > 100;
}

static void test_sound(void)
{
    g_autoptr(Card) card = card_new();
    g_autoptr(NextMachine) first = switch_on(game, card, NULL);
    next_machine_set_audio(first, TRUE);
    g_assert_true(is_heard(first, ""));
    tap_keys(first, TO_OPTIONS " a a a space");
    g_assert_false(is_heard(first, ""));
    g_assert_true(is_heard(first, "a"));
    g_assert_null(card->name);
    tap_keys(first, "space a space");
    g_autofree char *chosen = read_next_screen(first);
    tap_keys(first, "o");

    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    next_machine_set_audio(machine, TRUE);
    hold_keys(machine, "", 30);
    g_assert_false(is_heard(machine, "p"));
    tap_keys(machine, "a a space");
    assert_shows(machine, "MUSIC OFF\nEFFECTS OFF\nTUNE ");
    g_autofree char *kept = read_next_screen(machine);
    g_assert_cmpstr(kept, ==, chosen);
}

/* Takes the difficulty a step on. */
static void change_and_save(Card *card, const NextConfig *config, gboolean is_saved)
{
    g_autoptr(NextMachine) machine = switch_on(game, card, config);
    tap_keys(machine, TO_OPTIONS " a space o");
    assert_shows(machine, is_saved ? "CREDITS\nPRESS SPACE" : "CREDITS\nCOULD NOT SAVE");
    g_assert_cmpuint(next_machine_n_warnings(machine), ==, config != NULL); /* of the boot ROM */
}

/* From the racer's copy of what it took up. */
static guint difficulty_on(Card *card)
{
    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    return ((const Save *)next_machine_page(machine, PAGE_SAVES))->options.difficulty;
}

static void test_no_card(void)
{
    change_and_save(NULL, NULL, FALSE);
    g_autoptr(Card) card = card_new();
    change_and_save(card, &(NextConfig){.loader = NEXT_LOADER_DIRECT}, FALSE);
    card->is_read_only = TRUE;
    change_and_save(card, NULL, FALSE);
    g_assert_null(card->name);
}

static void test_full_card(void)
{
    g_autoptr(Card) card = card_new();
    for (card->room = 0; card->room < sizeof(Save); card->room = 100 * card->room + 15) {
        change_and_save(card, NULL, FALSE);
        g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_NORMAL);
    }
    change_and_save(card, NULL, TRUE);
    g_assert_cmpstr(card->name, ==, "owl-run-2.sav");
    card->room = card->file->len;
    change_and_save(card, NULL, TRUE);
    g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_EASY);
}

/* Each failure finds what the last has left. */
static void test_failed_writes(void)
{
    static const guint cuts[] = {1000, sizeof(Save) + 1000, 1000, sizeof(Save) + 1000, 100};
    g_autoptr(Card) card = card_new();
    change_and_save(card, NULL, TRUE);
    guint before = DIFFICULTY_HARD;
    for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++) {
        card->patience = cuts[i];
        change_and_save(card, NULL, FALSE);
        if (cuts[i] > sizeof(Save))
            before = (before + 1) % N_DIFFICULTIES;
        g_assert_cmpuint(difficulty_on(card), ==, before);
    }
    g_assert_cmpuint(before, ==, DIFFICULTY_NORMAL);
    card->patience = G_MAXUINT;
    change_and_save(card, NULL, TRUE);

    card->is_unreadable = TRUE;
    g_autoptr(NextMachine) machine = switch_on(game, card, NULL);
    card->is_unreadable = FALSE;
    tap_keys(machine, TO_OPTIONS " a a space o");
    g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_HARD);
}

static void test_damaged_and_foreign(void)
{
    g_autoptr(Card) card = card_new();
    change_and_save(card, NULL, TRUE);
    card->file->data[0] ^= 1;
    g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_HARD);
    card->file->data[sizeof(Save) + 900] ^= 0x80;
    g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_NORMAL);
    change_and_save(card, NULL, TRUE);
    g_assert_cmpuint(difficulty_on(card), ==, DIFFICULTY_HARD);

    /* Another game's, and then a short note. */
    card->file->data[sizeof SAVE_MARK] = card->file->data[sizeof(Save) + sizeof SAVE_MARK] = 'x';
    card->n_writes = 0;
    change_and_save(card, NULL, FALSE);
    g_byte_array_append(g_byte_array_set_size(card->file, 0), (const guint8 *)"Chips", 5);
    change_and_save(card, NULL, FALSE);
    g_assert_cmpuint(card->n_writes, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/options/keys", test_keys);
    g_test_add_func("/options/difficulty-and-gearbox", test_difficulty_and_gearbox);
    g_test_add_func("/options/sound", test_sound);
    g_test_add_func("/options/no-card", test_no_card);
    g_test_add_func("/options/full-card", test_full_card);
    g_test_add_func("/options/failed-writes", test_failed_writes);
    g_test_add_func("/options/damaged-and-foreign", test_damaged_and_foreign);
    game = game_of_json("{'chicane': 2, 'name': 'Owl Run: 2!', 'rivals': 1, 'skill': 50,"
                        "'stage': {'time': 40}, 'sections': [{'length': 600}]}",
                        NULL);
    int status = g_test_run();
    game_unref(game);
    return status;
}
