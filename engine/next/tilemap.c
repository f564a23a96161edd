/* The tilemap at 40x32. It fetches eight pixels at a time, while the eight before are shown. */
#include "engine/next/machine.h"

enum {
    COLUMNS = NEXT_SCREEN_WIDTH / NEXT_CELL,
    TILE_BYTES = 32,
    PAIRS = NEXT_CELL / 2,
    HAS_512_TILES = 1 << 1, /* NextReg $6B */
    IS_TEXT = 1 << 3,
    HAS_NO_ATTRIBUTES = 1 << 5,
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
    if (m->regs[reg] & TILES_IN_PAGE_14)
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

static void read_text_row(uint8_t pairs[PAIRS], uint8_t bits)
{
    for (unsigned pair = 0; pair < PAIRS; pair++, bits <<= 2)
        pairs[pair] = (bits >> 3 & 0x10) | (bits >> 6 & 1);
}

static void read_tile_row(uint8_t pairs[PAIRS], const uint8_t *tile, uint8_t attribute, unsigned y)
{
    uint32_t row; /* the four pairs, in whichever order the host keeps bytes */
    if (attribute & NEXT_MIRROR_Y)
        y = NEXT_CELL - 1 - y;
    if (attribute & NEXT_ROTATE) {
        uint8_t lefts[PAIRS], rights[PAIRS];
        uint32_t left, right;
        for (unsigned pair = 0; pair < PAIRS; pair++) {
            lefts[pair] = tile[(NEXT_CELL - 1 - 2 * pair) * PAIRS + y / 2];
            rights[pair] = tile[(NEXT_CELL - 2 - 2 * pair) * PAIRS + y / 2];
        }
        memcpy(&left, lefts, sizeof left);
        memcpy(&right, rights, sizeof right);
        row = (left << y % 2 * 4 & 0xF0F0F0F0) | (right << y % 2 * 4 >> 4 & 0x0F0F0F0F);
    } else {
        memcpy(&row, tile + y * PAIRS, sizeof row);
    }
    uint32_t swapped = row << 24 | (row & 0xFF00) << 8 | (row >> 8 & 0xFF00) | row >> 24;
    uint32_t mirrored = (swapped & 0x0F0F0F0F) << 4 | (swapped >> 4 & 0x0F0F0F0F);
    row = attribute & NEXT_MIRROR_X ? mirrored : row;
    memcpy(pairs, &row, sizeof row);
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
        uint8_t *pairs = strip->pairs + i * PAIRS;
        if (control & IS_TEXT) {
            read_text_row(pairs, *area_at(&tiles, tile * NEXT_CELL + y % NEXT_CELL));
            flags |= NEXT_PIXEL_TEXT | (attribute & 0xFE);
        } else {
            read_tile_row(pairs, area_at(&tiles, tile * TILE_BYTES), attribute, y % NEXT_CELL);
            flags |= attribute & 0xF0;
        }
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
