/* What the game sounds like, measured from the emulated chips' output. */
#include <math.h>

#include "tests/game/harness.h"

#define STRAIGHT "{'chicane': 1, 'sections': [{'length': 1000}]}"

/* Both sides mixed, without the constant level that the chips' output stands on. */
static GArray *listen(NextMachine *machine, guint frames)
{
    GArray *sound = g_array_new(FALSE, FALSE, sizeof(double));
    double total = 0;
    next_machine_set_audio(machine, TRUE);
    while (frames--) {
        next_machine_run_frame(machine);
        gsize n_pairs;
        const gint16 *pairs = next_machine_audio(machine, &n_pairs);
        for (gsize i = 0; i < n_pairs; i++) {
            double sample = (pairs[2 * i] + pairs[2 * i + 1]) / 2.0;
            g_array_append_val(sound, sample);
            total += sample;
        }
    }
    for (guint i = 0; i < sound->len; i++)
        g_array_index(sound, double, i) -= total / sound->len;
    return sound;
}

static double loudness(NextMachine *machine, guint frames)
{
    g_autoptr(GArray) sound = listen(machine, frames);
    double energy = 0;
    for (guint i = 0; i < sound->len; i++)
        energy += pow(g_array_index(sound, double, i), 2);
    return sqrt(energy / sound->len);
}

typedef struct {
    int hertz;
    double strength;
} Peak;

static Peak strongest_tone(NextMachine *machine, guint frames, int lowest, int highest)
{
    g_autoptr(GArray) sound = listen(machine, frames);
    Peak peak = {0};
    for (int hertz = lowest; hertz <= highest; hertz++) {
        double turn = 2 * G_PI * hertz / NEXT_AUDIO_RATE, in_phase = 0, across = 0;
        for (guint i = 0; i < sound->len; i++) {
            in_phase += g_array_index(sound, double, i) * cos(turn * i);
            across += g_array_index(sound, double, i) * sin(turn * i);
        }
        double strength = hypot(in_phase, across) / sound->len;
        if (strength > peak.strength)
            peak = (Peak){hertz, strength};
    }
    return peak;
}

static Session *accelerating(const char *json)
{
    g_autoptr(Game) game = game_of_json(json, NULL);
    Session *session = session_new(game, NEXT_TIMING_48);
    session_place_car(session, &(CarPlace){.speed = CAR_TOP_SPEED});
    next_machine_set_keys(session_machine(session), keys_of("q"));
    return session;
}

static void test_title_has_a_tune(void)
{
    g_autoptr(Game) game = game_of_json(STRAIGHT, NULL);
    g_autoptr(NextMachine) machine = boot_game(game, NULL);
    loudness(machine, 50);
    g_autoptr(GHashTable) notes = g_hash_table_new(NULL, NULL);
    for (int beat = 0; beat < 12; beat++) {
        g_assert_cmpfloat(loudness(machine, 15), >, 300);
        int hertz = strongest_tone(machine, 3, 250, 900).hertz;
        g_hash_table_add(notes, GINT_TO_POINTER(lround(12 * log2(hertz / 440.0)) + 100));
    }
    g_assert_cmpuint(g_hash_table_size(notes), >=, 4);
}

static void test_engine_follows_the_speed(void)
{
    g_autoptr(Session) session = accelerating(STRAIGHT);
    NextMachine *machine = session_machine(session);
    run_frames(session, 20);
    g_assert_cmpint(strongest_tone(machine, 10, 40, 200).hertz, >, 150);
    press_keys(session, "a", 150);
    g_assert_cmpfloat(session_car(session).speed, ==, 0);
    g_assert_cmpint(strongest_tone(machine, 30, 40, 200).hertz, <, 60);
}

static void test_tyres_squeal_in_a_tight_bend(void)
{
    g_autoptr(Session) straight = accelerating(STRAIGHT);
    g_autoptr(Session) bend =
        accelerating("{'chicane': 1, 'sections': [{'length': 1000, 'curve': 4, 'ease': 0}]}");
    next_machine_set_keys(session_machine(bend), keys_of("q,p"));
    run_frames(straight, 10);
    run_frames(bend, 10);
    g_assert_cmpfloat(strongest_tone(session_machine(bend), 6, 1080, 1160).strength, >,
                      2 * strongest_tone(session_machine(straight), 6, 1080, 1160).strength);
}

static void test_pause_is_silent(void)
{
    g_autoptr(Session) session = accelerating(STRAIGHT);
    g_assert_cmpfloat(loudness(session_machine(session), 20), >, 300);
    press_keys(session, "h", 3);
    loudness(session_machine(session), 60);
    g_assert_cmpfloat(loudness(session_machine(session), 20), <, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/audio/title", test_title_has_a_tune);
    g_test_add_func("/audio/engine", test_engine_follows_the_speed);
    g_test_add_func("/audio/skid", test_tyres_squeal_in_a_tight_bend);
    g_test_add_func("/audio/pause", test_pause_is_silent);
    return g_test_run();
}
