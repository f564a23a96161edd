#include "export/game/directory.h"

#include <math.h>

#include "engine/base/input.h"

G_STATIC_ASSERT(DIRECTORY_STEPS == BAKED_N_STEPS);
G_STATIC_ASSERT(DIRECTORY_FAR_STEPS == 3 * BAKED_STEPS_PER_OCTAVE);
G_STATIC_ASSERT(CAR_ANGLES == BAKED_CAR_ANGLES);

G_STATIC_ASSERT(BAKED_MAX_COLUMNS <= 16 && BAKED_MAX_ROWS <= 8);

#define KIND_BYTES (2 * DIRECTORY_STEPS)

guint directory_step(double scale)
{
    long step = lround(BAKED_STEPS_PER_OCTAVE * log2(BAKED_NEAREST_SCALE / scale));
    return CLAMP(step, 0, BAKED_N_STEPS - 1);
}

static void append_byte(GByteArray *bytes, guint8 byte)
{
    g_byte_array_append(bytes, &byte, sizeof byte);
}

static void append_word(GByteArray *bytes, guint16 word)
{
    g_byte_array_append(bytes, (const guint8 *)&word, sizeof word);
}

void directory_init(Directory *directory, const BakedArt *art, guint n_kinds)
{
    guint size = DIRECTORY_KINDS + n_kinds * KIND_BYTES;
    *directory = (Directory){
        .art = art,
        .bytes = g_byte_array_new_take(g_malloc0(size), size),
        .cells = g_byte_array_new(),
        .image_addresses = g_new0(guint, art->n_images),
        .cell_addresses = g_new0(guint, art->n_cells),
    };
    /* Entry i is for 256 / z of about (i + 0.5) / 256. The racer's farthest look-up is entry 31. */
    for (guint i = 0; i < 256; i++)
        directory->bytes->data[DIRECTORY_STEP_OF_SCALE + i] =
            directory_step((i + 0.5) / 256 * VIEW_FOCAL_LENGTH / 256);
}

void directory_clear(Directory *directory)
{
    g_clear_pointer(&directory->bytes, g_byte_array_unref);
    g_clear_pointer(&directory->cells, g_byte_array_unref);
    g_clear_pointer(&directory->image_addresses, g_free);
    g_clear_pointer(&directory->cell_addresses, g_free);
}

guint16 directory_add_cell(Directory *directory, const guint8 *pixels)
{
    guint16 address = CELL_SLOTS + directory->cells->len / BAKED_CELL_BYTES;
    g_byte_array_append(directory->cells, pixels, BAKED_CELL_BYTES);
    return address;
}

guint16 directory_add_grid(Directory *directory, const guint16 *cells, guint columns, guint rows,
                           guint palette)
{
    guint16 address = directory->bytes->len;
    append_byte(directory->bytes, columns);
    append_byte(directory->bytes, palette << 4);
    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < columns; column++) {
            guint16 cell = cells[(rows - 1 - row) * columns + column];
            if (cell) {
                append_byte(directory->bytes, row << 4 | column);
                append_word(directory->bytes, cell);
            }
        }
    }
    append_byte(directory->bytes, DIRECTORY_END_OF_IMAGE);
    return address;
}

guint16 directory_add_image(Directory *directory, guint image)
{
    if (directory->image_addresses[image])
        return directory->image_addresses[image];
    const BakedImage *grid = &directory->art->images[image];
    guint16 cells[BAKED_MAX_COLUMNS * BAKED_MAX_ROWS] = {0};
    for (guint i = 0; i < grid->columns * grid->rows; i++) {
        guint cell = grid->cells[i];
        if (cell == BAKED_NO_CELL)
            continue;
        if (!directory->cell_addresses[cell])
            directory->cell_addresses[cell] =
                directory_add_cell(directory, directory->art->cells + cell * BAKED_CELL_BYTES);
        cells[i] = directory->cell_addresses[cell];
    }
    return directory->image_addresses[image] =
               directory_add_grid(directory, cells, grid->columns, grid->rows, grid->palette);
}

void directory_add_table(Directory *directory, const guint16 words[DIRECTORY_STEPS])
{
    memcpy(directory->bytes->data + DIRECTORY_KINDS + directory->n_kinds++ * KIND_BYTES, words,
           KIND_BYTES);
}

void directory_add_kind(Directory *directory, const BakedKind *kind)
{
    guint16 steps[DIRECTORY_STEPS];
    for (guint i = 0; i < DIRECTORY_STEPS; i++)
        steps[i] = directory_add_image(directory, kind->steps[i].image) | kind->steps[i].magnify
                                                                              << 14;
    const Solid solid = {(gint16)(kind->spans_road ? kind->solid_right : kind->solid_left),
                         (gint16)(kind->spans_road ? kind->solid_left : kind->solid_right)};
    /* The rivals' tables come after every kind that an object can be. */
    if (directory->n_kinds < THEME_MAX_KINDS)
        memcpy(directory->bytes->data + DIRECTORY_SOLIDS + directory->n_kinds * sizeof solid,
               &solid, sizeof solid);
    directory_add_table(directory, steps);
}

gboolean directory_check(const Directory *directory, GError **error)
{
    guint cells = directory->cells->len / BAKED_CELL_BYTES;
    if (cells <= DIRECTORY_MAX_CELLS && directory->bytes->len <= DIRECTORY_SIZE)
        return TRUE;
    g_set_error(
        error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
        "objects: the cars and the kinds in use take %u sprite cells and %u bytes of index, and "
        "there is room for %d and %d; use fewer kinds, or smaller ones",
        cells, directory->bytes->len, DIRECTORY_MAX_CELLS, DIRECTORY_SIZE);
    return FALSE;
}
