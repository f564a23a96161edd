#include "engine/next/machine.h"

/* What NextReg $05 makes of a pad. */
typedef enum {
    MODE_SINCLAIR_2,
    MODE_KEMPSTON_1F,
    MODE_CURSOR,
    MODE_SINCLAIR_1,
    MODE_KEMPSTON_37,
    MODE_MD_1F,
    MODE_MD_37,
} PadMode;

enum {
    KEYS_PER_ROW = 5,
    ROW_MASK = (1 << KEYS_PER_ROW) - 1,
    KEMPSTON_BUTTONS = 0x3F,
    IO_MODE = 1 << 7, /* NextReg $0B: the sockets give only Kempston's buttons, and press no keys */
};

void next_machine_set_keys(NextMachine *machine, NextKeys keys)
{
    machine->input.keys = keys;
}

void next_machine_set_pad(NextMachine *machine, unsigned pad, NextPadButtons buttons)
{
    if (pad < NEXT_N_PADS)
        machine->input.pads[pad] = buttons;
}

static PadMode pad_mode(const NextMachine *m, unsigned pad)
{
    unsigned bits = m->regs[REG_PERIPHERAL1_05] << 2 * pad;
    return (bits >> 1 & 4) | (bits >> 6 & 3);
}

static NextKeys keys_pressed_by_pad(const NextMachine *m, unsigned pad)
{
    /* Right, left, down, up and fire. */
    static const NextKey layouts[][5] = {
        [MODE_SINCLAIR_2] = {NEXT_KEY_2, NEXT_KEY_1, NEXT_KEY_3, NEXT_KEY_4, NEXT_KEY_5},
        [MODE_CURSOR] = {NEXT_KEY_8, NEXT_KEY_5, NEXT_KEY_6, NEXT_KEY_7, NEXT_KEY_0},
        [MODE_SINCLAIR_1] = {NEXT_KEY_7, NEXT_KEY_6, NEXT_KEY_8, NEXT_KEY_9, NEXT_KEY_0},
    };
    PadMode mode = pad_mode(m, pad);
    NextKeys keys = 0;
    if (m->regs[REG_JOYSTICK_IO_0B] & IO_MODE || mode == MODE_KEMPSTON_1F ||
        mode >= NEXT_COUNT(layouts))
        return 0;
    for (unsigned button = 0; button < NEXT_COUNT(layouts[mode]); button++) {
        if (m->input.pads[pad] >> button & 1)
            keys |= NEXT_KEY_BIT(layouts[mode][button]);
    }
    return keys;
}

uint8_t next_input_keys(const NextMachine *m, uint8_t rows)
{
    NextKeys keys = m->input.keys | keys_pressed_by_pad(m, 0) | keys_pressed_by_pad(m, 1);
    uint8_t pressed = 0;
    for (unsigned row = 0; row < 8; row++) {
        if (!(rows >> row & 1))
            pressed |= keys >> KEYS_PER_ROW * row;
    }
    return ~pressed & ROW_MASK;
}

uint8_t next_input_pads(const NextMachine *m, bool is_port_37)
{
    bool is_assigned = false;
    uint8_t buttons = 0;
    for (unsigned pad = 0; pad < NEXT_N_PADS; pad++) {
        bool is_md = pad_mode(m, pad) == (is_port_37 ? MODE_MD_37 : MODE_MD_1F);
        if (is_md || pad_mode(m, pad) == (is_port_37 ? MODE_KEMPSTON_37 : MODE_KEMPSTON_1F)) {
            is_assigned = true;
            bool has_all = is_md && !(m->regs[REG_JOYSTICK_IO_0B] & IO_MODE);
            buttons |= m->input.pads[pad] & (has_all ? 0xFF : KEMPSTON_BUTTONS);
        }
    }
    return is_assigned ? buttons : 0xFF;
}
