/* The Next's memory as a game fills it, page by page. */
#pragma once

#include "engine/next-glib/next-glib.h"

typedef struct {
    guint8 *bytes; /* every page of a 2 MB board */
    gboolean taken[NEXT_PAGES_2MB];
    gboolean filled[NEXT_PAGES_2MB];      /* those that the file must hold */
    gboolean overwritten[NEXT_PAGES_2MB]; /* as a cup goes from track to track */
    GBytes *loading_screen;               /* its palette and its pixels, or NULL */
} Image;

void image_init(Image *image);
void image_clear(Image *image);

guint8 *image_page(const Image *image, guint page);
/* Keeps pages for the running game, and out of the file. */
void image_reserve(Image *image, guint first, guint count);
/* Takes pages that have a fixed place. They start as zeros. */
void *image_fill(Image *image, guint first, guint count);
/* Takes the lowest run of free pages. The caller has made sure that there is room. */
guint image_allocate(Image *image, guint count);
/* The same, from the start of a bank, as Layer 2 needs. */
guint image_allocate_from_bank(Image *image, guint count);
/* Stores bytes in whatever pages are free, for a racer that maps them one by one. */
void image_scatter(Image *image, const guint8 *bytes, gsize size, guint8 *pages);

guint image_pages_for(gsize bytes);
guint image_n_pages(const Image *image);
guint image_n_banks(const Image *image);
gboolean image_needs_2mb(const Image *image);
GBytes *image_to_nex(const Image *image);
