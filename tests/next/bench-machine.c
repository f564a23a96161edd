/*
 * Times the machine on busy.nex and on a race, beside the floor that libz80ex sets: the library
 * alone, on flat memory, running that program's `work` loop for as many cycles. Each figure is the
 * best of several rounds of this thread's CPU time, so other work on the computer hardly shows.
 */
#include "export/game/play/session.h"

#include <malloc.h>
#include <string.h>
#include <time.h>
#include <z80ex/z80ex.h>

enum {
    ROUNDS = 15,
    FRAMES = 100,
    WARM_UP_FRAMES = 8,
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

static double time_machine(NextMachine *machine, gboolean rendering, gboolean audio)
{
    next_machine_set_rendering(machine, rendering);
    next_machine_set_audio(machine, audio);
    double start = thread_seconds();
    for (guint frame = 0; frame < FRAMES; frame++)
        next_machine_run_frame(machine);
    return thread_seconds() - start;
}

static Session *start_race(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_load(SOURCE_DIR "/tracks/coast-run.chicane", &error);
    g_assert_no_error(error);
    g_autoptr(Theme) theme = theme_load(track->theme, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(Game) game = game_build(track, theme, &(GameOptions){.autopilot = TRUE}, &error);
    g_assert_no_error(error);
    return session_new(game, NEXT_TIMING_128);
}

/* Every round drives the same stretch, so that the best round is not just the emptiest one. */
static double time_race(NextMachine *machine, const NextSnapshot *start, gboolean rendering)
{
    next_machine_restore(machine, start);
    return time_machine(machine, rendering, FALSE);
}

static gsize heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void report(const char *name, double seconds, double floor_seconds, NextTiming timing)
{
    g_print("%-24s %6.0f frames/s  %5.1f x real time  %4.2f x the floor's time\n", name,
            FRAMES / seconds, FRAMES / seconds / next_timing_frame_rate(timing),
            seconds / floor_seconds);
}

int main(void)
{
    static const char *const names[] = {
        "libz80ex alone",         "busy.nex", "busy.nex, with sound",
        "busy.nex, not rendered", "a race",   "a race, not rendered"};
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file =
        g_mapped_file_new(SOURCE_DIR "/tests/next/probes/busy.nex", FALSE, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) nex = g_mapped_file_get_bytes(file);
    g_autofree Floor *floor = g_new0(Floor, 1);

    gsize heap_before = heap_bytes();
    g_autoptr(NextMachine) machine = next_machine_new(&(NextConfig){.ram = NEXT_RAM_2MB});
    next_machine_load_nex(machine, nex, &error);
    g_assert_no_error(error);
    gsize machine_bytes = heap_bytes() - heap_before;
    for (guint frame = 0; frame < WARM_UP_FRAMES; frame++)
        next_machine_run_frame(machine);
    floor_init(floor, machine);

    NextTiming timing = next_machine_timing(machine);
    g_autoptr(Session) session = start_race();
    NextMachine *race = session_machine(session);
    for (guint frame = 0; frame < RUN_UP_FRAMES; frame++)
        next_machine_run_frame(race);
    g_autoptr(NextSnapshot) at_speed = next_machine_snapshot(race);

    double best[G_N_ELEMENTS(names)];
    heap_before = heap_bytes();
    for (guint round = 0; round < ROUNDS; round++) {
        double seconds[] = {time_floor(floor, (guint64)FRAMES * next_timing_frame_cycles(timing)),
                            time_machine(machine, TRUE, FALSE),
                            time_machine(machine, TRUE, TRUE),
                            time_machine(machine, FALSE, FALSE),
                            time_race(race, at_speed, TRUE),
                            time_race(race, at_speed, FALSE)};
        for (guint i = 0; i < G_N_ELEMENTS(best); i++)
            best[i] = round ? MIN(best[i], seconds[i]) : seconds[i];
    }
    gsize growth = heap_bytes() - heap_before;

    for (guint i = 0; i < G_N_ELEMENTS(best); i++)
        report(names[i], best[i], best[0], timing);
    g_print("A 2 MB machine takes %.2f MB, and grew by %" G_GSIZE_FORMAT " bytes while running.\n",
            machine_bytes / 1048576.0, growth);
    z80ex_destroy(floor->z80);
    return 0;
}
