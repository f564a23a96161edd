#include "export/game/image.h"

#include "engine/next/nex.h"
#include "engine/racer/layout.h"

/* Records are written as the host's own structs. */
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

/* Room for what the loader pushes, clear of the racer's Control. */
#define LOADER_STACK ADDRESS_CONTROL

void image_init(Image *image)
{
    *image = (Image){.bytes = g_malloc0_n(NEXT_PAGES_2MB, NEXT_PAGE_SIZE)};
}

void image_clear(Image *image)
{
    g_clear_pointer(&image->bytes, g_free);
    g_clear_pointer(&image->loading_screen, g_bytes_unref);
}

guint8 *image_page(const Image *image, guint page)
{
    return image->bytes + (gsize)page * NEXT_PAGE_SIZE;
}

void image_reserve(Image *image, guint first, guint count)
{
    for (guint page = first; page < first + count; page++) {
        g_assert(!image->taken[page]);
        image->taken[page] = TRUE;
    }
}

void *image_fill(Image *image, guint first, guint count)
{
    image_reserve(image, first, count);
    for (guint page = first; page < first + count; page++)
        image->filled[page] = TRUE;
    return image_page(image, first);
}

static guint allocate_aligned(Image *image, guint count, guint alignment)
{
    guint run = 0;
    for (guint page = 0; page < NEXT_PAGES_2MB; page++) {
        run = image->taken[page] ? 0 : run + 1;
        if (run >= count && (page + 1 - count) % alignment == 0) {
            image_fill(image, page + 1 - count, count);
            return page + 1 - count;
        }
    }
    g_error("no run of %u free pages", count);
}

guint image_allocate(Image *image, guint count)
{
    return allocate_aligned(image, count, 1);
}

guint image_allocate_from_bank(Image *image, guint count)
{
    return allocate_aligned(image, count, 2);
}

void image_scatter(Image *image, const guint8 *bytes, gsize size, guint8 *pages)
{
    for (gsize done = 0; done < size; done += NEXT_PAGE_SIZE, pages++) {
        *pages = image_allocate(image, 1);
        memcpy(image_page(image, *pages), bytes + done, MIN(size - done, NEXT_PAGE_SIZE));
    }
}

guint image_pages_for(gsize bytes)
{
    return (bytes + NEXT_PAGE_SIZE - 1) / NEXT_PAGE_SIZE;
}

guint image_n_pages(const Image *image)
{
    guint pages = 0;
    for (guint page = 0; page < NEXT_PAGES_2MB; page++)
        pages += image->taken[page];
    return pages;
}

guint image_n_banks(const Image *image)
{
    guint banks = 0;
    for (guint page = 0; page < NEXT_PAGES_2MB; page += 2)
        banks += image->taken[page] || image->taken[page + 1];
    return banks;
}

gboolean image_needs_2mb(const Image *image)
{
    for (guint page = NEXT_PAGES_1MB; page < NEXT_PAGES_2MB; page++) {
        if (image->taken[page])
            return TRUE;
    }
    return FALSE;
}

GBytes *image_to_nex(const Image *image)
{
    NexProgram program = {
        .pc = ADDRESS_ENTRY,
        .sp = LOADER_STACK,
        .entry_bank = PAGE_DATA / 2,
        .least_core = {3, 1, 5},
    };
    if (image->loading_screen) {
        program.palette = g_bytes_get_data(image->loading_screen, NULL);
        program.layer2_screen = program.palette + NEX_PALETTE_SIZE;
    }
    for (guint page = 0; page < NEXT_PAGES_2MB; page += 2) {
        if (image->filled[page] || image->filled[page + 1])
            program.banks[page / 2] = image_page(image, page);
    }
    return nex_write(&program);
}
