/* The tilemap at 40x32. It fetches eight pixels at a time, while the eight before are shown. */
#include "engine/next/machine.h"

enum {
    COLUMNS = NEXT_SCREEN_WIDTH / NEXT_CELL,
    TILE_BYTES = 32,
    PAIRS = NEXT_CELL / 2,
    HAS_512_TILES = 1 << 1, /* NextReg $6B */
    IS_TEXT = 1 << 3,
    HAS_NO_ATTRIBUTES = 1 << 5,
    IN_PAGE_14 = 1 << 7, /* NextRegs $6E and $6F */
};

/* The memory that a base register points into, which wraps round. */
typedef struct {
    const uint8_t *bytes;
    unsigned base;
    unsigned mask;
} Area;

static Area area_of(const NextMachine *m, uint8_t reg)
{
    const NextMemory *memory = &m->memory;
    unsigned base = (m->regs[reg] & 63) << 8;
    if (m->regs[reg] & IN_PAGE_14)
        return (Area){memory->page14, base, sizeof memory->page14 - 1};
    return (Area){memory->bank5, base, sizeof memory->bank5 - 1};
}

static const uint8_t *area_at(const Area *area, unsigned offset)
{
    return area->bytes + ((area->base + offset) & area->mask);
}

/* A row of tiles, packed as in memory: two pixels to a byte, the left one in the high half. */
typedef struct {
    uint8_t pairs[(COLUMNS + 1) * PAIRS];
    uint16_t flags[(COLUMNS + 1) * PAIRS]; /* for each pair; the palette offset is among them */
} Strip;

static uint32_t spread_text_row(uint8_t bits)
{
    uint32_t row = 0;
    for (unsigned bit = 0; bit < NEXT_CELL; bit++)
        row |= (bits >> bit & 1U) << 4 * bit;
    return row;
}

static uint32_t row_at(const uint8_t *tile, unsigned y)
{
    const uint8_t *pairs = tile + y * PAIRS;
    return (uint32_t)pairs[0] << 24 | pairs[1] << 16 | pairs[2] << 8 | pairs[3];
}

/* One row of a tile, as eight nibbles with the left pixel in the highest. */
static uint32_t read_tile_row(const uint8_t *tile, uint8_t attribute, unsigned y)
{
    uint32_t row = 0;
    if (attribute & NEXT_MIRROR_Y)
        y = NEXT_CELL - 1 - y;
    if (attribute & NEXT_ROTATE) {
        for (unsigned x = 0; x < NEXT_CELL; x++)
            row |= (row_at(tile, x) << 4 * y >> 28) << 4 * x;
    } else {
        row = row_at(tile, y);
    }
    uint32_t swapped = row << 24 | (row & 0xFF00) << 8 | (row >> 8 & 0xFF00) | row >> 24;
    uint32_t mirrored = (swapped & 0x0F0F0F0F) << 4 | (swapped >> 4 & 0x0F0F0F0F);
    return attribute & NEXT_MIRROR_X ? mirrored : row;
}

/* Reads `count` whole tiles of the map's row of pixels `y`, from `column` on. */
static void read_strip(const NextMachine *m, Strip *restrict strip, unsigned column, uint8_t y,
                       int count)
{
    uint8_t control = m->regs[REG_TILE_CONTROL_6B];
    Area map = area_of(m, REG_TILE_MAP_6E), tiles = area_of(m, REG_TILE_PATTERNS_6F);
    unsigned entry_size = control & HAS_NO_ATTRIBUTES ? 1 : 2;
    unsigned has_512 =
        (control & HAS_512_TILES) != 0; /* the attribute's bit 0 is then the tile's 8 */
    unsigned under_ula = control & TILES_OVER_ULA ? 0 : NEXT_PIXEL_UNDER_ULA;
    for (int i = 0; i < count; i++, column = column + 1 < COLUMNS ? column + 1 : 0) {
        const uint8_t *entry = area_at(&map, (y / NEXT_CELL * COLUMNS + column) * entry_size);
        uint8_t attribute = entry_size == 2 ? entry[1] : m->regs[REG_TILE_ATTRIBUTE_6C];
        unsigned tile = entry[0] | (attribute & has_512) << 8;
        uint16_t flags = ((attribute | has_512) & 1) * under_ula;
        uint32_t row;
        if (control & IS_TEXT) {
            row = spread_text_row(*area_at(&tiles, tile * NEXT_CELL + y % NEXT_CELL));
            flags |= NEXT_PIXEL_TEXT | (attribute & 0xFE);
        } else {
            row = read_tile_row(area_at(&tiles, tile * TILE_BYTES), attribute, y % NEXT_CELL);
            flags |= attribute & 0xF0;
        }
        for (int pair = 0; pair < PAIRS; pair++)
            strip->pairs[i * PAIRS + pair] = row >> (24 - 8 * pair);
        for (int pair = 0; pair < PAIRS; pair++)
            strip->flags[i * PAIRS + pair] = flags;
    }
}

void next_tilemap_fetch(NextMachine *m, int start, int end)
{
    NextVideo *video = &m->video;
    start = MAX(video->tiles_x, start / NEXT_CELL * NEXT_CELL);
    end = (end + NEXT_CELL - 1) / NEXT_CELL * NEXT_CELL;
    if (start >= end)
        return;
    video->tiles_x = end;

    unsigned scroll = m->regs[REG_TILE_X_HIGH_2F] << 8 | m->regs[REG_TILE_X_30];
    unsigned x = (start + scroll) % NEXT_SCREEN_WIDTH;
    uint16_t pixels[NEXT_SCREEN_WIDTH + NEXT_CELL];
    int count = (end - start) / NEXT_CELL + 1;
    Strip strip = {0};
    read_strip(m, &strip, x / NEXT_CELL, video->row + m->regs[REG_TILE_Y_31], count);
    for (int i = 0; i < count * PAIRS; i++) {
        pixels[2 * i] = strip.flags[i] | strip.pairs[i] >> 4;
        pixels[2 * i + 1] = strip.flags[i] | (strip.pairs[i] & 15);
    }
    memcpy(video->tiles + start, pixels + x % NEXT_CELL, (end - start) * sizeof *pixels);
}
