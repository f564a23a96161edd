#include "engine/next/machine.h"

enum {
    INDEX_STAYS = 1 << 7, /* NextReg $43 */
};

void next_palette_look_up(uint16_t *colours, const uint16_t *pixels, size_t count,
                          const uint16_t *palette)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        colours[i] = palette[(uint8_t)pixels[i]];
}

/* Each channel's three bits are repeated to fill eight. */
#define CHANNEL(colour, shift) ((uint32_t)((colour) >> (shift)&7) * 0x49 >> 1)
#define RGB(colour)                                                                                \
    (0xFF000000 | CHANNEL(colour, 6) << 16 | CHANNEL(colour, 3) << 8 | CHANNEL(colour, 0))

void next_palette_show(uint32_t *screen, const uint16_t *colours, size_t count)
{
    static const uint32_t rgb[] = {NEXT_FOR_256(RGB, 0), NEXT_FOR_256(RGB, 256)};
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        screen[i] = rgb[colours[i]];
}

static NextPaletteId chosen_palette(const NextMachine *m)
{
    return m->regs[REG_PALETTE_CONTROL_43] >> 4 & 7;
}

void next_palette_write(NextMachine *m, uint8_t reg, uint8_t value, int64_t cycle)
{
    NextPalette *palette = &m->palette;
    uint8_t *index = &m->regs[REG_PALETTE_INDEX_40];
    if (reg == REG_PALETTE_9BIT_44 && !palette->is_second_byte) {
        palette->first_byte = value;
        palette->is_second_byte = true;
        return;
    }
    palette->is_second_byte = false;
    next_video_before_palette_write(m, chosen_palette(m), cycle);
    palette->entries[chosen_palette(m)][*index] =
        reg == REG_PALETTE_8BIT_41 ? next_colour_widen(value)
                                   : (value & 0xC0) << 8 | palette->first_byte << 1 | (value & 1);
    if (!(m->regs[REG_PALETTE_CONTROL_43] & INDEX_STAYS))
        ++*index;
}

uint8_t next_palette_read(const NextMachine *m, uint8_t reg)
{
    uint16_t entry = m->palette.entries[chosen_palette(m)][m->regs[REG_PALETTE_INDEX_40]];
    if (reg == REG_PALETTE_HELD_28)
        return m->palette.first_byte;
    return reg == REG_PALETTE_8BIT_41 ? entry >> 1 : (entry >> 8 & 0xC0) | (entry & 1);
}
