#include "engine/next/machine.h"

/* The bytes that may follow a register byte, in the order in which they come. */
typedef enum {
    A_START_LOW = 1 << 0,
    A_START_HIGH = 1 << 1,
    LENGTH_LOW = 1 << 2,
    LENGTH_HIGH = 1 << 3,
    A_TIMING = 1 << 4,
    B_TIMING = 1 << 5,
    PRESCALER = 1 << 6,
    B_START_LOW = 1 << 7,
    B_START_HIGH = 1 << 8,
    READ_MASK = 1 << 9,
    IGNORED = 1 << 10,
    IGNORED_TOO = 1 << 11,
    /* The core has no way out of waiting for the interrupt control byte of Zilog's DMA. */
    STUCK = 1 << 12,
} Parameter;

typedef enum {
    COMMAND_DISABLE = 0x83,
    COMMAND_ENABLE = 0x87,
    COMMAND_CLEAR_STATUS = 0x8B,
    COMMAND_START_READING = 0xA7,
    COMMAND_READ_MASK = 0xBB,
    COMMAND_READ_STATUS = 0xBF,
    COMMAND_RESET = 0xC3,
    COMMAND_RESET_A_TIMING = 0xC7,
    COMMAND_RESET_B_TIMING = 0xCB,
    COMMAND_LOAD = 0xCF,
    COMMAND_CONTINUE = 0xD3,
} Command;

enum {
    DEFAULT_TICKS = 3,
    N_READ_REGISTERS = 7,
    PRESCALER_CYCLES = 32,
    /* Ticks from deciding to ask for the bus, or to give it up, until the CPU can act on that. */
    HANDOVER_TICKS = 3,
};

static int64_t ticks(const NextMachine *m, unsigned count)
{
    return (int64_t)count << m->cpu.clock_shift;
}

static void reset(NextDma *dma)
{
    dma->state = NEXT_DMA_IDLE;
    dma->has_ended = dma->has_moved = dma->restarts = false;
    dma->a.ticks = dma->b.ticks = DEFAULT_TICKS;
    dma->prescaler = 0;
}

void next_dma_power_on(NextMachine *m)
{
    NextDma *dma = &m->dma;
    reset(dma);
    dma->holds_bus = false;
    dma->parameters = 0;
    dma->read_mask = (1 << N_READ_REGISTERS) - 1;
}

/* Programming */

static void restart_count(NextDma *dma)
{
    dma->count = dma->is_zilog ? UINT16_MAX : 0;
}

static void load(NextDma *dma)
{
    dma->source = dma->a_to_b ? dma->a.start : dma->b.start;
    dma->target = dma->a_to_b ? dma->b.start : dma->a.start;
    restart_count(dma);
}

static void request_bus(NextMachine *m, int64_t cycle)
{
    m->dma.state = NEXT_DMA_REQUESTING;
    m->dma.due = cycle + ticks(m, HANDOVER_TICKS);
    m->deadline = 0;
}

/* The first register from `index` on, in a circle, that the read mask allows; else the status. */
static unsigned next_readable(const NextDma *dma, unsigned index)
{
    for (unsigned i = index; i < index + N_READ_REGISTERS; i++) {
        if (dma->read_mask >> i % N_READ_REGISTERS & 1)
            return i % N_READ_REGISTERS;
    }
    return 0;
}

static void run_command(NextMachine *m, uint8_t command, int64_t cycle)
{
    NextDma *dma = &m->dma;
    switch (command) {
    case COMMAND_RESET:
        reset(dma);
        break;
    case COMMAND_RESET_A_TIMING:
        dma->a.ticks = DEFAULT_TICKS;
        break;
    case COMMAND_RESET_B_TIMING:
        dma->b.ticks = DEFAULT_TICKS;
        break;
    case COMMAND_LOAD:
        dma->has_ended = false;
        load(dma);
        break;
    case COMMAND_CONTINUE:
        dma->has_ended = false;
        restart_count(dma);
        break;
    case COMMAND_READ_STATUS:
        dma->read_index = 0;
        break;
    case COMMAND_CLEAR_STATUS:
        dma->has_ended = dma->has_moved = false;
        break;
    case COMMAND_START_READING:
        dma->read_index = next_readable(dma, 0);
        break;
    case COMMAND_ENABLE:
        request_bus(m, cycle);
        break;
    case COMMAND_DISABLE:
        dma->state = NEXT_DMA_IDLE;
        dma->has_moved = false;
        break;
    case COMMAND_READ_MASK:
        dma->parameters = READ_MASK;
        break;
    default:
        break;
    }
}

