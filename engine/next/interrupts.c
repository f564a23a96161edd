#include "engine/next/machine.h"

enum {
    ALL_SOURCES = NEXT_SOURCE_FRAME | NEXT_SOURCE_LINE,
    CHAIN_ON = 1,           /* in NextReg $C0 */
    NMI_HOLDS_DMA = 1 << 7, /* in NextReg $CC */
    FRAME_VECTOR = 22,
    RETI_RELEASE_TICKS = 12, /* from the start of RETI until the DMA may ask for the bus */
    FLOATING_BUS = 0xFF,
};

static gboolean uses_chain(const NextMachine *m)
{
    return m->regs[REG_INTERRUPT_CONTROL_C0] & CHAIN_ON;
}

static void start_pulse(NextMachine *m, gint64 cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    gboolean is_long =
        m->beam.display == NEXT_DISPLAY_128 || m->beam.display == NEXT_DISPLAY_PENTAGON;
    if (cycle < interrupts->pulse_end)
        return;
    interrupts->pulse_start = cycle;
    interrupts->pulse_end = cycle + ((is_long ? 36 : 32) << m->cpu.clock_shift);
}

void next_interrupts_raise(NextMachine *m, NextSources sources, gint64 cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    interrupts->latched |= sources;
    if (uses_chain(m)) {
        if (!interrupts->requested)
            interrupts->request_start = cycle;
        interrupts->requested |= sources & ~interrupts->in_service;
    }
    /* Outside IM 2 the chain is silent, but the frame interrupt still pulses. */
    if (!uses_chain(m) || (sources & NEXT_SOURCE_FRAME && next_cpu_interrupt_mode(m) != 2))
        start_pulse(m, cycle);
    m->deadline = 0;
}

/* The request that the chain lets through, if any. */
static NextSources foremost_request(const NextMachine *m)
{
    const NextInterrupts *interrupts = &m->interrupts;
    if (!interrupts->requested || interrupts->in_service & NEXT_SOURCE_LINE ||
        next_cpu_interrupt_mode(m) != 2)
        return 0;
    return interrupts->requested & NEXT_SOURCE_LINE ? NEXT_SOURCE_LINE : NEXT_SOURCE_FRAME;
}

gboolean next_interrupts_pending(const NextMachine *m)
{
    return m->interrupts.requested || m->buttons.nmi ||
           m->now <= m->interrupts.pulse_end + (1 << m->cpu.clock_shift);
}

gboolean next_interrupts_asserted(const NextMachine *m)
{
    const NextInterrupts *interrupts = &m->interrupts;
    gint64 tick = 1 << m->cpu.clock_shift;
    gint64 sampled = m->now - tick;
    if (sampled > interrupts->pulse_start && sampled <= interrupts->pulse_end)
        return TRUE;
    /* The chain takes no new request during an opcode fetch, which costs it a short instruction. */
    gint64 last_chance =
        m->cpu.ended_in_fetch ? sampled - next_cpu_fetch_cycles(m) : sampled - 2 * tick;
    return foremost_request(m) && interrupts->request_start < last_chance;
}

void next_interrupts_acknowledge(NextMachine *m)
{
    NextInterrupts *interrupts = &m->interrupts;
    NextSources source = foremost_request(m);
    guint8 base = m->regs[REG_INTERRUPT_CONTROL_C0] & 0xE0;
    interrupts->requested &= ~source;
    interrupts->in_service |= source;
    interrupts->vector =
        !source ? FLOATING_BUS : base | (source == NEXT_SOURCE_FRAME) * FRAME_VECTOR;
}

void next_interrupts_reti(NextMachine *m)
{
    NextInterrupts *interrupts = &m->interrupts;
    if (!interrupts->in_service || next_cpu_interrupt_mode(m) != 2)
        return;
    next_dma_ask_again(m, m->now + (RETI_RELEASE_TICKS << m->cpu.clock_shift));
    interrupts->in_service &= interrupts->in_service & NEXT_SOURCE_LINE ? NEXT_SOURCE_FRAME : 0;
    m->deadline = 0;
}

gboolean next_interrupts_hold_dma(const NextMachine *m)
{
    guint active =
        m->interrupts.requested | m->interrupts.in_service | (m->buttons.nmi ? NMI_HOLDS_DMA : 0);
    return (active & m->regs[REG_DMA_INTERRUPTS_CC]) != 0;
}

void next_interrupts_write(NextMachine *m, guint8 reg, guint8 value, gint64 cycle)
{
    NextInterrupts *interrupts = &m->interrupts;
    guint8 *control = &m->regs[REG_INTERRUPT_22];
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

guint8 next_interrupts_read(const NextMachine *m, guint8 reg, gint64 cycle)
{
    const NextInterrupts *interrupts = &m->interrupts;
    NextSources status = interrupts->latched | interrupts->requested | interrupts->in_service;
    guint8 control = m->regs[REG_INTERRUPT_22];
    switch (reg) {
    case REG_GENERATE_INTERRUPT_20:
        return status << 6;
    case REG_INTERRUPT_22:
        return (cycle >= interrupts->pulse_start && cycle < interrupts->pulse_end) << 7 | control;
    case REG_INTERRUPT_CONTROL_C0:
        return m->regs[reg] | next_cpu_interrupt_mode(m) << 1;
    case REG_INTERRUPT_ENABLE_C4:
        return m->regs[reg] | (control & INTERRUPT_LINE_ON ? NEXT_SOURCE_LINE : 0) |
               (control & INTERRUPT_FRAME_OFF ? 0 : NEXT_SOURCE_FRAME);
    default:
        return status;
    }
}
