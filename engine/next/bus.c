#include "engine/next/machine.h"

enum {
    ACKNOWLEDGE_TICKS = 7,
};

static void spend(NextMachine *m, unsigned ticks)
{
    m->now += ticks << m->cpu.clock_shift;
}

static void spend_reading(NextMachine *m, uint16_t address, unsigned ticks)
{
    spend(m, ticks);
    m->now += m->map.wait[address >> NEXT_SLOT_SHIFT];
}

static uint8_t read_memory(NextMachine *m, uint16_t address)
{
    spend_reading(m, address, NEXT_MEMORY_TICKS);
    return next_memory_read(m, address);
}

static void write_memory(NextMachine *m, uint16_t address, uint8_t value)
{
    spend(m, 2);
    next_memory_write(m, address, value, m->now);
    spend(m, 1);
}

static uint8_t use_port(NextMachine *m, NextStep step, uint16_t port, uint8_t value)
{
    spend(m, 1);
    if (step == NEXT_STEP_IN)
        value = next_ports_read(m, port, m->now);
    else
        next_ports_write(m, port, value, m->now);
    spend(m, 3);
    return value;
}

static void push_for_nmi(NextMachine *m, bool is_high, uint16_t address, uint8_t value)
{
    m->regs[REG_NMI_RETURN_LOW_C2 + is_high] = value;
    m->nmi.returns_stackless = m->regs[REG_INTERRUPT_CONTROL_C0] & NMI_STACKLESS;
    if (m->nmi.returns_stackless)
        spend(m, NEXT_MEMORY_TICKS);
    else
        write_memory(m, address, value);
    if (!is_high)
        next_nmi_enter(m);
}

static uint8_t pop_for_retn(NextMachine *m, bool is_high, uint16_t address)
{
    if (!m->nmi.returns_stackless)
        return read_memory(m, address);
    m->nmi.returns_stackless = !is_high;
    spend(m, NEXT_MEMORY_TICKS);
    return m->regs[REG_NMI_RETURN_LOW_C2 + is_high];
}

uint8_t next_bus_step(NextMachine *m, NextStep step, uint16_t address, uint8_t value)
{
    switch (step) {
    case NEXT_STEP_FETCH:
        spend_reading(m, address, NEXT_FETCH_TICKS);
        return next_memory_fetch(m, address);
    case NEXT_STEP_OPERAND:
    case NEXT_STEP_READ:
        return read_memory(m, address);
    case NEXT_STEP_DUMMY_READ:
        spend_reading(m, address, NEXT_MEMORY_TICKS);
        break;
    case NEXT_STEP_WRITE:
        write_memory(m, address, value);
        break;
    case NEXT_STEP_IN:
    case NEXT_STEP_OUT:
        return use_port(m, step, address, value);
    case NEXT_STEP_IDLE:
    case NEXT_STEP_EXTEND:
        spend(m, value);
        break;
    case NEXT_STEP_ACKNOWLEDGE:
        spend(m, ACKNOWLEDGE_TICKS);
        return next_interrupts_acknowledge(m);
    case NEXT_STEP_NMI_PUSH_LOW:
    case NEXT_STEP_NMI_PUSH_HIGH:
        push_for_nmi(m, step == NEXT_STEP_NMI_PUSH_HIGH, address, value);
        break;
    case NEXT_STEP_RETN_POP_LOW:
    case NEXT_STEP_RETN_POP_HIGH:
        return pop_for_retn(m, step == NEXT_STEP_RETN_POP_HIGH, address);
    case NEXT_STEP_NEXTREG:
        next_nextreg_request(m, address, value, m->now);
        break;
    case NEXT_STEP_RETI:
        next_interrupts_reti(m);
        break;
    case NEXT_STEP_RETN:
        next_nmi_leave(m);
        break;
    }
    return 0;
}
