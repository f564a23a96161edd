#include "engine/next/machine.h"

#include <string.h>

struct NextSnapshot {
    NextMachine machine;
};

static void fill_with_junk(GRand *junk, void *memory, gsize size)
{
    /* GRand would take most of the time that loading a program takes, so it only seeds this. */
    guint64 state = (guint64)g_rand_int(junk) << 32 | 1;
    for (gsize done = 0; done < size; done += sizeof state) {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        guint64 bytes = GUINT64_TO_LE(state);
        memcpy((guint8 *)memory + done, &bytes, sizeof bytes);
    }
}

static void fill_memories_with_junk(NextMachine *m, GRand *junk)
{
    NextMemory *memory = &m->memory;
    fill_with_junk(junk, memory->bank5, sizeof memory->bank5);
    fill_with_junk(junk, memory->page14, sizeof memory->page14);
    fill_with_junk(junk, memory->sram, (gsize)next_machine_n_pages(m) * NEXT_PAGE_SIZE);
    fill_with_junk(junk, m->copper.list, sizeof m->copper.list);
    fill_with_junk(junk, m->sprites.attributes, sizeof m->sprites.attributes);
    fill_with_junk(junk, m->sprites.patterns, sizeof m->sprites.patterns);
    for (guint palette = 0; palette < NEXT_N_PALETTES; palette++) {
        for (guint index = 0; index < 256; index++)
            m->palette.entries[palette][index] = g_rand_int(junk) & NEXT_ENTRY_BITS;
    }
    for (Z80_REG_T reg = regAF; reg <= regIY; reg++)
        m->cpu.registers[reg] = g_rand_int(junk);
    m->dma.source = m->dma.a.start = g_rand_int(junk);
    m->dma.target = m->dma.b.start = g_rand_int(junk);
    m->dma.length = g_rand_int(junk);
}

void next_machine_power_on(NextMachine *m)
{
    NextHost host = m->host;
    NextConfig config = m->config;
    NextInput input = m->input;
    memset(m, 0, sizeof *m);
    m->host = host;
    m->config = config;
    m->input = input;

    g_autoptr(GRand) junk = g_rand_new_with_seed(config.seed);
    if (!config.is_fresh)
        fill_memories_with_junk(m, junk);
    memset(m->memory.floating, 0xFF, sizeof m->memory.floating);
    next_nextreg_initial_values(m->regs);
    next_buttons_power_on(m);
    next_beam_power_on(m);
    next_copper_power_on(m);
    next_dma_power_on(m);
    next_sound_power_on(m);
    next_video_power_on(m);
    m->regs[REG_CPU_SPEED_07] = 3;
    m->cpu.halted = TRUE;
    next_memory_power_on(m);
}

NextMachine *next_machine_new(const NextConfig *config)
{
    NextMachine *m = g_new0(NextMachine, 1);
    if (config)
        m->config = *config;
    m->host = (NextHost){.z80 = next_cpu_new(m), .rendering = TRUE, .layers = NEXT_LAYERS_ALL};
    next_machine_power_on(m);
    return m;
}

void next_machine_free(NextMachine *machine)
{
    if (machine)
        z80ex_destroy(machine->host.z80);
    g_free(machine);
}

static gint64 beam_due(const NextMachine *m)
{
    return m->beam.due[m->beam.next];
}

static gint64 copper_due(const NextMachine *m)
{
    return MIN(m->copper.due, m->copper.mode_due);
}

void next_machine_catch_up(NextMachine *m, gint64 cycle)
{
    while (beam_due(m) <= cycle) {
        next_copper_run(m, beam_due(m));
        next_beam_step(m);
    }
    if (copper_due(m) <= cycle)
        next_copper_run(m, cycle + 1);
}

/* Gives the bus to the DMA or the CPU until something else is due. */
static void run_slice(NextMachine *m)
{
    gboolean was_interrupted = FALSE;
    if (m->reset.kind && !m->reset.is_done)
        next_reset_carry_out(m);
    if (!m->dma.holds_bus) {
        next_cpu_update_speed(m);
        was_interrupted = next_interrupts_pending(m) && next_cpu_interrupt(m);
        next_dma_poll(m);
    }
    m->deadline = MIN(beam_due(m), copper_due(m));
    if (m->dma.holds_bus) {
        next_dma_run(m);
        /* If the DMA cut into an instruction, that one ends before any interrupt is looked for. */
        if (m->dma.holds_bus || m->dma.borrowed <= 0)
            return;
        m->deadline = 0;
    } else if (was_interrupted) {
        return;
    }
    m->deadline = next_interrupts_pending(m) ? 0 : MIN(m->deadline, next_dma_due(m));
    next_cpu_run(m);
}

void next_machine_run_frame(NextMachine *machine)
{
    guint64 frame = machine->beam.frames;
    machine->sound.n_samples = 0;
    next_cpu_resume(machine);
    while (machine->beam.frames == frame) {
        run_slice(machine);
        next_machine_catch_up(machine, machine->now);
    }
    next_cpu_suspend(machine);
    next_sound_run(machine, machine->now);
}

guint64 next_machine_cycles(const NextMachine *machine)
{
    return machine->now;
}

NextTiming next_machine_timing(const NextMachine *machine)
{
    return machine->beam.timing;
}

double next_machine_seconds(const NextMachine *machine)
{
    return (double)machine->now / machine->beam.clock;
}

double next_machine_frame_rate(const NextMachine *machine)
{
    return (double)machine->beam.clock / next_timing_frame_cycles(machine->beam.timing);
}

void next_machine_set_rendering(NextMachine *machine, gboolean rendering)
{
    machine->host.rendering = rendering;
}

const guint32 *next_machine_screen(const NextMachine *machine)
{
    return machine->video.screen;
}

void next_machine_set_audio(NextMachine *machine, gboolean audio)
{
    machine->host.audio = audio;
}

const gint16 *next_machine_audio(const NextMachine *machine, gsize *n_pairs)
{
    *n_pairs = machine->sound.n_samples;
    return (const gint16 *)machine->sound.samples;
}

const guint8 *next_machine_patterns(const NextMachine *machine)
{
    return machine->sprites.patterns;
}

NextSnapshot *next_machine_snapshot(const NextMachine *machine)
{
    return g_memdup2(machine, sizeof(NextSnapshot));
}

void next_machine_restore(NextMachine *machine, const NextSnapshot *snapshot)
{
    NextHost host = machine->host;
    *machine = snapshot->machine;
    machine->host = host;
    next_memory_remap(machine);
}

void next_snapshot_free(NextSnapshot *snapshot)
{
    g_free(snapshot);
}

NextUsage next_machine_usage(const NextMachine *machine)
{
    return (NextUsage){machine->now - machine->dma_cycles - machine->idle_cycles,
                       machine->dma_cycles, machine->idle_cycles};
}

void next_machine_set_observer(NextMachine *machine, const NextObserver *observer)
{
    machine->host.observer = observer ? *observer : (NextObserver){0};
}

void next_machine_show_layers(NextMachine *machine, NextLayers layers)
{
    machine->host.layers = layers;
}