static void configure_port(NextDma *dma, uint8_t value)
{
    static const int steps[] = {-1, 1, 0, 0};
    bool is_a = value & 4;
    NextDmaPort *port = is_a ? &dma->a : &dma->b;
    port->is_io = (value & 8) != 0;
    port->step = steps[value >> 4 & 3];
    if (value & 0x40)
        dma->parameters = is_a ? A_TIMING : B_TIMING;
}

static void write_register(NextMachine *m, uint8_t value, int64_t cycle)
{
    NextDma *dma = &m->dma;
    if (!(value & 0x80) && value & 3) { /* WR0 */
        dma->a_to_b = (value & 4) != 0;
        dma->parameters = value >> 3 & 15;
    } else if (!(value & 0x80)) { /* WR1 and WR2 */
        configure_port(dma, value);
    } else if ((value & 3) == 0) { /* WR3 */
        dma->parameters = (value >> 3 & 3) * IGNORED;
        if (value & 0x40)
            request_bus(m, cycle);
    } else if ((value & 3) == 1) { /* WR4 */
        dma->is_burst = (value >> 5 & 3) == 2;
        dma->parameters = (value & 0x1C) == 0x10 ? STUCK : (value >> 2 & 3) * B_START_LOW;
    } else if ((value & 3) == 3) { /* WR6 */
        run_command(m, value, cycle);
    } else if ((value & 0x44) == 0) { /* WR5 */
        dma->restarts = (value & 0x20) != 0;
    }
}

static void set_half(uint16_t *word, bool is_high, uint8_t value)
{
    *word = is_high ? (*word & 0x00FF) | value << 8 : (*word & 0xFF00) | value;
}

static void write_parameter(NextDma *dma, uint8_t value)
{
    static const unsigned timings[] = {4, 3, 2, 4};
    Parameter parameter = dma->parameters & -dma->parameters;
    dma->parameters &= ~parameter | STUCK;
    if (parameter & (A_START_LOW | A_START_HIGH)) {
        set_half(&dma->a.start, parameter == A_START_HIGH, value);
    } else if (parameter & (B_START_LOW | B_START_HIGH)) {
        set_half(&dma->b.start, parameter == B_START_HIGH, value);
    } else if (parameter & (LENGTH_LOW | LENGTH_HIGH)) {
        set_half(&dma->length, parameter == LENGTH_HIGH, value);
    } else if (parameter & (A_TIMING | B_TIMING)) {
        (parameter == A_TIMING ? &dma->a : &dma->b)->ticks = timings[value & 3];
        if (value & 0x20)
            dma->parameters = parameter == A_TIMING ? IGNORED : PRESCALER;
    } else if (parameter == PRESCALER) {
        dma->prescaler = value;
    } else if (parameter == READ_MASK) {
        dma->read_mask = value;
        dma->read_index = next_readable(dma, 0);
    }
}

void next_dma_write(NextMachine *m, uint8_t value, bool is_zilog, int64_t cycle)
{
    NextDma *dma = &m->dma;
    dma->is_zilog = is_zilog;
    if (dma->parameters)
        write_parameter(dma, value);
    else
        write_register(m, value, cycle + ticks(m, 1));
}

uint8_t next_dma_read(NextMachine *m, bool is_zilog)
{
    NextDma *dma = &m->dma;
    uint16_t a = dma->a_to_b ? dma->source : dma->target;
    uint16_t b = dma->a_to_b ? dma->target : dma->source;
    uint8_t status = (dma->has_ended ? 0x1A : 0x3A) | dma->has_moved;
    const uint8_t registers[N_READ_REGISTERS] = {status, dma->count, dma->count >> 8, a,
                                                 a >> 8, b,          b >> 8};
    unsigned index = dma->read_index;
    dma->is_zilog = is_zilog;
    dma->read_index = next_readable(dma, index + 1);
    return registers[index];
}

