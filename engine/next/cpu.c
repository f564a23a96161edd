#include "engine/next/machine.h"

enum {
    CONTENTION_OFF = 1 << 6, /* NextReg $08 */
    SLOWEST = 3,
};

unsigned next_cpu_fetch_cycles(const NextMachine *m)
{
    unsigned slot = m->cpu.registers.pc >> NEXT_SLOT_SHIFT;
    return (NEXT_FETCH_TICKS << m->cpu.clock_shift) + m->map.wait[slot];
}

/* A halted CPU goes on fetching opcodes, and sees interrupts only between them. */
static void skip_halted_time(NextMachine *m)
{
    unsigned fetch = next_cpu_fetch_cycles(m);
    int64_t end = MIN(m->deadline, next_dma_due(m));
    unsigned fetches = end > m->now ? (unsigned)(end - m->now + fetch - 1) / fetch : 1;
    m->cpu.registers.r_count += fetches;
    m->cpu.ended_in_fetch = true;
    m->now += fetches * fetch;
    m->idle_cycles += fetches * fetch;
}

/* Adopts the speed in NextReg $07. */
static void update_speed(NextMachine *m)
{
    unsigned shift = SLOWEST - m->regs[REG_CPU_SPEED_07];
    if (shift == SLOWEST && !m->reset.is_done && !(m->regs[REG_PERIPHERAL3_08] & CONTENTION_OFF) &&
        m->beam.display != NEXT_DISPLAY_PENTAGON)
        next_warn(m, NEXT_WARNING_CONTENTION);
    if (shift == m->cpu.clock_shift)
        return;
    m->cpu.clock_shift = shift;
    /* The slower clocks keep step with the pixel clock. */
    m->now += -m->now & ((1 << shift) - 1);
    next_memory_remap(m);
}

/* Also brings the deadline forward if an interrupt may be taken after the next instruction. */
static NextTask choose_task(NextMachine *m)
{
    NextRegisters *registers = &m->cpu.registers;
    bool follows_ei = registers->follows_ei;
    registers->follows_ei = false;
    if (registers->prefix)
        return NEXT_TASK_INSTRUCTION;
    if (next_nmi_is_waiting(m))
        return NEXT_TASK_NMI;
    if (!registers->iff1 || !next_interrupts_pending(m))
        return NEXT_TASK_INSTRUCTION;
    m->deadline = 0;
    return !follows_ei && next_interrupts_asserted(m) ? NEXT_TASK_INTERRUPT : NEXT_TASK_INSTRUCTION;
}

void next_cpu_run(NextMachine *m)
{
    NextCpu *cpu = &m->cpu;
    if (!cpu->n_steps_done) {
        if (m->esxdos.is_called)
            next_esxdos_serve(m);
        update_speed(m);
        cpu->task = choose_task(m);
    }
    bool is_plain = cpu->task == NEXT_TASK_INSTRUCTION && !cpu->n_steps_done;
    int64_t dma_is_near = m->dma.state == NEXT_DMA_IDLE
                              ? NEXT_NEVER
                              : m->dma.due - (NEXT_MAX_INSTRUCTION_TICKS << cpu->clock_shift);
    if (is_plain && cpu->registers.is_halted) {
        skip_halted_time(m);
    } else if (is_plain && !cpu->registers.prefix && m->now < dma_is_near) {
        m->deadline = MIN(m->deadline, dma_is_near);
        next_cpu_run_fast(m);
    } else {
        next_cpu_run_carefully(m);
    }
}
