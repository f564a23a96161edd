#include "engine/next/machine.h"

enum {
    REQUEST_CYCLES = 2,
    TIMING_LOCKED = 1 << 3, /* NextReg $03 */
};

typedef struct {
    uint8_t initial;
    uint8_t writable; /* the bits that a write stores */
} Register;

/* Registers not listed read 0, unless next_nextreg_read() works them out. */
static const Register registers[256] = {
    [0x00] = {10, 0x00},   [0x01] = {0x32, 0x00}, [0x02] = {0x01, 0x00}, [0x03] = {0x03, 0x00},
    [0x05] = {0x41, 0xFF}, [0x06] = {0xA0, 0xFB}, [0x07] = {0x00, 0x03}, [0x08] = {0x10, 0x7F},
    [0x09] = {0x00, 0xF7}, [0x0A] = {0x11, 0x1B}, [0x0B] = {0x01, 0xB1}, [0x0E] = {0x01, 0x00},
    [0x10] = {0x04, 0x00}, [0x12] = {0x08, 0x7F}, [0x13] = {0x0B, 0x7F}, [0x14] = {0xE3, 0xFF},
    [0x15] = {0x00, 0xFF}, [0x16] = {0x00, 0xFF}, [0x17] = {0x00, 0xFF}, [0x22] = {0x00, 0x07},
    [0x23] = {0x00, 0xFF}, [0x26] = {0x00, 0xFF}, [0x27] = {0x00, 0xFF}, [0x2C] = {0x80, 0x00},
    [0x2E] = {0x80, 0x00}, [0x2F] = {0x00, 0x03}, [0x30] = {0x00, 0xFF}, [0x31] = {0x00, 0xFF},
    [0x32] = {0x00, 0xFF}, [0x33] = {0x00, 0xFF}, [0x40] = {0x00, 0xFF}, [0x42] = {0x07, 0xFF},
    [0x43] = {0x00, 0xFF}, [0x4A] = {0xE3, 0xFF}, [0x4B] = {0xE3, 0xFF}, [0x4C] = {0x0F, 0x0F},
    [0x50] = {0xFF, 0xFF}, [0x51] = {0xFF, 0xFF}, [0x52] = {0x0A, 0xFF}, [0x53] = {0x0B, 0xFF},
    [0x54] = {0x04, 0xFF}, [0x55] = {0x05, 0xFF}, [0x56] = {0x00, 0xFF}, [0x57] = {0x01, 0xFF},
    [0x64] = {0x00, 0xFF}, [0x68] = {0x00, 0xFD}, [0x69] = {0x00, 0xBF}, [0x6A] = {0x00, 0x3F},
    [0x6B] = {0x00, 0xFF}, [0x6C] = {0x00, 0xFF}, [0x6E] = {0x2C, 0xBF}, [0x6F] = {0x0C, 0xBF},
    [0x70] = {0x00, 0x3F}, [0x71] = {0x00, 0x01}, [0x7F] = {0xFF, 0xFF}, [0x80] = {0x00, 0xFF},
    [0x81] = {0x00, 0x70}, [0x82] = {0xFF, 0xFF}, [0x83] = {0xFF, 0xFF}, [0x84] = {0xFF, 0xFF},
    [0x85] = {0x8F, 0x8F}, [0x86] = {0xFF, 0xFF}, [0x87] = {0xFF, 0xFF}, [0x88] = {0xFF, 0xFF},
    [0x89] = {0x8F, 0x8F}, [0x8A] = {0x00, 0x3F}, [0x8C] = {0x00, 0xFF}, [0x8F] = {0x00, 0x03},
    [0x90] = {0x00, 0xFC}, [0x91] = {0x00, 0xFF}, [0x92] = {0x00, 0xFF}, [0x93] = {0x00, 0x0F},
    [0xA0] = {0x00, 0x39}, [0xA2] = {0x02, 0xDD}, [0xA8] = {0x00, 0x01}, [0xB8] = {0x83, 0xFF},
    [0xB9] = {0x01, 0xFF}, [0xBA] = {0x00, 0xFF}, [0xBB] = {0xCD, 0xFF}, [0xC2] = {0x00, 0xFF},
    [0xC3] = {0x00, 0xFF}, [0xC4] = {0x80, 0x00}, [0xC5] = {0x00, 0x0F}, [0xC6] = {0x00, 0x77},
    [0xCD] = {0x00, 0xFF}, [0xCE] = {0x00, 0x77}, [0xD8] = {0x00, 0x01}, [0xD9] = {0x00, 0xFF},
};

void next_nextreg_initial_values(uint8_t regs[NEXT_N_REGS])
{
    static const uint8_t windows[] = {0, 255, 0, 191, 0, 255, 0, 191,
                                      0, 255, 0, 191, 0, 159, 0, 255};
    for (unsigned reg = 0; reg < NEXT_COUNT(registers); reg++)
        regs[reg] = registers[reg].initial;
    memcpy(&regs[REG_LAYER2_WINDOW], windows, sizeof windows);
}

