/*
 * Times the machine on busy.nex and on a race, beside the floor that libz80ex sets: the library
 * alone, on flat memory, running that program's `work` loop for as many cycles. Each figure is the
 * best of several rounds of this thread's CPU time, so other work on the computer hardly shows.
 *
 * With CHICANE_BASELINE, another build's machine takes turns with this one. An argument names a
 * .nex to use as the race.
 */
#include "export/game/game.h"

#include <string.h>
#include <time.h>
#include <z80ex/z80ex.h>

enum {
    ROUNDS = 25,
    FRAMES = 100,
    RUN_UP_FRAMES = 400,
};

/* How the `work` loop begins: ld d,(hl); ld e,37; mul d,e. */
static const guint8 work_loop[] = {0x56, 0x1E, 37, 0xED, 0x30};

typedef struct {
    guint8 memory[65536];
    guint64 waits;
    Z80EX_CONTEXT *z80;
} Floor;

static double thread_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static Z80EX_BYTE floor_read(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address,
                             G_GNUC_UNUSED int is_opcode, void *user_data)
{
    Floor *floor = user_data;
    floor->waits++;
    return floor->memory[address];
}

static void floor_write(G_GNUC_UNUSED Z80EX_CONTEXT *z80, Z80EX_WORD address, Z80EX_BYTE value,
                        void *user_data)
{
    ((Floor *)user_data)->memory[address] = value;
}

static void floor_init(Floor *floor, const NextMachine *machine)
{
    guint start = 0x8000;
    for (guint address = 0; address < sizeof floor->memory; address++)
        floor->memory[address] = next_machine_peek(machine, address);
    while (memcmp(floor->memory + start, work_loop, sizeof work_loop) != 0)
        g_assert_cmpuint(++start, <, 0xC000);
    floor->z80 =
        z80ex_create(floor_read, floor, floor_write, floor, NULL, NULL, NULL, NULL, NULL, NULL);
    z80ex_set_reg(floor->z80, regPC, start);
    z80ex_set_reg(floor->z80, regHL, 0xB000);
    z80ex_set_reg(floor->z80, regSP, 0xBFF0);
    /* The loop ends when an interrupt sets the byte at IX, and none comes. */
    z80ex_set_reg(floor->z80, regIX, 0);
    floor->memory[0] = 0;
}

static double time_floor(Floor *floor, guint64 cycles)
{
    double start = thread_seconds();
    floor->waits = 0;
    for (guint64 ticks = 0; ticks + floor->waits < cycles;)
        ticks += z80ex_step(floor->z80);
    return thread_seconds() - start;
}

/* What is needed of a build of the machine. */
typedef struct {
    NextMachine *(*create)(const NextConfig *config);
    gboolean (*load)(NextMachine *machine, GBytes *nex, GError **error);
    void (*run_frame)(NextMachine *machine);
    void (*set_rendering)(NextMachine *machine, bool rendering);
    void (*set_audio)(NextMachine *machine, bool audio);
    NextSnapshot *(*snapshot)(const NextMachine *machine);
    void (*restore)(NextMachine *machine, const NextSnapshot *snapshot);
} Build;

#define FUNCTIONS(each)                                                                            \
    each(new) each(load_nex) each(run_frame) each(set_rendering) each(set_audio) each(snapshot)    \
        each(restore)
#define OWN(name) next_machine_##name,
#define BASELINE(name) baseline_next_machine_##name,
#define DECLARE_BASELINE(name) extern __typeof__(next_machine_##name) baseline_next_machine_##name;

#ifdef HAS_BASELINE
FUNCTIONS(DECLARE_BASELINE)
static const Build builds[] = {{FUNCTIONS(OWN)}, {FUNCTIONS(BASELINE)}};
#else
static const Build builds[] = {{FUNCTIONS(OWN)}};
#endif

typedef enum {
    BUSY,
    RACE,
    N_PROGRAMS,
} Program;

