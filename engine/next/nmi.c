#include "engine/next/machine.h"

enum {
    MULTIFACE_BUTTON_ON = 1 << 3, /* NextReg $06 */
    DIVMMC_BUTTON_ON = 1 << 4,
    DIVMMC_PORTS_ON = 1 << 0, /* NextReg $83 */
    MULTIFACE_PORTS_ON = 1 << 1,
    AUTOMAP_AT_NMI = 3, /* NextReg $BB */
};

void next_nmi_request(NextMachine *m, NextNmiSource source)
{
    uint8_t enable = source == NEXT_NMI_MULTIFACE ? MULTIFACE_BUTTON_ON : DIVMMC_BUTTON_ON;
    if (m->nmi.source || m->reset.is_done || !(m->regs[REG_PERIPHERAL2_06] & enable))
        return;
    m->nmi.source = source;
    m->deadline = 0;
}

bool next_nmi_is_waiting(const NextMachine *m)
{
    return m->nmi.source && !m->nmi.has_rom;
}

static bool pages_in_a_rom(const NextMachine *m)
{
    uint8_t ports = m->regs[REG_PORTS_82 + 1];
    if (m->nmi.source == NEXT_NMI_MULTIFACE)
        return ports & MULTIFACE_PORTS_ON;
    return ports & DIVMMC_PORTS_ON && m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON &&
           m->regs[REG_DIVMMC_ENTRIES_BB] & AUTOMAP_AT_NMI;
}

static void finish(NextMachine *m)
{
    next_dma_ask_again(m, m->now);
    m->nmi.source = 0;
    m->nmi.has_rom = false;
}

void next_nmi_enter(NextMachine *m)
{
    m->nmi.has_rom = pages_in_a_rom(m);
    if (m->nmi.has_rom)
        next_memory_remap(m);
    else
        finish(m);
}

void next_nmi_leave(NextMachine *m)
{
    if (m->nmi.has_rom) {
        finish(m);
        next_memory_remap(m);
    }
}