static void store(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    uint8_t writable = registers[reg].writable;
    next_video_store(m, reg, (m->regs[reg] & ~writable) | (value & writable), cycle);
}

/* Where a clip register's next byte goes. NextReg $1C holds the four turns, two bits each. */
static unsigned window_byte(const NextMachine *m, uint8_t reg)
{
    unsigned window = reg - REG_LAYER2_CLIP_18;
    return REG_LAYER2_WINDOW + 4 * window + (m->regs[REG_CLIP_INDEX_1C] >> 2 * window & 3);
}

static void write_window(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    unsigned shift = 2 * (reg - REG_LAYER2_CLIP_18);
    uint8_t *turns = &m->regs[REG_CLIP_INDEX_1C];
    next_video_store(m, window_byte(m, reg), value, cycle);
    *turns = (*turns & ~(3 << shift)) | ((*turns + (1 << shift)) & 3 << shift);
}

static void rewind_windows(NextMachine *m, uint8_t value)
{
    for (unsigned window = 0; window < 4; window++) {
        if (value >> window & 1)
            m->regs[REG_CLIP_INDEX_1C] &= ~(3 << 2 * window);
    }
}

static void write_machine(NextMachine *m, uint8_t value)
{
    static const uint8_t displays[] = {
        NEXT_DISPLAY_48,       NEXT_DISPLAY_48,    NEXT_DISPLAY_128,   NEXT_DISPLAY_PLUS3,
        NEXT_DISPLAY_PENTAGON, NEXT_DISPLAY_PLUS3, NEXT_DISPLAY_PLUS3, NEXT_DISPLAY_PLUS3};
    uint8_t *machine = &m->regs[REG_MACHINE_03];
    if (value & 0x80 && !((*machine | value) & TIMING_LOCKED))
        *machine = (*machine & 0x0F) | displays[value >> 4 & 7] << 4;
    *machine ^= value & TIMING_LOCKED;
    m->memory.has_boot_rom = false;
    next_memory_remap(m);
    if ((value & 7) == 7)
        next_warn(m, NEXT_WARNING_CONFIG_MODE);
}

/* Pentagon timing has no 60 Hz form. */
static void limit_frame_rate(NextMachine *m)
{
    if (m->regs[REG_MACHINE_03] >> 4 == NEXT_DISPLAY_PENTAGON)
        m->regs[REG_PERIPHERAL1_05] &= ~PERIPHERAL1_60HZ;
}

static void write_display(NextMachine *m, uint8_t value, int64_t cycle)
{
    uint8_t *paging = &m->memory.paging_7ffd;
    store(m, REG_DISPLAY_69, value, cycle);
    next_video_before_memory_write(m, NEXT_WATCH_ULA_AND_TILES, cycle);
    *paging = (*paging & ~PAGING_SHADOW_SCREEN) | (value & 0x40 ? PAGING_SHADOW_SCREEN : 0);
    if (value & 0x40)
        next_memory_remap(m);
}

static void write_peripheral(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    next_sound_run(m, cycle);
    store(m, reg, value, cycle);
    next_sound_apply_settings(m);
    if (reg == REG_PERIPHERAL3_08 && value & 0x80)
        m->memory.paging_7ffd &= ~PAGING_LOCKED;
}

/* The first of the registers that work as this one does. */
static uint8_t first_of_kind(uint8_t reg)
{
    if (reg >= REG_MMU_50 && reg < REG_MMU_50 + NEXT_N_SLOTS)
        return REG_MMU_50;
    if (reg >= REG_LAYER2_CLIP_18 && reg <= REG_TILE_CLIP_1B)
        return REG_LAYER2_CLIP_18;
    if ((reg >= REG_SPRITE_SELECT_34 && reg < REG_SPRITE_ATTRIBUTE_35 + NEXT_SPRITE_BYTES) ||
        (reg >= REG_SPRITE_ATTRIBUTE_75 && reg < REG_SPRITE_ATTRIBUTE_75 + NEXT_SPRITE_BYTES))
        return REG_SPRITE_SELECT_34;
    return reg >= REG_COPPER_BYTE_60 && reg <= REG_COPPER_WORD_63 ? REG_COPPER_BYTE_60 : reg;
}

