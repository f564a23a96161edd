#include "engine/next/machine.h"

struct NextSnapshot {
    NextMachine machine;
};

void next_machine_power_on(NextMachine *m)
{
    NextHost host = m->host;
    NextConfig config = m->config;
    NextInput input = m->input;
    memset(m, 0, sizeof *m);
    m->host = host;
    m->config = config;
    m->input = input;

    if (!config.is_fresh)
        next_junk_fill(m);
    memset(m->memory.floating, 0xFF, sizeof m->memory.floating);
    next_nextreg_initial_values(m->regs);
    next_buttons_power_on(m);
    next_beam_power_on(m);
    next_copper_power_on(m);
    next_dma_power_on(m);
    next_sound_power_on(m);
    next_video_power_on(m);
    m->regs[REG_CPU_SPEED_07] = 3;
    m->cpu.registers.is_halted = true;
    next_memory_power_on(m);
}

size_t next_machine_size(void)
{
    return sizeof(NextMachine);
}

NextMachine *next_machine_init(void *memory, const NextConfig *config)
{
    NextMachine *m = memory;
    m->config = config ? *config : (NextConfig){0};
    m->host = (NextHost){.rendering = true, .layers = NEXT_LAYERS_ALL};
    m->input = (NextInput){0};
    next_machine_power_on(m);
    return m;
}

void next_machine_run_events(NextMachine *m, int64_t cycle)
{
    while (m->beam.next_due <= cycle) {
        if (next_copper_due(&m->copper) < m->beam.next_due)
            next_copper_run(m, m->beam.next_due);
        next_beam_step(m);
    }
    if (next_copper_due(&m->copper) <= cycle)
        next_copper_run(m, cycle + 1);
}

/* Gives the bus to the DMA or the CPU until something else is due. */
static void run_slice(NextMachine *m)
{
    if (m->reset.kind && !m->reset.is_done)
        next_reset_carry_out(m);
    if (m->dma.state != NEXT_DMA_IDLE)
        next_dma_poll(m);
    int64_t beam_due = m->dma.holds_bus ? m->beam.next_due : next_beam_cpu_deadline(m);
    m->deadline = MIN(beam_due, next_copper_due(&m->copper));
    if (m->dma.holds_bus)
        next_dma_run(m);
    else
        next_cpu_run(m);
}

void next_machine_run_frame(NextMachine *machine)
{
    uint64_t frame = machine->beam.frames;
    machine->sound.n_samples = 0;
    while (machine->beam.frames == frame) {
        run_slice(machine);
        next_machine_catch_up(machine, machine->now);
    }
    next_sound_run(machine, machine->now);
}

uint64_t next_machine_cycles(const NextMachine *machine)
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

void next_machine_set_rendering(NextMachine *machine, bool rendering)
{
    machine->host.rendering = rendering;
}

const uint32_t *next_machine_screen(const NextMachine *machine)
{
    return machine->video.screen;
}

void next_machine_set_audio(NextMachine *machine, bool audio)
{
    machine->host.audio = audio;
}

const int16_t *next_machine_audio(const NextMachine *machine, size_t *n_pairs)
{
    *n_pairs = machine->sound.n_samples;
    return (const int16_t *)machine->sound.samples;
}

const uint8_t *next_machine_patterns(const NextMachine *machine)
{
    return machine->sprites.patterns;
}

NextSnapshot *next_machine_save(const NextMachine *machine, void *memory)
{
    return memcpy(memory, machine, sizeof(NextSnapshot));
}

void next_machine_restore(NextMachine *machine, const NextSnapshot *snapshot)
{
    NextHost host = machine->host;
    *machine = snapshot->machine;
    machine->host = host;
    next_memory_remap(machine);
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
