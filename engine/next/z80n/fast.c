/*
 * The CPU's fast form. While it runs, `m->now` is stale: `count` is the time in ticks from the
 * horizon, and so is negative until the deadline. `mark` is its value after the last opcode fetch.
 * `code` is the page that PC is in, until a slow step may have changed the map.
 */
#ifdef Z80N_SANITIZED
#define Z80N_INLINE
#else
#define Z80N_INLINE NEXT_ALWAYS_INLINE
#endif
#include "engine/next/z80n/opcodes.h"

enum {
    NO_CODE = 0x10000,
};

typedef struct {
    int count;
    uint8_t value;
} Outcome;

/* Puts the horizon at the first tick that is not before the deadline, and returns the count. */
static int aim_at_deadline(NextMachine *m)
{
    unsigned shift = m->cpu.clock_shift;
    int ticks = m->deadline > m->now ? (int)((m->deadline - m->now - 1) >> shift) + 1 : 0;
    m->cpu.horizon = m->now + (ticks << shift);
    return -ticks;
}

static void publish_time(NextMachine *m, int count)
{
    m->now = m->cpu.horizon + count * (1 << m->cpu.clock_shift);
}

static NEXT_NEVER_INLINE Outcome take_slow_step(NextMachine *m, int count, NextStep step,
                                                uint16_t address, uint8_t value)
{
    publish_time(m, count);
    value = next_bus_step(m, step, address, value);
    return (Outcome){aim_at_deadline(m), value};
}

static Z80N_INLINE void find_code(Z80n *z, size_t slot)
{
    /* Running address 0 may call for a warning. */
    bool is_watched = slot == 0 && z->m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON;
    z->code = z->m->map.read[slot];
    z->code_start = z->code && !is_watched ? slot << NEXT_SLOT_SHIFT : NO_CODE;
    z->code_wait = z->m->map.wait[slot];
}

/* With no picture to make, only the events from the deadline on can tell when a write came. */
static Z80N_INLINE bool must_catch_up(const Z80n *z)
{
    return z->m->host.rendering || z->count + NEXT_MEMORY_TICKS >= 0;
}

/* There are waits only at 28 MHz, where a cycle is a tick. */
static Z80N_INLINE uint8_t take_step(Z80n *z, NextStep step, uint16_t address, uint8_t value)
{
    const NextMap *map = &z->m->map;
    size_t slot = address >> NEXT_SLOT_SHIFT, offset = address & NEXT_PAGE_MASK;
    if (step == NEXT_STEP_FETCH && NEXT_RARELY(address - z->code_start >= NEXT_PAGE_SIZE))
        find_code(z, slot);
    if ((step == NEXT_STEP_FETCH || step == NEXT_STEP_OPERAND) &&
        !NEXT_RARELY(address - z->code_start >= NEXT_PAGE_SIZE)) {
        z->count += (step == NEXT_STEP_FETCH ? NEXT_FETCH_TICKS : NEXT_MEMORY_TICKS) + z->code_wait;
        z->mark = step == NEXT_STEP_FETCH ? z->count : z->mark;
        return z->code[address - z->code_start];
    }
    if (step == NEXT_STEP_READ && !NEXT_RARELY(!map->read[slot])) {
        z->count += NEXT_MEMORY_TICKS + map->wait[slot];
        return map->read[slot][offset];
    }
    if (step == NEXT_STEP_WRITE && !(NEXT_RARELY(map->watchers[slot]) && must_catch_up(z))) {
        z->count += NEXT_MEMORY_TICKS;
        return map->write[slot][offset] = value;
    }
    if (step == NEXT_STEP_DUMMY_READ || step == NEXT_STEP_IDLE || step == NEXT_STEP_EXTEND) {
        z->count += step == NEXT_STEP_DUMMY_READ ? NEXT_MEMORY_TICKS + map->wait[slot] : value;
        return 0;
    }
    Outcome outcome = take_slow_step(z->m, z->count, step, address, value);
    z->count = outcome.count;
    z->code_start = NO_CODE;
    z->mark = outcome.count - (step != NEXT_STEP_FETCH);
    return outcome.value;
}

static Z80N_INLINE void pause_after(Z80n *z)
{
    publish_time(z->m, z->count);
    z->m->cpu.horizon = z->m->now;
    z->mark -= z->count;
    z->count = 0;
}

void next_cpu_run_fast(NextMachine *m)
{
    NextRegisters *r = &m->cpu.registers;
    Z80n z = {.m = m,
              .r = r,
              .pc = r->pc,
              .r_count = r->r_count,
              .count = aim_at_deadline(m),
              .code_start = NO_CODE};
    do
        run_instruction(&z, fetch_opcode(&z));
    while (z.count < 0);
    publish_time(m, z.count);
    r->pc = z.pc;
    r->r_count = z.r_count;
    m->cpu.ended_in_fetch = z.mark == z.count;
}
