/* What the road costs the Next, what each saving is worth, and how bad a track can be made. */
#include <math.h>

#include "engine/racer/draw/savings.h"
#include "engine/racer/hardware.h"
#include "export/game/game-private.h"
#include "export/play/check.h"
#include "tests/game/harness.h"
#include "tests/track/random-track.h"

#define RANDOM_TRACKS 100
#define SEARCH_SECTIONS 8

G_STATIC_ASSERT(ADDRESS_CONTROL + sizeof(Control) <= BENCHMARK_WITHOUT);

static void undouble_copper_list(Game *game)
{
    guint8 *rows = image_page(&game->image, PAGE_TABLES) + TABLES_COPPER + COPPER_ROW_SIZE;
    for (gsize row = VIEW_DOUBLED_ROW; row < VIEW_ROWS; row++) {
        rows[row * COPPER_ROW_SIZE + COPPER_ROW_STRIPE - 1] = REG_LAYER2_CONTROL_70;
        rows[row * COPPER_ROW_SIZE + COPPER_ROW_SCROLL - 1] = REG_LAYER2_X_16;
    }
}

static Check *measure_without(const Track *track, GBytes *racer, guint8 without, guint8 cpu_limit)
{
    g_autoptr(Game) game = game_of_track(track, &(GameOptions){.racer = racer});
    guint8 *data = image_page(&game->image, PAGE_DATA);
    data[BENCHMARK_WITHOUT - ADDRESS_DATA_PAGE] = without;
    data[BENCHMARK_CPU_COPY_LIMIT - ADDRESS_DATA_PAGE] = cpu_limit;
    if (without & WITHOUT_DOUBLING)
        undouble_copper_list(game);
    return check_lap(game, NEXT_TIMING_48, NULL);
}

static void print_savings(const Track *track, GBytes *racer)
{
    static const struct {
        const char *name;
        guint8 without, cpu_limit;
    } cases[] = {
        {"every saving", 0, CPU_COPY_LIMIT},
        {"no CPU for short copies", 0, 0},
        {"no doubled rows", WITHOUT_DOUBLING, CPU_COPY_LIMIT},
        {"no sharing of uncut windows", WITHOUT_SHARING, CPU_COPY_LIMIT},
        {"no rings", WITHOUT_RINGS, CPU_COPY_LIMIT},
        {"no cache", WITHOUT_CACHE, CPU_COPY_LIMIT},
        {"none of them", WITHOUT_CACHE | WITHOUT_SHARING | WITHOUT_DOUBLING, 0},
    };
    g_print("%-28s %17s %17s\n", track->name, "rows", "whole road");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Check) check =
            measure_without(track, racer, cases[i].without, cases[i].cpu_limit);
        CheckCost rows = check_cost(check, CHECK_PHASE(MARK_ROWS));
        CheckCost road = check_cost(check, CHECK_ROAD);
        g_print("%-28s %8u %8u %8u %8u\n", cases[i].name, rows.median, rows.worst, road.median,
                road.worst);
    }
}

static void print_break_even(const Track *track, GBytes *racer)
{
    g_print("\nlongest CPU copy, and the rows' mean cycles\n");
    for (guint8 limit = 2; limit <= 12; limit++) {
        g_autoptr(Check) check = measure_without(track, racer, 0, limit);
        double total = 0;
        for (guint i = 0; i < check->frames->len; i++)
            total += g_array_index(check->frames, CheckFrame, i).phases[MARK_ROWS];
        g_print("%2u %8.0f\n", limit, total / check->frames->len);
    }
}

/* Pentagon timing has the most movement between frames. */
static guint worst_road(const Track *track)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Check) check = check_lap(game, NEXT_TIMING_PENTAGON, NULL);
    return check_cost(check, CHECK_ROAD).worst;
}

static void print_random_worst(void)
{
    guint worst = 0, worst_seed = 0;
    for (guint32 seed = 1; seed <= RANDOM_TRACKS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        guint cycles = worst_road(track);
        if (cycles > worst) {
            worst = cycles;
            worst_seed = seed;
        }
    }
    g_print("\nworst road of %d random tracks: %u cycles, seed %u\n", RANDOM_TRACKS, worst,
            worst_seed);
}

/* The limits come up often. */
static double any_within(GRand *rand, double limit)
{
    double share = g_rand_double_range(rand, -1.5, 1.5);
    return CLAMP(share, -1, 1) * limit;
}

static void change_one_thing(Track *track, GRand *rand)
{
    Section *section = track_section(track, g_rand_int_range(rand, 0, SEARCH_SECTIONS));
    double period = TRACK_MIN_PERIOD * exp2(g_rand_double_range(rand, 0, 5));
    switch (g_rand_int_range(rand, 0, 6)) {
    case 0:
        section->curve = any_within(rand, TRACK_MAX_CURVE);
        break;
    case 1:
        section->grade = any_within(rand, TRACK_MAX_GRADE);
        break;
    case 2:
        section->lanes = TRACK_MIN_LANES + TRACK_MAX_LANES - section->lanes;
        break;
    case 3:
        section->length = g_rand_int_range(rand, TRACK_MIN_SEGMENTS / SEARCH_SECTIONS, 32);
        section->ease = 0;
        break;
    case 4:
        section->ease = g_rand_int_range(rand, 0, section->length / 2 + 1);
        break;
    default:
        track->waves[g_rand_int_range(rand, 0, TRACK_MAX_WAVES)] =
            (Wave){fabs(any_within(rand, period * TRACK_MAX_AMPLITUDE_PER_PERIOD)), period};
    }
}

/* Keeps each change that makes the worst frame no better. */
static void search(guint32 seed, guint steps)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Track) worst = track_new();
    worst->n_waves = TRACK_MAX_WAVES;
    for (guint i = 0; i < TRACK_MAX_WAVES; i++)
        worst->waves[i] = (Wave){0, TRACK_MIN_PERIOD};
    for (guint i = 0; i < SEARCH_SECTIONS; i++)
        track_insert_section(worst, i, 12);
    guint most = 0;
    for (guint step = 0; step < steps; step++) {
        g_autoptr(Track) track = track_copy(worst);
        for (int changes = step ? g_rand_int_range(rand, 1, 4) : 40; changes > 0; changes--)
            change_one_thing(track, rand);
        guint cycles = worst_road(track);
        if (cycles >= most) {
            most = cycles;
            track_free(worst);
            worst = g_steal_pointer(&track);
        }
    }
    g_autofree char *text = track_to_text(worst);
    g_printerr("worst road found from seed %u: %u cycles\n", seed, most);
    g_print("%s", text);
}

int main(int argc, char **argv)
{
    if (argc == 4 && g_str_equal(argv[1], "--search")) {
        search(g_ascii_strtoull(argv[2], NULL, 10), g_ascii_strtoull(argv[3], NULL, 10));
        return 0;
    }
    if (argc == 2 && g_str_equal(argv[1], "--random")) {
        print_random_worst();
        return 0;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(RACER_WITH_SWITCHES);
    g_autoptr(GBytes) racer = g_file_load_bytes(file, NULL, NULL, &error);
    g_autoptr(Track) track =
        racer ? track_load(argc > 1 ? argv[1] : SOURCE_DIR "/tests/game/released/coast-run.chicane",
                           &error)
              : NULL;
    if (!track) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    print_savings(track, racer);
    print_break_even(track, racer);
    return 0;
}
