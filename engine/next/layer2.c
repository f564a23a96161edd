/* Layer 2 at 256x192. It fetches a pixel at a time, so every register acts in mid-line. */
#include "engine/next/machine.h"

enum {
    PAGES = 6,
    ROWS_PER_PAGE = NEXT_PAGE_SIZE / NEXT_PAPER_WIDTH,
};

/* The vertical scroll wraps only once, so a large one runs past the picture's three banks. */
bool next_layer2_reads_fourth_bank(const NextMachine *m)
{
    return m->regs[REG_LAYER2_Y_17] > NEXT_PAPER_HEIGHT;
}

bool next_layer2_shows_page(const NextMachine *m, unsigned page)
{
    return page - 2 * m->regs[REG_LAYER2_BANK_12] < PAGES + 2U * next_layer2_reads_fourth_bank(m);
}

/* The 256 bytes that the current row shows, or NULL. */
static const uint8_t *source_row(const NextMachine *m)
{
    const uint8_t *window = &m->regs[REG_LAYER2_WINDOW];
    unsigned y = m->video.row - NEXT_SCREEN_BORDER;
    if (!(m->regs[REG_DISPLAY_69] & DISPLAY_LAYER2_ON) || y >= NEXT_PAPER_HEIGHT || y < window[2] ||
        y > window[3])
        return NULL;
    y += m->regs[REG_LAYER2_Y_17];
    if (y >= NEXT_PAPER_HEIGHT)
        y -= NEXT_PAPER_HEIGHT;
    unsigned page = 2 * m->regs[REG_LAYER2_BANK_12] + y / ROWS_PER_PAGE;
    if (page >= NEXT_PAGES_2MB)
        return NULL;
    return next_memory_sram(m, page) + y % ROWS_PER_PAGE * NEXT_PAPER_WIDTH;
}

static void widen(uint16_t *restrict pixels, const uint8_t *restrict bytes, int count)
{
    for (int i = 0; i < count; i++)
        pixels[i] = bytes[i];
}

void next_layer2_fetch(NextMachine *m, int end)
{
    NextVideo *video = &m->video;
    int start = video->layer2_x;
    if (start >= end)
        return;
    video->layer2_x = end;
    for (int x = start; x < end; x++)
        video->layer2[x] = NEXT_PIXEL_ABSENT;

    const uint8_t *source = source_row(m);
    const uint8_t *window = &m->regs[REG_LAYER2_WINDOW];
    start = MAX(start, NEXT_SCREEN_BORDER + window[0]);
    end = MIN(end, NEXT_SCREEN_BORDER + window[1] + 1);
    while (source && start < end) {
        uint8_t column = start - NEXT_SCREEN_BORDER + m->regs[REG_LAYER2_X_16];
        int count = MIN(end - start, NEXT_PAPER_WIDTH - column);
        widen(video->layer2 + start, source + column, count);
        start += count;
    }
}
