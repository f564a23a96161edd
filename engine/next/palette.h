/* The eight palettes. A colour is RRRGGGBBB. */
#pragma once

#include "engine/next/next.h"

/* As NextReg $43 numbers them. */
typedef enum {
    NEXT_PALETTE_ULA,
    NEXT_PALETTE_LAYER2,
    NEXT_PALETTE_SPRITES,
    NEXT_PALETTE_TILES,
    NEXT_PALETTE_SECOND, /* added to any of those */
    NEXT_N_PALETTES = 8,
} NextPaletteId;

enum {
    NEXT_COLOUR_MASK = 0x1FF,
    NEXT_COLOUR_PRIORITY = 1 << 15,
    NEXT_ENTRY_BITS = 0xC000 | NEXT_COLOUR_MASK,
};

typedef struct {
    uint16_t entries[NEXT_N_PALETTES][256];
    uint8_t first_byte;
    bool is_second_byte;
} NextPalette;

/* The missing blue bit is the OR of the other two. */
static inline uint16_t next_colour_widen(uint8_t colour)
{
    return colour << 1 | ((colour & 3) != 0);
}

/* Each colour is the entry at its pixel's low byte. */
void next_palette_look_up(uint16_t *colours, const uint16_t *pixels, size_t count,
                          const uint16_t *palette);

/* As 0xFFRRGGBB. The colours have no other bits set. */
void next_palette_show(uint32_t *screen, const uint16_t *colours, size_t count);

/* NextRegs $41 and $44; $28 can also be read. */
void next_palette_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle);
uint8_t next_palette_read(const NextMachine *m, uint8_t reg);
