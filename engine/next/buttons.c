#include "engine/next/machine.h"

enum {
    F3_ON = 1 << 5, /* NextReg $06 */
    F8_ON = 1 << 7,
};

static void book_next_press(NextMachine *m)
{
    int64_t first = NEXT_NEVER;
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++)
        first = MIN(first, m->buttons.due[button]);
    next_beam_book(m, NEXT_EVENT_BUTTON, first);
}

void next_buttons_power_on(NextMachine *m)
{
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++)
        m->buttons.due[button] = NEXT_NEVER;
}

static void act(NextMachine *m, NextButton button, int64_t cycle)
{
    uint8_t enables = m->regs[REG_PERIPHERAL2_06];
    if (button == NEXT_BUTTON_NMI)
        next_nmi_request(m, NEXT_NMI_MULTIFACE);
    else if (button == NEXT_BUTTON_F3 && enables & F3_ON)
        next_nextreg_write(m, REG_PERIPHERAL1_05, m->regs[REG_PERIPHERAL1_05] ^ PERIPHERAL1_60HZ,
                           cycle);
    else if (button == NEXT_BUTTON_F8 && enables & F8_ON)
        next_nextreg_write(m, REG_CPU_SPEED_07, m->regs[REG_CPU_SPEED_07] + 1, cycle);
}

void next_buttons_run(NextMachine *m, int64_t cycle)
{
    for (NextButton button = 0; button < NEXT_N_BUTTONS; button++) {
        if (m->buttons.due[button] <= cycle) {
            m->buttons.due[button] = NEXT_NEVER;
            act(m, button, cycle);
        }
    }
    book_next_press(m);
}

void next_machine_press(NextMachine *machine, NextButton button, uint32_t delay)
{
    machine->buttons.due[button] = machine->now + delay;
    book_next_press(machine);
}