static const struct {
    const char *name;
    Program program;
    bool rendering;
    bool audio;
} works[] = {
    {"busy.nex", BUSY, true, false},
    {"busy.nex, not rendered", BUSY, false, false},
    {"a race, with sound", RACE, true, true},
    {"a race", RACE, true, false},
    {"a race, not rendered", RACE, false, false},
};

/* Every round runs the same frames, so that the best round is not just the emptiest one. */
typedef struct {
    NextMachine *machine;
    NextSnapshot *start;
} Runner;

static Runner run_up(const Build *build, GBytes *nex)
{
    g_autoptr(GError) error = NULL;
    NextMachine *machine =
        build->create(&(NextConfig){.timing = NEXT_TIMING_128, .ram = NEXT_RAM_2MB});
    build->load(machine, nex, &error);
    g_assert_no_error(error);
    for (guint frame = 0; frame < RUN_UP_FRAMES; frame++)
        build->run_frame(machine);
    return (Runner){machine, build->snapshot(machine)};
}

static double time_work(const Build *build, const Runner *runner, guint work)
{
    build->restore(runner->machine, runner->start);
    build->set_rendering(runner->machine, works[work].rendering);
    build->set_audio(runner->machine, works[work].audio);
    double start = thread_seconds();
    for (guint frame = 0; frame < FRAMES; frame++)
        build->run_frame(runner->machine);
    return thread_seconds() - start;
}

static GBytes *read_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    g_assert_no_error(error);
    return g_mapped_file_get_bytes(file);
}

static GBytes *export_race(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track =
        track_load(SOURCE_DIR "/tests/game/released/coast-run.chicane", &error);
    g_assert_no_error(error);
    g_autoptr(Theme) theme = theme_load(track->theme, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(Game) game = game_build(track, theme, &(GameOptions){.autopilot = TRUE}, &error);
    g_assert_no_error(error);
    return game_to_nex(game);
}

int main(int argc, char **argv)
{
    static Floor floor;
    static Runner runners[G_N_ELEMENTS(builds)][N_PROGRAMS];
    g_autoptr(GBytes) busy = read_file(SOURCE_DIR "/tests/next/probes/busy.nex");
    g_autoptr(GBytes) race = argc > 1 ? read_file(argv[1]) : export_race();
    for (guint build = 0; build < G_N_ELEMENTS(builds); build++) {
        runners[build][BUSY] = run_up(&builds[build], busy);
        runners[build][RACE] = run_up(&builds[build], race);
    }
    floor_init(&floor, runners[0][BUSY].machine);

    double best_floor = 0, best[G_N_ELEMENTS(works)][G_N_ELEMENTS(builds)];
    for (guint round = 0; round < ROUNDS; round++) {
        double seconds =
            time_floor(&floor, (guint64)FRAMES * next_timing_frame_cycles(NEXT_TIMING_128));
        best_floor = round ? MIN(best_floor, seconds) : seconds;
        for (guint work = 0; work < G_N_ELEMENTS(works); work++) {
            for (guint build = 0; build < G_N_ELEMENTS(builds); build++) {
                seconds = time_work(&builds[build], &runners[build][works[work].program], work);
                best[work][build] = round ? MIN(best[work][build], seconds) : seconds;
            }
        }
    }

    g_print("%-24s %6.0f frames/s\n", "libz80ex alone", FRAMES / best_floor);
    for (guint work = 0; work < G_N_ELEMENTS(works); work++) {
        g_print("%-24s %6.0f frames/s  %4.2f x the floor's time", works[work].name,
                FRAMES / best[work][0], best[work][0] / best_floor);
        for (guint build = 1; build < G_N_ELEMENTS(builds); build++)
            g_print("  %4.2f x the baseline's %.0f frames/s", best[work][build] / best[work][0],
                    FRAMES / best[work][build]);
        g_print("\n");
    }
    g_print("A machine takes %.2f MB.\n", next_machine_size() / 1048576.0);
    z80ex_destroy(floor.z80);
    return 0;
}
