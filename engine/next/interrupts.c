#include "engine/next/machine.h"

enum {
    ALL_SOURCES = NEXT_SOURCE_FRAME | NEXT_SOURCE_LINE,
    CHAIN_ON = 1,           /* in NextReg $C0 */
    NMI_HOLDS_DMA = 1 << 7, /* in NextReg $CC */
    FRAME_VECTOR = 22,
    RETI_RELEASE_TICKS = 3, /* from the fetch of RETI until the DMA may ask for the bus */
    FLOATING_BUS = 0xFF,
};

static bool uses_chain(const NextMachine *m)
{
    return m->regs[REG_INTERRUPT_CONTROL_C0] & CHAIN_ON;
}

static void start_pulse(NextMachine *m, int64_t cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    bool is_long = m->beam.display == NEXT_DISPLAY_128 || m->beam.display == NEXT_DISPLAY_PENTAGON;
    if (cycle < interrupts->pulse_end)
        return;
    interrupts->pulse_start = cycle;
    interrupts->pulse_end = cycle + ((is_long ? 36 : 32) << m->cpu.clock_shift);
}

void next_interrupts_raise(NextMachine *m, NextSources sources, int64_t cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    interrupts->latched |= sources;
    if (uses_chain(m)) {
        if (!interrupts->requested)
            interrupts->request_start = cycle;
        interrupts->requested |= sources & ~interrupts->in_service;
    }
    /* Outside IM 2 the chain is silent, but the frame interrupt still pulses. */
    if (!uses_chain(m) || (sources & NEXT_SOURCE_FRAME && m->cpu.registers.interrupt_mode != 2))
        start_pulse(m, cycle);
    m->deadline = 0;
}

/* The request that the chain lets through, if any. */
static NextSources foremost_request(const NextMachine *m)
{
    const NextInterrupts *interrupts = &m->interrupts;
    if (!interrupts->requested || interrupts->in_service & NEXT_SOURCE_LINE ||
        m->cpu.registers.interrupt_mode != 2)
        return 0;
    return interrupts->requested & NEXT_SOURCE_LINE ? NEXT_SOURCE_LINE : NEXT_SOURCE_FRAME;
}

bool next_interrupts_pending(const NextMachine *m)
{
    return m->interrupts.requested || m->now <= m->interrupts.pulse_end + (1 << m->cpu.clock_shift);
}

bool next_interrupts_asserted(const NextMachine *m)
{
    const NextInterrupts *interrupts = &m->interrupts;
    int64_t tick = 1 << m->cpu.clock_shift;
    int64_t sampled = m->now - tick;
    if (sampled > interrupts->pulse_start && sampled <= interrupts->pulse_end)
        return true;
    /* The chain takes no new request during an opcode fetch, which costs it a short instruction. */
    int64_t last_chance =
        m->cpu.ended_in_fetch ? sampled - next_cpu_fetch_cycles(m) : sampled - 2 * tick;
    return foremost_request(m) && interrupts->request_start < last_chance;
}

uint8_t next_interrupts_acknowledge(NextMachine *m)
{
    NextInterrupts *interrupts = &m->interrupts;
    NextSources source = foremost_request(m);
    uint8_t base = m->regs[REG_INTERRUPT_CONTROL_C0] & 0xE0;
    interrupts->requested &= ~source;
    interrupts->in_service |= source;
    return !source ? FLOATING_BUS : base | (source == NEXT_SOURCE_FRAME) * FRAME_VECTOR;
}

void next_interrupts_reti(NextMachine *m)
{
    NextInterrupts *interrupts = &m->interrupts;
    if (!interrupts->in_service || m->cpu.registers.interrupt_mode != 2)
        return;
    next_dma_ask_again(m, m->now + (RETI_RELEASE_TICKS << m->cpu.clock_shift));
    interrupts->in_service &= interrupts->in_service & NEXT_SOURCE_LINE ? NEXT_SOURCE_FRAME : 0;
    m->deadline = 0;
}

bool next_interrupts_hold_dma(const NextMachine *m)
{
    unsigned active =
        m->interrupts.requested | m->interrupts.in_service | (m->nmi.source ? NMI_HOLDS_DMA : 0);
    return (active & m->regs[REG_DMA_INTERRUPTS_CC]) != 0;
}

void next_interrupts_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    uint8_t *control = &m->regs[REG_INTERRUPT_22];
    next_dma_ask_again(m, cycle);
    switch (reg) {
    case REG_GENERATE_INTERRUPT_20:
        if (value & 0x0F)
            next_warn(m, NEXT_WARNING_CTC);
        if (value >> 6)
            next_interrupts_raise(m, value >> 6, cycle - 1);
        break;
    case REG_INTERRUPT_CONTROL_C0:
        m->regs[reg] = value & 0xE9;
        if (!uses_chain(m))
            interrupts->requested = interrupts->in_service = 0;
        if (!(value & NMI_STACKLESS))
            m->nmi.returns_stackless = false;
        break;
    case REG_INTERRUPT_ENABLE_C4:
        m->regs[reg] = value & 0x80;
        *control = (*control & 1) | (value & NEXT_SOURCE_LINE ? INTERRUPT_LINE_ON : 0) |
                   (value & NEXT_SOURCE_FRAME ? 0 : INTERRUPT_FRAME_OFF);
        break;
    case REG_INTERRUPT_STATUS_C8:
        interrupts->latched &= ~value;
        break;
    default:
        m->regs[reg] = value & (NMI_HOLDS_DMA | ALL_SOURCES);
        break;
    }
    m->deadline = 0;
}

uint8_t next_interrupts_read(const NextMachine *m, uint8_t reg, int64_t cycle)
{
    const NextInterrupts *interrupts = &m->interrupts;
    NextSources status = interrupts->latched | interrupts->requested | interrupts->in_service;
    uint8_t control = m->regs[REG_INTERRUPT_22];
    switch (reg) {
    case REG_GENERATE_INTERRUPT_20:
        return status << 6;
    case REG_INTERRUPT_22:
        return (cycle >= interrupts->pulse_start && cycle < interrupts->pulse_end) << 7 | control;
    case REG_INTERRUPT_CONTROL_C0:
        return m->regs[reg] | m->cpu.registers.interrupt_mode << 1;
    case REG_INTERRUPT_ENABLE_C4:
        return m->regs[reg] | (control & INTERRUPT_LINE_ON ? NEXT_SOURCE_LINE : 0) |
               (control & INTERRUPT_FRAME_OFF ? 0 : NEXT_SOURCE_FRAME);
    default:
        return status;
    }
}
