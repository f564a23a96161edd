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
    guint16 entries[NEXT_N_PALETTES][256];
    guint8 first_byte;
    gboolean is_second_byte;
} NextPalette;

/* The missing blue bit is the OR of the other two. */
static inline guint16 next_colour_widen(guint8 colour)
{
    return colour << 1 | ((colour & 3) != 0);
}

/* Each colour is the entry at its pixel's low byte plus `offset`. */
void next_palette_look_up(guint16 *colours, const guint16 *pixels, gsize count,
                          const guint16 *palette, guint8 offset);

/* NextRegs $41 and $44; $28 can also be read. */
void next_palette_write(NextMachine *m, guint8 reg, guint8 value, gint64 cycle);
guint8 next_palette_read(const NextMachine *m, guint8 reg);
