/* Collects sprite images, keeping one copy of each distinct cell and image. */
#pragma once

#include "export/art/baked.h"

typedef struct CellStore CellStore;

CellStore *cell_store_new(void);
/* It has the cells and images of `art`, which must outlive it, but shares none with new ones. */
CellStore *cell_store_new_after(const BakedArt *art);
void cell_store_free(CellStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CellStore, cell_store_free)

/* `pixels` has a palette index a byte, row by row across the whole grid. Returns the image. */
guint16 cell_store_add(CellStore *store, const guint8 *pixels, int columns, int rows,
                       guint palette);

/* Points the art's cells and images into the store, which must then outlive it unchanged. */
void cell_store_lend(const CellStore *store, BakedArt *art);
