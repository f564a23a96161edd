/* The tilemap at 40x32. It fetches eight pixels at a time, while the eight before are shown. */
#include "engine/next/machine.h"

#include <string.h>

enum {
    COLUMNS = NEXT_SCREEN_WIDTH / NEXT_CELL,
    TILE_BYTES = 32,
    HAS_512_TILES = 1 << 1, /* NextReg $6B */
    IS_TEXT = 1 << 3,
    HAS_NO_ATTRIBUTES = 1 << 5,
    IN_PAGE_14 = 1 << 7, /* NextRegs $6E and $6F */
};

/* The memory that a base register points into, which wraps round. */
typedef struct {
    const guint8 *bytes;
    guint base;
    guint mask;
} Area;

static Area area_of(const NextMachine *m, guint8 reg)
{
    const NextMemory *memory = &m->memory;
    guint base = (m->regs[reg] & 63) << 8;
    if (m->regs[reg] & IN_PAGE_14)
        return (Area){memory->page14, base, sizeof memory->page14 - 1};
    return (Area){memory->bank5, base, sizeof memory->bank5 - 1};
}

static const guint8 *area_at(const Area *area, guint offset)
{
    return area->bytes + ((area->base + offset) & area->mask);
}

static void draw_text(guint16 *pixels, guint8 bits, guint16 flags)
{
    for (int x = 0; x < NEXT_CELL; x++)
        pixels[x] = flags | NEXT_PIXEL_TEXT | (bits >> (7 - x) & 1);
}

static void draw_tile(guint16 *restrict pixels, const guint8 *restrict tile, NextPatternWalk walk,
                      guint16 flags)
{
    /* Byte by byte, since a row of pixels either fills four bytes or takes one half of eight. */
    const guint8 *byte = tile + walk.first / 2;
    int shift = walk.first & 1 ? 0 : 4;
    if (ABS(walk.step) == 1) {
        for (int x = 0; x < NEXT_CELL; x += 2) {
            pixels[x] = flags | (byte[x / 2 * walk.step] >> shift & 15);
            pixels[x + 1] = flags | (byte[x / 2 * walk.step] >> (4 - shift) & 15);
        }
    } else {
        for (int x = 0; x < NEXT_CELL; x++)
            pixels[x] = flags | (byte[x * (walk.step / 2)] >> shift & 15);
    }
}

/* Draws `count` whole tiles of the map's row of pixels `y`, from `column` on. */
static void draw_tiles(const NextMachine *m, guint16 *pixels, guint column, guint8 y, int count)
{
    guint8 control = m->regs[REG_TILE_CONTROL_6B];
    Area map = area_of(m, REG_TILE_MAP_6E), tiles = area_of(m, REG_TILE_PATTERNS_6F);
    guint entry_size = control & HAS_NO_ATTRIBUTES ? 1 : 2;
    for (; count > 0; count--, pixels += NEXT_CELL, column = (column + 1) % COLUMNS) {
        const guint8 *entry = area_at(&map, (y / NEXT_CELL * COLUMNS + column) * entry_size);
        guint8 attribute = entry_size == 2 ? entry[1] : m->regs[REG_TILE_ATTRIBUTE_6C];
        guint tile = entry[0] | (control & HAS_512_TILES ? (attribute & 1) << 8 : 0);
        gboolean is_under =
            (attribute & 1 || control & HAS_512_TILES) && !(control & TILES_OVER_ULA);
        guint16 flags = is_under ? NEXT_PIXEL_UNDER_ULA : 0;
        if (control & IS_TEXT)
            draw_text(pixels, *area_at(&tiles, tile * NEXT_CELL + y % NEXT_CELL),
                      flags | (attribute & 0xFE));
        else
            draw_tile(pixels, area_at(&tiles, tile * TILE_BYTES),
                      next_pattern_walk(attribute, y % NEXT_CELL, NEXT_CELL),
                      flags | (attribute & 0xF0));
    }
}

void next_tilemap_fetch(NextMachine *m, int end)
{
    NextVideo *video = &m->video;
    int start = MAX(video->tiles_x, video->mixer_x / NEXT_CELL * NEXT_CELL);
    end = (end + NEXT_CELL - 1) / NEXT_CELL * NEXT_CELL;
    if (start >= end)
        return;
    video->tiles_x = end;

    guint scroll = m->regs[REG_TILE_X_HIGH_2F] << 8 | m->regs[REG_TILE_X_30];
    guint x = (start + scroll) % NEXT_SCREEN_WIDTH;
    guint16 pixels[NEXT_SCREEN_WIDTH + NEXT_CELL];
    draw_tiles(m, pixels, x / NEXT_CELL, video->row + m->regs[REG_TILE_Y_31],
               (end - start) / NEXT_CELL + 1);
    memcpy(video->tiles + start, pixels + x % NEXT_CELL, (end - start) * sizeof *pixels);
}