void next_nextreg_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    next_warn_of_nextreg(m, reg, value);
    switch (first_of_kind(reg)) {
    case REG_RESET_02:
        next_reset_write(m, value);
        break;
    case REG_MACHINE_03:
        write_machine(m, value);
        limit_frame_rate(m);
        break;
    case REG_PERIPHERAL1_05:
        store(m, reg, value, cycle);
        limit_frame_rate(m);
        break;
    case REG_PERIPHERAL2_06:
    case REG_PERIPHERAL3_08:
    case REG_PERIPHERAL4_09:
        write_peripheral(m, reg, value, cycle);
        break;
    case REG_CPU_SPEED_07:
    case REG_INTERRUPT_22:
    case REG_INTERRUPT_LINE_23:
        store(m, reg, value, cycle);
        m->deadline = 0;
        break;
    case REG_LAYER2_Y_17: {
        bool was_wide = next_layer2_reads_fourth_bank(m);
        store(m, reg, value, cycle);
        if (was_wide != next_layer2_reads_fourth_bank(m))
            next_memory_remap(m);
        break;
    }
    case REG_LAYER2_BANK_12:
    case REG_LAYER2_SHADOW_13:
    case REG_TILE_MAP_6E:
    case REG_TILE_PATTERNS_6F:
        store(m, reg, value, cycle);
        next_memory_remap(m);
        break;
    case REG_MMU_50:
        next_memory_set_page(m, reg - REG_MMU_50, value);
        break;
    case REG_LAYER2_CLIP_18:
        write_window(m, reg, value, cycle);
        break;
    case REG_CLIP_INDEX_1C:
        rewind_windows(m, value);
        break;
    case REG_LAYERS_15:
    case REG_SPRITE_TRANSPARENT_4B:
        next_sprites_paint(m, cycle);
        store(m, reg, value, cycle);
        break;
    case REG_SPRITE_SELECT_34:
        next_sprites_write_nextreg(m, reg, value, cycle);
        break;
    case REG_PALETTE_INDEX_40:
    case REG_PALETTE_CONTROL_43:
        m->palette.is_second_byte = false;
        store(m, reg, value, cycle);
        break;
    case REG_PALETTE_8BIT_41:
    case REG_PALETTE_9BIT_44:
        next_palette_write(m, reg, value, cycle);
        break;
    case REG_COPPER_BYTE_60:
        next_copper_write(m, reg, value, cycle);
        break;
    case REG_DISPLAY_69:
        write_display(m, value, cycle);
        break;
    case REG_MAPPING_8E:
        next_memory_write_mapping(m, value);
        break;
    case REG_GENERATE_INTERRUPT_20:
    case REG_INTERRUPT_CONTROL_C0:
    case REG_INTERRUPT_ENABLE_C4:
    case REG_INTERRUPT_STATUS_C8:
    case REG_DMA_INTERRUPTS_CC:
        next_interrupts_write(m, reg, value, cycle);
        break;
    default:
        store(m, reg, value, cycle);
        break;
    }
}

void next_nextreg_request(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    cycle += REQUEST_CYCLES;
    next_machine_catch_up(m, cycle);
    if (m->copper.last_write == cycle)
        next_machine_catch_up(m, ++cycle);
    next_nextreg_write(m, reg, value, cycle);
    if (reg == REG_USER_7F && m->host.observer.mark)
        m->host.observer.mark(value, cycle, m->host.observer.user_data);
}

uint8_t next_nextreg_read(const NextMachine *m, uint8_t reg, int64_t cycle)
{
    uint8_t stored = m->regs[reg];
    switch (reg) {
    case REG_MACHINE_03:
        return m->palette.is_second_byte << 7 | stored;
    case REG_PERIPHERAL1_05: /* gives the frame rate in force, not the one asked for */
        return (stored & ~PERIPHERAL1_60HZ) |
               (next_timing_frame_rate(m->beam.timing) > 55 ? PERIPHERAL1_60HZ : 0);
    case REG_CPU_SPEED_07:
        return stored << 4 | stored;
    case REG_PERIPHERAL3_08:
        return (m->memory.paging_7ffd & PAGING_LOCKED ? 0 : 0x80) | stored;
    case REG_LAYER2_CLIP_18:
    case REG_SPRITE_CLIP_19:
    case REG_ULA_CLIP_1A:
    case REG_TILE_CLIP_1B:
        return m->regs[window_byte(m, reg)];
    case REG_LINE_HIGH_1E:
        return m->beam.counter >> 8;
    case REG_LINE_LOW_1F:
        return m->beam.counter;
    case REG_SPRITE_SELECT_34:
        return m->sprites.selected % NEXT_N_SPRITES;
    case REG_PALETTE_HELD_28:
    case REG_PALETTE_8BIT_41:
    case REG_PALETTE_9BIT_44:
        return next_palette_read(m, reg);
    case REG_COPPER_ADDRESS_61:
        return m->copper.upload_address;
    case REG_COPPER_CONTROL_62:
        return stored | m->copper.upload_address >> 8;
    case REG_DISPLAY_69:
        return stored | (m->memory.paging_7ffd & PAGING_SHADOW_SCREEN ? 0x40 : 0);
    case REG_MAPPING_8E:
        return next_memory_read_mapping(m);
    case REG_GENERATE_INTERRUPT_20:
    case REG_INTERRUPT_22:
    case REG_INTERRUPT_CONTROL_C0:
    case REG_INTERRUPT_ENABLE_C4:
    case REG_INTERRUPT_STATUS_C8:
        return next_interrupts_read(m, reg, cycle);
    default:
        return stored;
    }
}

uint8_t next_machine_nextreg(NextMachine *machine, uint8_t reg)
{
    return next_nextreg_read(machine, reg, machine->now);
}

void next_machine_set_nextreg(NextMachine *machine, uint8_t reg, uint8_t value)
{
    next_nextreg_write(machine, reg, value, machine->now);
}