/* Transfers */

static void release_bus(NextMachine *m)
{
    m->now += ticks(m, HANDOVER_TICKS);
    m->dma.holds_bus = false;
    m->dma.released = m->now;
}

/* Decides, at `cycle`, whether there is more to copy; it takes a tick if the block has ended. */
static bool has_more(NextMachine *m, int64_t *cycle)
{
    NextDma *dma = &m->dma;
    if (dma->count < dma->length)
        return true;
    *cycle += ticks(m, 1);
    dma->has_ended = true;
    if (dma->restarts) {
        load(dma);
        return true;
    }
    dma->state = NEXT_DMA_IDLE;
    dma->has_moved = false;
    return false;
}

/* Goes on after a pause or the end of a block, with the bus in hand. */
static void carry_on(NextMachine *m)
{
    if (has_more(m, &m->now)) {
        m->now += ticks(m, 1);
        m->dma.state = NEXT_DMA_COPYING;
    } else {
        release_bus(m);
    }
}

void next_dma_ask_again(NextMachine *m, int64_t cycle)
{
    if (m->dma.state == NEXT_DMA_REQUESTING && next_interrupts_hold_dma(m))
        request_bus(m, cycle);
}

int64_t next_dma_due(const NextMachine *m)
{
    const NextDma *dma = &m->dma;
    if (dma->state == NEXT_DMA_IDLE || dma->holds_bus ||
        (dma->state == NEXT_DMA_REQUESTING && next_interrupts_hold_dma(m)))
        return NEXT_NEVER;
    /* Once it has the bus back, the CPU makes at least one machine cycle. */
    return MAX(dma->due, dma->released + 1);
}

void next_dma_poll(NextMachine *m)
{
    NextDma *dma = &m->dma;
    if (dma->state == NEXT_DMA_PAUSING && m->now >= next_dma_due(m)) {
        int64_t cycle = dma->due;
        if (has_more(m, &cycle))
            request_bus(m, cycle);
    }
    if (dma->state != NEXT_DMA_REQUESTING || m->now < next_dma_due(m))
        return;
    dma->state = NEXT_DMA_COPYING;
    dma->holds_bus = true;
    m->now += ticks(m, 1);
    m->dma_cycles += ticks(m, 1);
}

static const NextDmaPort *source_port(const NextDma *dma)
{
    return dma->a_to_b ? &dma->a : &dma->b;
}

static const NextDmaPort *target_port(const NextDma *dma)
{
    return dma->a_to_b ? &dma->b : &dma->a;
}

/* Longer reads have time to spare for the memory's wait state. */
static unsigned read_cycles(const NextMachine *m)
{
    const NextDmaPort *from = source_port(&m->dma);
    bool can_wait = !from->is_io && from->ticks == 2;
    return ticks(m, from->ticks) + (can_wait ? m->map.wait[m->dma.source >> NEXT_SLOT_SHIFT] : 0);
}

static void advance(NextDma *dma, unsigned count)
{
    dma->source += source_port(dma)->step * (int)count;
    dma->target += target_port(dma)->step * (int)count;
    dma->count += count;
    dma->has_moved = true;
}

static void copy_byte(NextMachine *m)
{
    NextDma *dma = &m->dma;
    const NextDmaPort *to = target_port(dma);
    uint8_t value = source_port(dma)->is_io ? next_ports_read(m, dma->source, m->now)
                                            : next_memory_read(m, dma->source);
    m->now += read_cycles(m);
    if (to->is_io)
        next_ports_write(m, dma->target, value, m->now);
    else
        next_memory_write(m, dma->target, value, m->now + ticks(m, 1));
    m->now += ticks(m, to->ticks);
    advance(dma, 1);
}

