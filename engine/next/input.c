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

NextKeys next_keys_from_name(const char *name)
{
    static const char *const names[NEXT_N_KEYS] = {
        "caps", "z", "x",     "c", "v", "a", "s", "d",     "f",   "g", "q", "w", "e", "r",
        "t",    "1", "2",     "3", "4", "5", "0", "9",     "8",   "7", "6", "p", "o", "i",
        "u",    "y", "enter", "l", "k", "j", "h", "space", "sym", "m", "n", "b"};
    static const struct {
        const char *name;
        NextKey with_caps;
    } arrows[] = {
        {"left", NEXT_KEY_5}, {"down", NEXT_KEY_6}, {"up", NEXT_KEY_7}, {"right", NEXT_KEY_8}};

    for (guint key = 0; key < NEXT_N_KEYS; key++) {
        if (g_ascii_strcasecmp(name, names[key]) == 0)
            return NEXT_KEY_BIT(key);
    }
    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (g_ascii_strcasecmp(name, arrows[i].name) == 0)
            return NEXT_KEY_BIT(NEXT_KEY_CAPS) | NEXT_KEY_BIT(arrows[i].with_caps);
    }
    return 0;
}

void next_machine_set_keys(NextMachine *machine, NextKeys keys)
{
    machine->input.keys = keys;
}

void next_machine_set_pad(NextMachine *machine, guint pad, NextPadButtons buttons)
{
    g_return_if_fail(pad < NEXT_N_PADS);
    machine->input.pads[pad] = buttons;
}

static PadMode pad_mode(const NextMachine *m, guint pad)
{
    guint bits = m->regs[REG_PERIPHERAL1_05] << 2 * pad;
    return (bits >> 1 & 4) | (bits >> 6 & 3);
}

static NextKeys keys_pressed_by_pad(const NextMachine *m, guint pad)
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
        mode >= G_N_ELEMENTS(layouts))
        return 0;
    for (guint button = 0; button < G_N_ELEMENTS(layouts[mode]); button++) {
        if (m->input.pads[pad] >> button & 1)
            keys |= NEXT_KEY_BIT(layouts[mode][button]);
    }
    return keys;
}

guint8 next_input_keys(const NextMachine *m, guint8 rows)
{
    NextKeys keys = m->input.keys | keys_pressed_by_pad(m, 0) | keys_pressed_by_pad(m, 1);
    guint8 pressed = 0;
    for (guint row = 0; row < 8; row++) {
        if (!(rows >> row & 1))
            pressed |= keys >> KEYS_PER_ROW * row;
    }
    return ~pressed & ROW_MASK;
}

guint8 next_input_pads(const NextMachine *m, gboolean is_port_37)
{
    gboolean is_assigned = FALSE;
    guint8 buttons = 0;
    for (guint pad = 0; pad < NEXT_N_PADS; pad++) {
        gboolean is_md = pad_mode(m, pad) == (is_port_37 ? MODE_MD_37 : MODE_MD_1F);
        if (is_md || pad_mode(m, pad) == (is_port_37 ? MODE_KEMPSTON_37 : MODE_KEMPSTON_1F)) {
            is_assigned = TRUE;
            gboolean has_all = is_md && !(m->regs[REG_JOYSTICK_IO_0B] & IO_MODE);
            buttons |= m->input.pads[pad] & (has_all ? 0xFF : KEMPSTON_BUTTONS);
        }
    }
    return is_assigned ? buttons : 0xFF;
}
