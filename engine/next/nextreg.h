/* The NextRegs. Each name ends in its number. */
#pragma once

#include "engine/next/next.h"

enum {
    REG_MACHINE_ID_00 = 0x00,
    REG_CORE_VERSION_01 = 0x01,
    REG_RESET_02 = 0x02,
    REG_MACHINE_03 = 0x03,
    REG_PERIPHERAL1_05 = 0x05,
    REG_PERIPHERAL2_06 = 0x06,
    REG_CPU_SPEED_07 = 0x07,
    REG_PERIPHERAL3_08 = 0x08,
    REG_PERIPHERAL4_09 = 0x09,
    REG_PERIPHERAL5_0A = 0x0A,
    REG_JOYSTICK_IO_0B = 0x0B,
    REG_CORE_SUBVERSION_0E = 0x0E,
    REG_VIDEO_TIMING_11 = 0x11,
    REG_LAYER2_BANK_12 = 0x12,
    REG_LAYER2_SHADOW_13 = 0x13,
    REG_TRANSPARENT_14 = 0x14,
    REG_LAYERS_15 = 0x15,
    REG_LAYER2_X_16 = 0x16,
    REG_LAYER2_Y_17 = 0x17,
    REG_LAYER2_CLIP_18 = 0x18,
    REG_SPRITE_CLIP_19 = 0x19,
    REG_ULA_CLIP_1A = 0x1A,
    REG_TILE_CLIP_1B = 0x1B,
    REG_CLIP_INDEX_1C = 0x1C,
    REG_LINE_HIGH_1E = 0x1E,
    REG_LINE_LOW_1F = 0x1F,
    REG_GENERATE_INTERRUPT_20 = 0x20,
    REG_INTERRUPT_22 = 0x22,
    REG_INTERRUPT_LINE_23 = 0x23,
    REG_ULA_X_26 = 0x26,
    REG_ULA_Y_27 = 0x27,
    REG_PALETTE_HELD_28 = 0x28,
    REG_TILE_X_HIGH_2F = 0x2F,
    REG_TILE_X_30 = 0x30,
    REG_TILE_Y_31 = 0x31,
    REG_SPRITE_SELECT_34 = 0x34,
    REG_SPRITE_ATTRIBUTE_35 = 0x35,
    REG_PALETTE_INDEX_40 = 0x40,
    REG_PALETTE_8BIT_41 = 0x41,
    REG_ULANEXT_FORMAT_42 = 0x42,
    REG_PALETTE_CONTROL_43 = 0x43,
    REG_PALETTE_9BIT_44 = 0x44,
    REG_FALLBACK_4A = 0x4A,
    REG_SPRITE_TRANSPARENT_4B = 0x4B,
    REG_TILE_TRANSPARENT_4C = 0x4C,
    REG_MMU_50 = 0x50,
    REG_COPPER_BYTE_60 = 0x60,
    REG_COPPER_ADDRESS_61 = 0x61,
    REG_COPPER_CONTROL_62 = 0x62,
    REG_COPPER_WORD_63 = 0x63,
    REG_LINE_OFFSET_64 = 0x64,
    REG_ULA_CONTROL_68 = 0x68,
    REG_DISPLAY_69 = 0x69,
    REG_TILE_CONTROL_6B = 0x6B,
    REG_TILE_ATTRIBUTE_6C = 0x6C,
    REG_TILE_MAP_6E = 0x6E,
    REG_TILE_PATTERNS_6F = 0x6F,
    REG_LAYER2_CONTROL_70 = 0x70,
    REG_SPRITE_ATTRIBUTE_75 = 0x75,
    REG_USER_7F = 0x7F,
    REG_PORTS_82 = 0x82,
    REG_MAPPING_8E = 0x8E,
    REG_DIVMMC_ENTRIES_BB = 0xBB,
    REG_INTERRUPT_CONTROL_C0 = 0xC0,
    REG_NMI_RETURN_LOW_C2 = 0xC2,
    REG_NMI_RETURN_HIGH_C3 = 0xC3,
    REG_INTERRUPT_ENABLE_C4 = 0xC4,
    REG_INTERRUPT_STATUS_C8 = 0xC8,
    REG_DMA_INTERRUPTS_CC = 0xCC,

    /* The clip windows follow the real registers, each as X1, X2, Y1 and Y2. */
    REG_LAYER2_WINDOW = 0x100,
    REG_SPRITE_WINDOW = 0x104,
    REG_ULA_WINDOW = 0x108,
    REG_TILE_WINDOW = 0x10C,
    NEXT_N_REGS = 0x110,
};

/* Bits that more than one chip looks at. */
enum {
    PERIPHERAL1_60HZ = 1 << 2,
    AUTOMAP_ON = 1 << 4,    /* NextReg $0A */
    NMI_STACKLESS = 1 << 3, /* NextReg $C0 */
    INTERRUPT_LINE_ON = 1 << 1,
    INTERRUPT_FRAME_OFF = 1 << 2,
    LAYERS_SPRITE_0_ON_TOP = 1 << 6,
    PALETTE_ULANEXT = 1 << 0,
    DISPLAY_LAYER2_ON = 1 << 7,
    TILES_OVER_ULA = 1 << 0,
    TILES_ON = 1 << 7,
    TILES_IN_PAGE_14 = 1 << 7, /* NextRegs $6E and $6F */
};

void next_nextreg_initial_values(uint8_t regs[NEXT_N_REGS]);
/* For a caller that has brought the machine up to `cycle`. */
void next_nextreg_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
uint8_t next_nextreg_read(const NextMachine *m, uint8_t reg, int64_t cycle);
/* A write that the CPU or the DMA asks for in `cycle`. It gives way to the copper. */
void next_nextreg_request(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
