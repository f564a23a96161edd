/* Tunes in a running game. */
#include "engine/next/machine.h"
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/game/modules.h"

#define STRAIGHT "{'chicane': 1, 'rivals': 0, 'sections': [{'length': 1000}]}"
#define VOLUME_A 8
#define EFFECTS_CHIP 2

/* Its period begins at 418, and grows by one in each tick. */
static const ModuleSketch clock_sketch = {
    .tracks = {"B1 FF 01 74 01 01 00"}, .note_table = 2, .tempo = 20, .title = "Clock"};
static const ModuleSketch low_note = {.tracks = {"50"}, .note_table = 2};

static const guint8 *registers(Session *session, guint chip)
{
    return session_machine(session)->sound.chips[chip].regs;
}

static int tone(Session *session)
{
    return registers(session, 0)[0] | registers(session, 0)[1] << 8;
}

static Session *race(Game *game, NextTiming timing)
{
    Session *session = session_new(game, timing);
    next_machine_set_rendering(session_machine(session), FALSE);
    g_assert_cmpuint(registers(session, 0)[VOLUME_A], ==, 0); /* until the car moves */
    press_keys(session, "q", 10);
    return session;
}

/* The options' screen does this. The linker's list has the address. */
static void set_variable(Session *session, const char *name, guint8 value)
{
    g_autofree char *list = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_BUILT, "engine/racer/racer.noi", NULL), &list, NULL, NULL));
    g_autofree char *key = g_strdup_printf("DEF _%s ", name);
    guint address = g_ascii_strtoull(strstr(list, key) + strlen(key), NULL, 16);
    next_machine_write(session_machine(session), PAGE_DATA, address - ADDRESS_DATA_PAGE, &value, 1);
    run_frames(session, 4);
}

static void test_keeps_time(void)
{
    static const struct {
        NextTiming timing;
        double megahertz;
        gboolean drops_frames;
    } cases[] = {{NEXT_TIMING_PENTAGON, 28, FALSE},
                 {NEXT_TIMING_HDMI_60, 27, FALSE},
                 {NEXT_TIMING_48_60, 28, TRUE}};
    const guint frames = 300;
    g_autoptr(Tune) tune = tune_of_sketch(&clock_sketch);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = game_of_json(STRAIGHT, &(GameOptions){.music.race = {tune}});
        if (cases[i].drops_frames)
            slow_down(game);
        g_autoptr(Session) session = race(game, cases[i].timing);
        int before = tone(session);
        press_keys(session, "q,p", frames);
        double seconds =
            frames * (double)next_timing_frame_cycles(cases[i].timing) / (cases[i].megahertz * 1e6);
        g_assert_cmpfloat_with_epsilon(tone(session) - before, seconds * TICKS_A_SECOND, 2.5);
    }
}

static void test_pause_and_choices(void)
{
    g_autoptr(Tune) first = tune_of_sketch(&clock_sketch);
    g_autoptr(Tune) second = tune_of_sketch(&low_note);
    g_autoptr(Game) game = game_of_json(STRAIGHT, &(GameOptions){.music.race = {first, second}});
    g_autoptr(Session) session = race(game, NEXT_TIMING_48);
    run_frames(session, 30);
    press_keys(session, "h", 3);
    int paused_at = tone(session);
    run_frames(session, 30);
    g_assert_cmpuint(registers(session, 0)[VOLUME_A], ==, 0);
    press_keys(session, "space", 5);
    g_assert_cmpuint(registers(session, 0)[VOLUME_A], ==, 15);
    g_assert_cmpfloat_with_epsilon(tone(session), paused_at + 3, 3);

    set_variable(session, "sound_race_tune", 1);
    g_assert_cmpint(tone(session), ==, 3344);
    set_variable(session, "sound_race_tune", 200); /* as from another game's save */
    g_assert_cmpint(tone(session), <, 425);
    set_variable(session, "sound_music_off", TRUE);
    g_assert_cmpuint(registers(session, 0)[VOLUME_A], ==, 0);
    g_assert_cmpuint(registers(session, EFFECTS_CHIP)[VOLUME_A], >, 0);
    set_variable(session, "sound_effects_off", TRUE);
    g_assert_cmpuint(registers(session, EFFECTS_CHIP)[VOLUME_A], ==, 0);
}

/* The two are the same size, so only their bytes tell them apart. */
static void test_tune_changes_under_a_race(void)
{
    g_autoptr(Tune) low = tune_of_sketch(&(ModuleSketch){.tracks = {"B1 FF 50"}, .note_table = 2});
    g_autoptr(Tune) high = tune_of_sketch(&(ModuleSketch){.tracks = {"B1 FF 74"}, .note_table = 2});
    g_autoptr(Game) game = game_of_json(STRAIGHT, &(GameOptions){.music.race = {low}});
    g_autoptr(Game) edited = game_of_json(STRAIGHT, &(GameOptions){.music.race = {high}});
    g_autoptr(Session) session = race(game, NEXT_TIMING_48);
    g_assert_cmpint(tone(session), ==, 3344);
    g_assert_false(session_can_patch(session, edited));
    session_update(session, edited);
    run_frames(session, 4);
    g_assert_cmpint(tone(session), ==, 418);
}

static guint total_reach(const Game *game)
{
    guint total = 0;
    for (guint i = 0; i < game_lap(game)->n_objects; i++)
        total += game->courses->scenery[i].reach;
    return total;
}

static void test_scenery_gives_way(void)
{
    g_autoptr(Track) track = track_of_json(
        "{'chicane': 2, 'rivals': 7, 'sections': [{'length': 200, 'curve': 4, 'objects': "
        "[{'kind': 'cone', 'side': 'both', 'every': 1, 'count': 200, 'offset': 300}]}]}");
    ModuleSketch fullest = fullest_sketch();
    fullest.tempo = 1;
    fullest.padding = 9000;
    g_autoptr(GByteArray) file = turbosound_file(&fullest, &fullest);
    g_autoptr(Tune) tune = tune_of_file(file, NULL);
    g_autoptr(Game) stock = game_of_track(track, NULL);
    g_autoptr(Game) game =
        game_of_track(track, &(GameOptions){.earlier = stock, .music.race = {tune}});
    g_assert_cmpuint(total_reach(game), <, total_reach(stock));
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI_60, NULL);
    g_assert_cmpuint(check_cost(check, CHECK_PHASE(MARK_SOUND)).median, >, 20000);
    g_assert_cmpuint(check->dropped_frames, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/race-music/keeps-time", test_keeps_time);
    g_test_add_func("/race-music/pause-and-choices", test_pause_and_choices);
    g_test_add_func("/race-music/edited", test_tune_changes_under_a_race);
    g_test_add_func("/race-music/scenery-gives-way", test_scenery_gives_way);
    return g_test_run();
}
