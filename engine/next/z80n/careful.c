/*
 * The CPU's careful form, which lets the DMA in between any two machine cycles.
 *
 * A task works on a copy of the registers. If the DMA takes the bus, the remaining steps do nothing
 * and the copy is dropped. Later the task starts again, and the steps that were done only give
 * their recorded results. `count` is the steps so far, and `mark` the kind of the last.
 */
#define Z80N_INLINE inline
#include "engine/next/z80n/opcodes.h"

enum {
    IM1_HANDLER = 0x38,
};

static uint8_t take_step(Z80n *z, NextStep step, uint16_t address, uint8_t value)
{
    NextMachine *m = z->m;
    NextCpu *cpu = &m->cpu;
    unsigned index = z->count++;
    z->mark = step;
    if (index < cpu->n_steps_done)
        return cpu->step_results[index];
    if (step < NEXT_STEP_EXTEND && !m->dma.holds_bus && m->now >= next_dma_due(m)) {
        next_machine_catch_up(m, m->now);
        next_dma_poll(m);
    }
    if (m->dma.holds_bus)
        return 0;
    cpu->n_steps_done++;
    return cpu->step_results[index] = next_bus_step(m, step, address, value);
}

/* This form always does. */
static void pause_after(Z80n *z)
{
    (void)z;
}

/* Outside IM 2 the bus floats, which in IM 0 reads as RST $38. */
static void take_interrupt(Z80n *z)
{
    NextRegisters *r = z->r;
    r->iff1 = r->iff2 = r->is_halted = false;
    z->r_count++;
    uint8_t vector = take_step(z, NEXT_STEP_ACKNOWLEDGE, 0, 0);
    push(z, z->pc);
    z->pc = r->interrupt_mode == 2 ? read_word(z, r->i << 8 | vector) : IM1_HANDLER;
}

static void take_nmi(Z80n *z)
{
    NextRegisters *r = z->r;
    r->iff1 = r->is_halted = false;
    z->r_count++;
    dummy_read(z, z->pc);
    extend(z, 2);
    take_step(z, NEXT_STEP_NMI_PUSH_HIGH, --r->sp, z->pc >> 8);
    take_step(z, NEXT_STEP_NMI_PUSH_LOW, --r->sp, z->pc);
    z->pc = NEXT_NMI_HANDLER;
}

void next_cpu_run_carefully(NextMachine *m)
{
    NextCpu *cpu = &m->cpu;
    NextRegisters registers = cpu->registers;
    Z80n z = {.m = m, .r = &registers, .pc = registers.pc, .r_count = registers.r_count};
    uint8_t prefix = registers.prefix;
    registers.prefix = 0;
    if (cpu->task == NEXT_TASK_INTERRUPT)
        take_interrupt(&z);
    else if (cpu->task == NEXT_TASK_NMI)
        take_nmi(&z);
    else
        run_instruction(&z, prefix ? prefix : fetch_opcode(&z));
    if (m->dma.holds_bus)
        return;
    registers.pc = z.pc;
    registers.r_count = z.r_count;
    cpu->registers = registers;
    cpu->n_steps_done = 0;
    cpu->ended_in_fetch = z.mark == NEXT_STEP_FETCH;
}
