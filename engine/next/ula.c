/* The ULA: the classic screen with scrolling, ULANext attributes and the border. */
#include "engine/next/machine.h"

enum {
    ATTRIBUTES = 0x1800,
    BRIGHT = 1 << 6,
    FLASH = 1 << 7,
    FLASH_FRAMES = 16,
    PAPER = 16,
    ULANEXT_PAPER = 128,
    BORDER_LEAD = -1, /* cycles by which the border colour is sampled before its pixel */
    CELL_PAIRS = NEXT_PAPER_WIDTH / NEXT_CELL / 2,
    PAIR_CYCLES = 2 * NEXT_CELL * NEXT_PIXEL_CYCLES,
};

typedef enum {
    LATCH_SCROLL,
    READ_BITMAP,
    READ_ATTRIBUTE,
} Action;

/* What the ULA does for each pair of cells, and when, from the start of the line. */
static const struct {
    uint8_t cycle;
    uint8_t cell;
    uint8_t action;
    uint8_t half;
} schedule[] = {
    {13, 0, LATCH_SCROLL, 0},   {20, 0, READ_BITMAP, 1},    {28, 0, READ_ATTRIBUTE, 1},
    {36, 0, READ_BITMAP, 0},    {44, 0, READ_ATTRIBUTE, 0}, {45, 1, LATCH_SCROLL, 0},
    {52, 1, READ_BITMAP, 0},    {60, 1, READ_ATTRIBUTE, 0}, {68, 1, READ_BITMAP, 1},
    {76, 1, READ_ATTRIBUTE, 1},
};

static void act(const NextMachine *m, NextUlaCell *cell, unsigned index, Action action,
                unsigned half)
{
    if (action == LATCH_SCROLL) {
        unsigned line = m->video.row - NEXT_SCREEN_BORDER + m->regs[REG_ULA_Y_27];
        cell->line = line % NEXT_PAPER_HEIGHT;
        cell->column = index + m->regs[REG_ULA_X_26] / NEXT_CELL;
        cell->fine_scroll = m->regs[REG_ULA_X_26] % NEXT_CELL;
        cell->is_shadow = m->memory.paging_7ffd & PAGING_SHADOW_SCREEN;
        return;
    }
    const uint8_t *screen = cell->is_shadow ? m->memory.page14 : m->memory.bank5;
    unsigned y = cell->line, column = (cell->column + half) & 31;
    if (action == READ_BITMAP)
        cell->bitmap[half] = screen[(y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | column];
    else
        cell->attributes[half] = screen[ATTRIBUTES + y / NEXT_CELL * 32 + column];
}

void next_ula_fetch(NextMachine *m, int64_t cycle)
{
    NextVideo *video = &m->video;
    int steps = NEXT_COUNT(schedule);
    if (video->row - NEXT_SCREEN_BORDER >= NEXT_PAPER_HEIGHT)
        return;
    /* Cells behind the mixer will never be shown. */
    int passed = MAX(video->mixer_x - NEXT_SCREEN_BORDER, 0) / (2 * NEXT_CELL);
    int fetch = MAX(video->ula_fetches, passed * steps);
    for (; fetch < CELL_PAIRS * steps; fetch++) {
        int pair = fetch / steps, step = fetch % steps;
        unsigned index = 2 * pair + schedule[step].cell;
        if (m->beam.line_start + pair * PAIR_CYCLES + schedule[step].cycle >= cycle)
            break;
        act(m, &video->ula[index], index, schedule[step].action, schedule[step].half);
    }
    video->ula_fetches = fetch;
}

static void extend_border(NextVideo *video, int end)
{
    if (video->border_x < end) {
        memset(video->border + video->border_x, video->border_colour, end - video->border_x);
        video->border_x = end;
    }
}

void next_ula_set_border(NextMachine *m, uint8_t colour, int64_t cycle)
{
    NextVideo *video = &m->video;
    int x = next_video_first_pixel(video, cycle + (1 << m->cpu.clock_shift) / 2, BORDER_LEAD);
    /* Only the Pentagon can change its border within a cell. */
    if (m->beam.display != NEXT_DISPLAY_PENTAGON)
        x = (x + NEXT_CELL - 1) / NEXT_CELL * NEXT_CELL;
    extend_border(video, x);
    video->border_colour = colour;
}

static bool uses_ulanext(const NextVideo *video)
{
    return video->mixer_regs[REG_PALETTE_CONTROL_43] & PALETTE_ULANEXT;
}

void next_ula_draw_border(NextMachine *m, int start, int end, uint16_t *pixels)
{
    NextVideo *video = &m->video;
    uint16_t base = PAPER;
    if (uses_ulanext(video))
        base =
            video->mixer_regs[REG_ULANEXT_FORMAT_42] == 0xFF ? NEXT_PIXEL_FALLBACK : ULANEXT_PAPER;
    extend_border(video, end);
    for (int x = start; x < end; x++)
        pixels[x] = base | video->border[x];
}

/* An attribute's paper and ink, in that order. */
static void decode_attribute(const NextMachine *m, uint8_t attribute, uint16_t colours[2])
{
    if (uses_ulanext(&m->video)) {
        unsigned ink_mask = m->video.mixer_regs[REG_ULANEXT_FORMAT_42];
        bool has_paper = ink_mask > 0 && ink_mask < 0xFF && !(ink_mask & (ink_mask + 1));
        colours[0] = has_paper ? ULANEXT_PAPER + attribute / (ink_mask + 1) : NEXT_PIXEL_FALLBACK;
        colours[1] = attribute & ink_mask;
        return;
    }
    unsigned bright = attribute & BRIGHT ? 8 : 0;
    bool is_swapped = attribute & FLASH && (m->beam.frames + 1) & FLASH_FRAMES;
    colours[is_swapped] = PAPER | bright | (attribute >> 3 & 7);
    colours[!is_swapped] = bright | (attribute & 7);
}

void next_ula_draw_paper(NextMachine *m, int start, int end, uint16_t *pixels)
{
    NextVideo *video = &m->video;
    /* A cell's last read comes three cycles before its first pixel. */
    next_ula_fetch(m, video->row_start + (end - 1) * NEXT_PIXEL_CYCLES);
    for (int x = start; x < end;) {
        const NextUlaCell *cell = &video->ula[(x - NEXT_SCREEN_BORDER) / NEXT_CELL];
        int bit = x % NEXT_CELL + cell->fine_scroll, half = bit / NEXT_CELL;
        int run = MIN(NEXT_CELL - x % NEXT_CELL, NEXT_CELL - bit % NEXT_CELL);
        unsigned bits = cell->bitmap[half] << bit % NEXT_CELL;
        uint16_t colours[2];
        decode_attribute(m, cell->attributes[half], colours);
        for (int stop = MIN(x + run, end); x < stop; x++, bits <<= 1)
            pixels[x] = colours[bits >> 7 & 1];
    }
}
