/* The Next's memory as a game fills it, page by page. */
#pragma once

#include "engine/next/next.h"

typedef struct {
    guint8 *bytes; /* every page of a 2 MB board */
    gboolean taken[NEXT_PAGES_2MB];
    gboolean filled[NEXT_PAGES_2MB]; /* those that the file must hold */
} Image;

void image_init(Image *image);
void image_clear(Image *image);

guint8 *image_page(const Image *image, guint page);
/* Keeps pages for the running game, and out of the file. */
void image_reserve(Image *image, guint first, guint count);
/* Takes pages that have a fixed place. They start as zeros. */
void *image_fill(Image *image, guint first, guint count);
/* Takes the lowest run of free pages, which the caller's limits must make sure of. */
guint image_allocate(Image *image, guint count);

guint image_n_banks(const Image *image);
gboolean image_needs_2mb(const Image *image);
GBytes *image_to_nex(const Image *image);
