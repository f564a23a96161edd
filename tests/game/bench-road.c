/* What the road costs the Next, and what each saving is worth. See docs/racer.md. */
#include "export/game/play/check.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

#define CACHE (1 << WITHOUT_CACHE_BIT)
#define RINGS (1 << WITHOUT_RINGS_BIT)
#define LOOK_UP (1 << WITHOUT_LOOK_UP_BIT)
#define DOUBLING (1 << WITHOUT_DOUBLING_BIT)

#define RANDOM_TRACKS 100

static Check *measure(const Track *track, GameOptions options)
{
    g_autoptr(Game) game = game_of_track(track, &options);
    return check_lap(game, NEXT_TIMING_48, NULL);
}

static void print_savings(const Track *track)
{
    static const struct {
        const char *name;
        GameOptions options;
    } cases[] = {
        {"every saving", {0}},
        {"no CPU for short copies", {.set_cpu_copy_limit = TRUE}},
        {"no doubled rows", {.without = DOUBLING}},
        {"no look-up by width", {.without = LOOK_UP}},
        {"no rings", {.without = RINGS}},
        {"no cache", {.without = CACHE | LOOK_UP}},
        {"a plain copy of every row", {.without = CACHE | LOOK_UP | RINGS | DOUBLING}},
    };
    g_print("%-28s %17s %17s\n", track->name, "rows", "whole road");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Check) check = measure(track, cases[i].options);
        CheckCost rows = check_cost(check, CHECK_PHASE(MARK_ROWS));
        CheckCost road = check_cost(check, CHECK_ROAD);
        g_print("%-28s %8u %8u %8u %8u\n", cases[i].name, rows.median, rows.worst, road.median,
                road.worst);
    }
}

static void print_break_even(const Track *track)
{
    g_print("\nlongest CPU copy, and the rows' mean cycles\n");
    for (guint8 limit = 0; limit <= 32; limit += limit < 14 ? 1 : 6) {
        g_autoptr(Check) check =
            measure(track, (GameOptions){.set_cpu_copy_limit = TRUE, .cpu_copy_limit = limit});
        double total = 0;
        for (guint i = 0; i < check->frames->len; i++)
            total += g_array_index(check->frames, CheckFrame, i).phases[MARK_ROWS];
        g_print("%2u %8.0f\n", limit, total / check->frames->len);
    }
}

static void print_random_worst(void)
{
    guint worst = 0, worst_seed = 0, dropping = 0;
    for (guint32 seed = 1; seed <= RANDOM_TRACKS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_autoptr(Check) check = measure(track, (GameOptions){0});
        guint cycles = check_cost(check, CHECK_ROAD).worst;
        dropping += check->dropped_frames > 0;
        if (cycles > worst) {
            worst = cycles;
            worst_seed = seed;
        }
    }
    g_print("\nworst road of %d random tracks: %u cycles, seed %u; %u of them drop a frame\n",
            RANDOM_TRACKS, worst, worst_seed, dropping);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track =
        track_load(argc > 1 ? argv[1] : SOURCE_DIR "/tracks/coast-run.chicane", &error);
    if (!track) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    print_savings(track);
    print_break_even(track);
    print_random_worst();
    return 0;
}
