#include "engine/next/machine.h"

_Static_assert(NEXT_N_WARNINGS <= 64, "each has a bit");

static const char *const subjects[NEXT_N_WARNINGS] = {
    [NEXT_WARNING_ROM_CALL] = "calls the ROM",
    [NEXT_WARNING_ROM_READ] = "reads the ROM",
    [NEXT_WARNING_BOOT_ROM] = "meets the boot ROM",
    [NEXT_WARNING_ALTERNATE_ROM] = "uses the alternate ROM",
    [NEXT_WARNING_AUTOMAP] = "runs address 0, where a board pages in the DivMMC",
    [NEXT_WARNING_DIVMMC] = "uses the DivMMC or the SD card's ports",
    [NEXT_WARNING_OTHER_ESXDOS] = "makes an esxDOS call",
    [NEXT_WARNING_FILE_HEADER] = "asks for a file's +3DOS header",
    [NEXT_WARNING_OPEN_FILE] = "asks for its file to be kept open",
    [NEXT_WARNING_NEWER_CORE] = "asks for a core newer than 3.02.01",
    [NEXT_WARNING_MISSING_BANK] = "has banks in a second megabyte",
    [NEXT_WARNING_WIDE_LAYER2] = "uses Layer 2 at 320x256 or 640x256",
    [NEXT_WARNING_LORES] = "uses the LoRes layer",
    [NEXT_WARNING_HIRES] = "uses the Timex HiRes mode",
    [NEXT_WARNING_HICOLOUR] = "uses the Timex HiColour mode",
    [NEXT_WARNING_SECOND_SCREEN] = "uses the second Timex screen",
    [NEXT_WARNING_ULAPLUS] = "uses ULA+",
    [NEXT_WARNING_HALF_PIXEL] = "scrolls the ULA by half a pixel",
    [NEXT_WARNING_80_COLUMNS] = "uses the tilemap with 80 columns",
    [NEXT_WARNING_CONTENTION] = "runs at 3.5 MHz with memory contention",
    [NEXT_WARNING_FLOATING_BUS] = "reads the floating bus",
    [NEXT_WARNING_PENTAGON_PAGING] = "uses Pentagon memory paging",
    [NEXT_WARNING_CONFIG_MODE] = "enters configuration mode",
    [NEXT_WARNING_IO_TRAPS] = "traps the disk ports",
    [NEXT_WARNING_CTC] = "uses the CTC",
    [NEXT_WARNING_DAC] = "plays samples through a DAC",
    [NEXT_WARNING_UART] = "uses a UART",
    [NEXT_WARNING_I2C] = "uses the I2C bus",
    [NEXT_WARNING_MOUSE] = "reads the mouse",
    [NEXT_WARNING_KEYMAP] = "changes the key map",
    [NEXT_WARNING_EXPANSION] = "uses the expansion bus or the Pi",
};

/* Two for each NextReg at most: the bits that turn the thing on. */
static const struct {
    uint8_t bits;
    uint8_t warning;
} nextreg_warnings[256][2] = {
    [0x15] = {{0x80, NEXT_WARNING_LORES}},
    [0x2B] = {{0xFF, NEXT_WARNING_KEYMAP}},
    [0x2C] = {{0x7F, NEXT_WARNING_DAC}},
    [0x2D] = {{0x7F, NEXT_WARNING_DAC}},
    [0x2E] = {{0x7F, NEXT_WARNING_DAC}},
    [0x68] = {{0x08, NEXT_WARNING_ULAPLUS}, {0x04, NEXT_WARNING_HALF_PIXEL}},
    [0x6B] = {{0x40, NEXT_WARNING_80_COLUMNS}},
    [0x70] = {{0x30, NEXT_WARNING_WIDE_LAYER2}},
    [0x80] = {{0x80, NEXT_WARNING_EXPANSION}},
    [0x8C] = {{0x80, NEXT_WARNING_ALTERNATE_ROM}},
    [0x8F] = {{0x03, NEXT_WARNING_PENTAGON_PAGING}},
    [0xA0] = {{0x39, NEXT_WARNING_EXPANSION}},
    [0xA2] = {{0xC0, NEXT_WARNING_EXPANSION}},
    [0xC5] = {{0xFF, NEXT_WARNING_CTC}},
    [0xC6] = {{0x77, NEXT_WARNING_UART}},
    [0xD8] = {{0x01, NEXT_WARNING_IO_TRAPS}},
};

