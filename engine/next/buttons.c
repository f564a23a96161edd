#include "engine/next/machine.h"

enum {
    MULTIFACE_BUTTON_ON = 1 << 3, /* NextReg $06 */
    DIVMMC_BUTTON_ON = 1 << 4,
    F3_ON = 1 << 5,
    F8_ON = 1 << 7,
    DIVMMC_PORTS_ON = 1 << 0, /* NextReg $83 */
    MULTIFACE_PORTS_ON = 1 << 1,
    AUTOMAP_AT_NMI = 3, /* NextReg $BB */
};

static void book_next_press(NextMachine *m)
{
    gint64 first = NEXT_NEVER;
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++)
        first = MIN(first, m->buttons.due[button]);
    next_beam_book(m, NEXT_EVENT_BUTTON, first);
}

void next_buttons_power_on(NextMachine *m)
{
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++)
        m->buttons.due[button] = NEXT_NEVER;
}

static void act(NextMachine *m, NextButton button, gint64 cycle)
{
    guint8 enables = m->regs[REG_PERIPHERAL2_06];
    if (button == NEXT_BUTTON_NMI)
        next_nmi_request(m, NEXT_NMI_MULTIFACE);
    else if (button == NEXT_BUTTON_F3 && enables & F3_ON)
        next_nextreg_write(m, REG_PERIPHERAL1_05, m->regs[REG_PERIPHERAL1_05] ^ PERIPHERAL1_60HZ,
                           cycle);
    else if (button == NEXT_BUTTON_F8 && enables & F8_ON)
        next_nextreg_write(m, REG_CPU_SPEED_07, m->regs[REG_CPU_SPEED_07] + 1, cycle);
}

void next_buttons_run(NextMachine *m, gint64 cycle)
{
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++) {
        if (m->buttons.due[button] <= cycle) {
            m->buttons.due[button] = NEXT_NEVER;
            act(m, button, cycle);
        }
    }
    book_next_press(m);
}

void next_machine_press(NextMachine *machine, NextButton button, guint32 delay)
{
    machine->buttons.due[button] = machine->now + delay;
    book_next_press(machine);
}

void next_nmi_request(NextMachine *m, NextNmiSource source)
{
    guint8 enable = source == NEXT_NMI_MULTIFACE ? MULTIFACE_BUTTON_ON : DIVMMC_BUTTON_ON;
    if (m->buttons.nmi || m->reset.is_done || !(m->regs[REG_PERIPHERAL2_06] & enable))
        return;
    m->buttons.nmi = source;
    m->deadline = 0;
}

gboolean next_nmi_acknowledge(NextMachine *m)
{
    NextNmiSource source = m->buttons.nmi;
    guint8 ports = m->regs[REG_PORTS_82 + 1];
    next_dma_ask_again(m, m->now);
    m->buttons.nmi = 0;
    if (source == NEXT_NMI_MULTIFACE)
        return ports & MULTIFACE_PORTS_ON;
    return ports & DIVMMC_PORTS_ON && m->regs[REG_PERIPHERAL5_0A] & AUTOMAP_ON &&
           m->regs[REG_DIVMMC_ENTRIES_BB] & AUTOMAP_AT_NMI;
}
