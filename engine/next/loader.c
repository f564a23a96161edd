/* Starts a program as a NEX loader would, setting only what both of the real loaders set. */
#include "engine/next/machine.h"

enum {
    LAYER2_SCREEN_BANK = 9,
    ULA_SCREEN_BANK = 5,
};

static void set(NextMachine *m, uint8_t reg, uint8_t value)
{
    next_nextreg_write(m, reg, value, 0);
}

static void start_palette(NextMachine *m, NextPaletteId palette)
{
    set(m, REG_PALETTE_CONTROL_43, palette << 4);
    set(m, REG_PALETTE_INDEX_40, 0);
}

/* Bright magenta has a touch of green, which keeps it from being the transparent colour. */
static uint8_t classic_colour(unsigned index)
{
    static const uint8_t colours[] = {0x00, 0x02, 0xA0, 0xA2, 0x14, 0x16, 0xB4, 0xB6,
                                      0x00, 0x03, 0xE0, 0xE7, 0x1C, 0x1F, 0xFC, 0xFF};
    return colours[index % NEXT_COUNT(colours)];
}

static void set_palettes(NextMachine *m, const NexProgram *program)
{
    /* The loader sets the first three. The OS sets all when it starts, but programs change them. */
    unsigned count = m->config.is_fresh ? NEXT_N_PALETTES : NEXT_PALETTE_SPRITES + 1;
    for (NextPaletteId palette = 0; palette < count; palette++) {
        bool is_ula = palette % NEXT_PALETTE_SECOND == NEXT_PALETTE_ULA;
        start_palette(m, palette);
        for (unsigned i = 0; i < 256; i++)
            set(m, REG_PALETTE_8BIT_41, is_ula ? classic_colour(i) : i);
    }
    start_palette(m, NEXT_PALETTE_SPRITES);
    if (program->palette && program->layer2_screen) {
        start_palette(m, NEXT_PALETTE_LAYER2);
        for (unsigned i = 0; i < NEX_PALETTE_SIZE; i++)
            set(m, REG_PALETTE_9BIT_44, program->palette[i]);
    }
}

static void set_registers(NextMachine *m, const NexProgram *program)
{
    set(m, REG_PERIPHERAL3_08, 0x5E); /* no contention; TurboSound */
    set(m, REG_LAYER2_BANK_12, LAYER2_SCREEN_BANK);
    set(m, REG_LAYER2_SHADOW_13, 12);
    set(m, REG_LAYERS_15, 1);
    set(m, REG_FALLBACK_4A, 0);
    set(m, REG_DISPLAY_69, program->layer2_screen ? DISPLAY_LAYER2_ON : 0);
    set(m, REG_MMU_50 + 6, 2 * program->entry_bank);
    set(m, REG_MMU_50 + 7, 2 * program->entry_bank + 1);
    m->video.border_colour = program->border & 7;
}

static void set_surroundings(NextMachine *m)
{
    if (m->config.loader == NEXT_LOADER_OS) {
        set(m, REG_PERIPHERAL2_06, 0xA8); /* F8, F3 and the NMI button */
        set(m, REG_INTERRUPT_CONTROL_C0, NMI_STACKLESS);
        return;
    }
    for (unsigned reg = REG_PORTS_82; reg < REG_PORTS_82 + 3; reg++)
        set(m, reg, 0);
    set(m, REG_PORTS_82 + 3, 0x80); /* a reset turns them on again */
    set(m, REG_PERIPHERAL5_0A, m->regs[REG_PERIPHERAL5_0A] & ~AUTOMAP_ON);
    m->memory.has_boot_rom = true;
    next_memory_remap(m);
}

static void copy_to_bank(NextMachine *m, unsigned bank, const uint8_t *bytes, size_t size)
{
    /* The real loaders do not look at what is fitted either. */
    if (bytes && 2 * bank >= next_machine_n_pages(m))
        next_warn(m, NEXT_WARNING_MISSING_BANK);
    else if (bytes)
        next_machine_write(m, 2 * bank, 0, bytes, size);
}

static void jump(NextMachine *m, const NexProgram *program)
{
    NextRegisters *registers = &m->cpu.registers;
    registers->pc = program->pc;
    registers->sp = program->sp;
    registers->i = 0x3F;
    registers->interrupt_mode = 1;
    registers->is_halted = program->pc == 0;
    /* The loaders get there by returning, which leaves the address below the stack. */
    next_memory_write(m, program->sp - 1, program->pc >> 8, 0);
    next_memory_write(m, program->sp - 2, program->pc & 0xFF, 0);
}

static void warn_of_header(NextMachine *m, const NexProgram *program)
{
    const NexCore *core = &program->least_core;
    unsigned version = m->regs[REG_CORE_VERSION_01];
    unsigned own = (version >> 4) << 16 | (version & 15) << 8 | m->regs[REG_CORE_SUBVERSION_0E];
    if ((unsigned)(core->major << 16 | core->minor << 8 | core->sub) > own)
        next_warn(m, NEXT_WARNING_NEWER_CORE);
    if (program->skipped_screens & NEX_SCREEN_LORES)
        next_warn(m, NEXT_WARNING_LORES);
    if (program->skipped_screens & NEX_SCREEN_HIRES)
        next_warn(m, NEXT_WARNING_HIRES);
    if (program->skipped_screens & NEX_SCREEN_HICOLOUR)
        next_warn(m, NEXT_WARNING_HICOLOUR);
    if (program->keeps_file_open)
        next_warn(m, NEXT_WARNING_OPEN_FILE);
}

void next_machine_load(NextMachine *machine, const NexProgram *program)
{
    next_machine_power_on(machine);
    set_palettes(machine, program);
    set_registers(machine, program);
    set_surroundings(machine);
    copy_to_bank(machine, LAYER2_SCREEN_BANK, program->layer2_screen, NEX_LAYER2_SCREEN_SIZE);
    copy_to_bank(machine, ULA_SCREEN_BANK, program->ula_screen, NEX_ULA_SCREEN_SIZE);
    for (unsigned bank = 0; bank < NEX_MAX_BANKS; bank++)
        copy_to_bank(machine, bank, program->banks[bank], NEX_BANK_SIZE);
    jump(machine, program);
    warn_of_header(machine, program);
}
