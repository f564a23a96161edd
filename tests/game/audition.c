#include "tests/game/audition.h"

#include "engine/next/machine.h"
#include "engine/racer/layout.h"

#define NOISE 6
#define MIXER 7
#define VOLUMES 8
#define ENVELOPE 11
#define SHAPE 13
#define IDLE_CYCLES 1000 /* a frame with no tick takes fewer */
#define BOOT_FRAMES 10

typedef struct {
    guint64 began;
    guint cycles;
} Stopwatch;

static void time_sound(guint8 mark, guint64 cycle, void *data)
{
    Stopwatch *watch = data;
    if (mark == MARK_SOUND)
        watch->began = cycle;
    else if (mark == MARK_GAME && watch->began)
        watch->cycles = cycle - watch->began;
}

static HeardChip take_registers(guint8 *regs)
{
    HeardChip chip = {.noise = regs[NOISE] & 0x1F,
                      .mixer = regs[MIXER],
                      .envelope = regs[ENVELOPE] | regs[ENVELOPE + 1] << 8,
                      .shape = regs[SHAPE]};
    for (gsize i = 0; i < G_N_ELEMENTS(chip.tones); i++) {
        chip.tones[i] = (regs[2 * i] | regs[2 * i + 1] << 8) & 0xFFF;
        chip.volumes[i] = regs[VOLUMES + i];
    }
    regs[SHAPE] = SHAPE_NOT_WRITTEN;
    return chip;
}

HeardTick *audition(Tune *tune, guint n_ticks)
{
    g_autoptr(GBytes) nex = music_audition_nex(tune);
    g_autoptr(NextMachine) machine =
        next_machine_new(&(NextConfig){.timing = NEXT_TIMING_HDMI_60, .seed = 1});
    g_assert_true(next_machine_load_nex(machine, nex, NULL));
    next_machine_set_rendering(machine, FALSE);
    Stopwatch watch = {0};
    next_machine_set_observer(machine, &(NextObserver){.mark = time_sound, .user_data = &watch});

    HeardTick *ticks = g_new0(HeardTick, n_ticks);
    /* The first tick only sets the player up. */
    for (guint frame = 0, heard = 0; heard <= n_ticks; frame++) {
        g_assert_cmpuint(frame, <, BOOT_FRAMES + 2 * n_ticks);
        watch.cycles = 0;
        next_machine_run_frame(machine);
        if (watch.cycles < IDLE_CYCLES)
            continue;
        HeardTick tick = {.cycles = watch.cycles};
        for (guint chip = 0; chip < TUNE_CHIPS; chip++)
            tick.chips[chip] = take_registers(machine->sound.chips[chip].regs);
        if (heard++ > 0)
            ticks[heard - 2] = tick;
    }
    return ticks;
}
