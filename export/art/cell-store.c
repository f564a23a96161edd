#include "export/art/cell-store.h"

struct CellStore {
    GByteArray *cells;
    GArray *images;
    /* From contents (GBytes) to index. An image's grid of cells lives in its key. */
    GHashTable *cell_indices, *image_indices;
};

typedef struct {
    guint16 columns, rows, palette;
    guint16 cells[BAKED_MAX_COLUMNS * BAKED_MAX_ROWS];
} ImageKey;

static GHashTable *new_index(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

CellStore *cell_store_new(void)
{
    CellStore *store = g_new(CellStore, 1);
    *store = (CellStore){g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(BakedImage)),
                         new_index(), new_index()};
    return store;
}

CellStore *cell_store_new_after(const BakedArt *art)
{
    CellStore *store = cell_store_new();
    g_byte_array_append(store->cells, art->cells, art->n_cells * BAKED_CELL_BYTES);
    g_array_append_vals(store->images, art->images, art->n_images);
    return store;
}

void cell_store_free(CellStore *store)
{
    g_byte_array_unref(store->cells);
    g_array_unref(store->images);
    g_hash_table_unref(store->cell_indices);
    g_hash_table_unref(store->image_indices);
    g_free(store);
}

/* New contents keep the `index` given, and the table's lasting copy is returned; otherwise NULL. */
static gconstpointer intern(GHashTable *indices, gconstpointer contents, gsize size, guint16 *index)
{
    g_autoptr(GBytes) key = g_bytes_new(contents, size);
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(indices, key, NULL, &known)) {
        *index = GPOINTER_TO_UINT(known);
        return NULL;
    }
    g_hash_table_insert(indices, g_bytes_ref(key), GUINT_TO_POINTER(*index));
    return g_bytes_get_data(key, NULL);
}

static guint16 add_cell(CellStore *store, const guint8 *corner, int stride)
{
    guint8 cell[BAKED_CELL_BYTES], any = 0;
    for (int i = 0; i < BAKED_CELL_BYTES; i++) {
        const guint8 *pair = corner + 2 * i / BAKED_CELL_SIZE * stride + 2 * i % BAKED_CELL_SIZE;
        cell[i] = pair[0] << 4 | pair[1];
        any |= cell[i];
    }
    guint16 index = any ? store->cells->len / BAKED_CELL_BYTES : BAKED_NO_CELL;
    if (any && intern(store->cell_indices, cell, sizeof cell, &index))
        g_byte_array_append(store->cells, cell, sizeof cell);
    return index;
}

guint16 cell_store_add(CellStore *store, const guint8 *pixels, int columns, int rows, guint palette)
{
    ImageKey key = {.columns = columns, .rows = rows, .palette = palette};
    int stride = columns * BAKED_CELL_SIZE;
    for (int i = 0; i < columns * rows; i++)
        key.cells[i] = add_cell(
            store, pixels + (i / columns * stride + i % columns) * BAKED_CELL_SIZE, stride);
    guint16 index = store->images->len;
    const ImageKey *kept = intern(store->image_indices, &key, sizeof key, &index);
    if (kept) {
        BakedImage image = {columns, rows, palette, kept->cells};
        g_array_append_val(store->images, image);
    }
    return index;
}

void cell_store_lend(const CellStore *store, BakedArt *art)
{
    art->n_cells = store->cells->len / BAKED_CELL_BYTES;
    art->cells = store->cells->data;
    art->n_images = store->images->len;
    art->images = &g_array_index(store->images, BakedImage, 0);
}