static bool is_new(const NextMachine *m, NextWarning warning)
{
    return warning != NEXT_WARNING_NONE && !(m->warnings.given >> warning & 1);
}

static void add(NextMachine *m, NextWarning warning, const uint16_t *address)
{
    NextText *text = &m->warnings.texts[m->warnings.count++];
    m->warnings.given |= (uint64_t)1 << warning;
    next_text_add(text, "the program ");
    next_text_add(text, subjects[warning]);
    if (address) {
        next_text_add(text, " at $");
        next_text_add_number(text, *address, 16, 4);
    }
    next_text_add(text, ", which is not emulated");
}

void next_warn(NextMachine *m, NextWarning warning)
{
    if (is_new(m, warning))
        add(m, warning, NULL);
}

void next_warn_at(NextMachine *m, NextWarning warning, uint16_t address)
{
    if (is_new(m, warning))
        add(m, warning, &address);
}

void next_warn_of_nextreg(NextMachine *m, uint8_t reg, uint8_t value)
{
    if (reg == REG_DISPLAY_69 && value & 7)
        next_warn(m, value & 4   ? NEXT_WARNING_HIRES
                     : value & 2 ? NEXT_WARNING_HICOLOUR
                                 : NEXT_WARNING_SECOND_SCREEN);
    for (unsigned i = 0; i < NEXT_COUNT(nextreg_warnings[reg]); i++) {
        if (value & nextreg_warnings[reg][i].bits)
            next_warn(m, nextreg_warnings[reg][i].warning);
    }
}

static NextWarning warning_for_3b(uint8_t high)
{
    if (high == 0x10 || high == 0x11)
        return NEXT_WARNING_I2C;
    if (high >= 0x13 && high <= 0x16)
        return NEXT_WARNING_UART;
    if (high >= 0x18 && high <= 0x1F)
        return NEXT_WARNING_CTC;
    return high == 0xBF || high == 0xFF ? NEXT_WARNING_ULAPLUS : NEXT_WARNING_NONE;
}

static NextWarning warning_for_port(uint16_t port, bool is_write)
{
    switch (port & 0xFF) {
    case 0x3B:
        return warning_for_3b(port >> 8);
    case 0xE3:
    case 0xE7:
    case 0xEB:
        return NEXT_WARNING_DIVMMC;
    case 0xDF:
        return is_write ? NEXT_WARNING_DAC : NEXT_WARNING_MOUSE;
    case 0xF7:
        return is_write && port >> 12 == 0xE ? NEXT_WARNING_PENTAGON_PAGING : NEXT_WARNING_NONE;
    case 0x0F:
    case 0x1F:
    case 0x3F:
    case 0x4F:
    case 0x5F:
    case 0xB3:
    case 0xF1:
    case 0xF3:
    case 0xF9:
    case 0xFB:
        return is_write ? NEXT_WARNING_DAC : NEXT_WARNING_NONE;
    default:
        return NEXT_WARNING_NONE;
    }
}

void next_warn_of_port(NextMachine *m, uint16_t port, bool is_write)
{
    next_warn(m, warning_for_port(port, is_write));
}

unsigned next_machine_n_warnings(const NextMachine *machine)
{
    return machine->warnings.count;
}

const char *next_machine_warning(const NextMachine *machine, unsigned index)
{
    return index < machine->warnings.count ? machine->warnings.texts[index].chars : NULL;
}