static unsigned bytes_left_in_page(uint16_t address, int step)
{
    unsigned offset = address & NEXT_PAGE_MASK;
    return step < 0 ? offset + 1 : NEXT_PAGE_SIZE - (step ? offset : 0);
}

/* How many bytes from memory can go in one piece, before anything else could notice. */
static unsigned block_length(const NextMachine *m, unsigned byte_cycles)
{
    const NextDma *dma = &m->dma;
    if (source_port(dma)->is_io || !m->map.read[dma->source >> NEXT_SLOT_SHIFT] || dma->prescaler ||
        dma->count >= dma->length || m->deadline <= m->now || next_interrupts_hold_dma(m))
        return 0;
    /* A write to a NextReg lands as its byte's time ends, which must be before the deadline. */
    unsigned count = (unsigned)(m->deadline - 1 - m->now) / byte_cycles;
    count = MIN(count, (unsigned)dma->length - dma->count);
    return MIN(count, bytes_left_in_page(dma->source, source_port(dma)->step));
}

/* Returns how many of the bytes it copied. */
static unsigned copy_to_memory(NextMachine *m, const uint8_t *source, unsigned count)
{
    const NextDma *dma = &m->dma;
    unsigned slot = dma->target >> NEXT_SLOT_SHIFT;
    ptrdiff_t down = source_port(dma)->step, up = target_port(dma)->step;
    uint8_t *target = m->map.write[slot] + (dma->target & NEXT_PAGE_MASK);
    if (m->map.watchers[slot] && m->video.is_drawing)
        return 0;
    count = MIN(count, bytes_left_in_page(dma->target, up));
    /* Within a page the copy may overlap itself, which programs use to fill memory. */
    if (down == 1 && up == 1 && m->map.write[slot] != m->map.read[dma->source >> NEXT_SLOT_SHIFT]) {
        memcpy(target, source, count);
    } else {
        for (ptrdiff_t i = 0; i < (ptrdiff_t)count; i++)
            target[i * up] = source[i * down];
    }
    return count;
}

/* Returns whether any bytes could go in one piece. */
static bool copy_block(NextMachine *m)
{
    NextDma *dma = &m->dma;
    const NextDmaPort *to = target_port(dma);
    unsigned reading = read_cycles(m), byte_cycles = reading + ticks(m, to->ticks);
    unsigned count = block_length(m, byte_cycles);
    if (count == 0)
        return false;
    const uint8_t *source =
        m->map.read[dma->source >> NEXT_SLOT_SHIFT] + (dma->source & NEXT_PAGE_MASK);
    if (!to->is_io)
        count = copy_to_memory(m, source, count);
    else if (source_port(dma)->step == 1 && to->step == 0)
        count = next_ports_upload(m, dma->target, source, count, m->now + reading, byte_cycles);
    else
        count = 0;
    if (count == 0)
        return false;
    m->now += count * byte_cycles;
    advance(dma, count);
    return true;
}

static void copy(NextMachine *m)
{
    NextDma *dma = &m->dma;
    /* The prescaler's timer starts a tick into each byte, and is looked at a tick before acting. */
    int64_t pause_end = m->now + ticks(m, 2) + dma->prescaler * PRESCALER_CYCLES;
    if (!copy_block(m))
        copy_byte(m);

    if (dma->prescaler && pause_end > m->now) {
        dma->state = NEXT_DMA_PAUSING;
        dma->due = pause_end;
        if (dma->is_burst && pause_end > m->now + ticks(m, 1))
            release_bus(m);
    } else if (dma->count >= dma->length) {
        carry_on(m);
    } else if (next_interrupts_hold_dma(m)) {
        request_bus(m, m->now);
        release_bus(m);
    }
}

void next_dma_run(NextMachine *m)
{
    NextDma *dma = &m->dma;
    int64_t start = m->now;
    do {
        if (dma->state == NEXT_DMA_COPYING)
            copy(m);
        else if (m->now < dma->due)
            m->now = CLAMP(m->deadline, m->now + 1, dma->due);
        else
            carry_on(m);
    } while (dma->holds_bus && m->now < m->deadline);
    m->dma_cycles += m->now - start;
}
