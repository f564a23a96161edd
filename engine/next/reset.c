#include "engine/next/machine.h"

enum {
    SOFT_RESET = 1 << 0, /* NextReg $02 */
    HARD_RESET = 1 << 1,
    NMI_SOURCES = NEXT_NMI_DIVMMC | NEXT_NMI_MULTIFACE,
    BUS_RESET = 1 << 7,
    RESET_ENABLES_PORTS = 1 << 7, /* NextReg $85; in $89 the same bit keeps them */
};

void next_reset_write(NextMachine *m, uint8_t value)
{
    uint8_t *stored = &m->regs[REG_RESET_02];
    *stored = (*stored & SOFT_RESET) | (value & (BUS_RESET | NMI_SOURCES));
    if (value & NEXT_NMI_MULTIFACE)
        next_nmi_request(m, NEXT_NMI_MULTIFACE);
    if (value & NEXT_NMI_DIVMMC)
        next_nmi_request(m, NEXT_NMI_DIVMMC);
    if (value & (SOFT_RESET | HARD_RESET)) {
        m->reset = (NextResetState){value & HARD_RESET ? NEXT_RESET_HARD : NEXT_RESET_SOFT, false};
        m->deadline = 0;
    }
}

/* The bits of a register that a soft reset leaves alone. */
static uint8_t surviving_bits(const NextMachine *m, unsigned reg)
{
    static const uint8_t bits[NEXT_N_REGS] = {
        [0x02] = 0x80, [0x05] = 0xFF, [0x06] = 0x5F, [0x08] = 0x3F, [0x09] = 0xEF, [0x0A] = 0xFF,
        [0x7F] = 0xFF, [0x80] = 0x0F, [0x81] = 0xFF, [0x8A] = 0xFF, [0x8C] = 0x0F, [0x8F] = 0xFF,
    };
    if (reg >= 0x82 && reg <= 0x85)
        return m->regs[0x85] & RESET_ENABLES_PORTS ? 0 : 0xFF;
    if (reg >= 0x86 && reg <= 0x89)
        return m->regs[0x89] & RESET_ENABLES_PORTS ? 0xFF : reg == 0x89 ? RESET_ENABLES_PORTS : 0;
    return bits[reg];
}

static void reset_registers(NextMachine *m)
{
    uint8_t after[NEXT_N_REGS];
    next_nextreg_initial_values(after);
    for (unsigned reg = 0; m->reset.kind == NEXT_RESET_SOFT && reg < NEXT_N_REGS; reg++)
        after[reg] ^= (after[reg] ^ m->regs[reg]) & surviving_bits(m, reg);
    /* These two keep in their low halves what their high halves become. */
    after[0x80] |= after[0x80] << 4;
    after[0x8C] |= after[0x8C] << 4;
    /* The display stays in step: after a hard reset the firmware chooses the same one again. */
    after[REG_MACHINE_03] = m->regs[REG_MACHINE_03];
    after[REG_VIDEO_TIMING_11] = m->regs[REG_VIDEO_TIMING_11];
    after[REG_PERIPHERAL1_05] |= m->regs[REG_PERIPHERAL1_05] & PERIPHERAL1_60HZ;
    for (unsigned reg = 0; reg < NEXT_N_REGS; reg++)
        next_video_store(m, reg, after[reg], m->now);
}

void next_reset_carry_out(NextMachine *m)
{
    m->reset.is_done = true;
    next_sound_run(m, m->now);
    next_sprites_paint(m, m->now);
    next_sound_power_on(m);
    next_dma_power_on(m);
    next_copper_power_on(m);
    m->interrupts = (NextInterrupts){0};
    m->nmi = (NextNmi){0};
    reset_registers(m);
    next_memory_power_on(m);
    m->cpu.registers = (NextRegisters){.is_halted = true};
    m->cpu.n_steps_done = 0;
}

NextReset next_machine_last_reset(const NextMachine *machine)
{
    return machine->reset.kind;
}
