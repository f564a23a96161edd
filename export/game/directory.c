#include "export/game/directory.h"

#include <math.h>

#include "engine/base/input.h"

G_STATIC_ASSERT(DIRECTORY_STEPS == BAKED_N_STEPS);
G_STATIC_ASSERT(DIRECTORY_FAR_STEPS == 3 * BAKED_STEPS_PER_OCTAVE);
G_STATIC_ASSERT(CAR_ANGLES == BAKED_CAR_ANGLES);

G_STATIC_ASSERT(BAKED_MAX_COLUMNS <= 16 && BAKED_MAX_ROWS <= 8);

G_STATIC_ASSERT(DIRECTORY_FIRST_FOGGY_STEP == BAKED_FIRST_FOGGY_STEP);
G_STATIC_ASSERT(DIRECTORY_CLEAR_STEPS == BAKED_CLEAR_STEPS);
G_STATIC_ASSERT(DIRECTORY_RELUCTANCE == BAKED_RELUCTANCE);
G_STATIC_ASSERT(BAKED_COARSENESSES << OBJECT_COARSENESS_SHIFT == 256);
G_STATIC_ASSERT(DIRECTORY_GROUP_OFFSETS == DIRECTORY_GROUP_SIZES + 0x80 &&
                DIRECTORY_GROUP_PAGES == DIRECTORY_GROUP_OFFSETS - 0x100 &&
                DIRECTORY_MAX_CELLS == 0x80 * CELLS_PER_GROUP);

#define LINE_BYTES (BAKED_CELL_BYTES / BAKED_CELL_SIZE)
#define PAGE_BYTES (CELLS_PER_PAGE * BAKED_CELL_BYTES)
#define KIND_BYTES (2 * DIRECTORY_STEPS)
G_STATIC_ASSERT(DIRECTORY_STEPS % 2 == 0);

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
        .first_image = size,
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
    guint16 address = CELL_SLOTS + directory->n_cells++;
    g_byte_array_append(directory->cells, pixels, BAKED_CELL_BYTES);
    return address;
}

guint16 directory_add_grid(Directory *directory, const guint16 *cells, guint columns, guint rows,
                           guint palette)
{
    guint16 address = directory->bytes->len;
    append_byte(directory->bytes, palette << 4 | (columns - 1));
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

static guint16 add_step(Directory *directory, BakedStep step)
{
    return directory_add_image(directory, step.image) | step.magnify << 14;
}

guint16 directory_add_steps(Directory *directory, const BakedStep steps[DIRECTORY_STEPS])
{
    guint16 words[DIRECTORY_STEPS], address = DIRECTORY_KINDS + directory->n_kinds * KIND_BYTES;
    for (guint i = 0; i < DIRECTORY_STEPS; i++)
        words[i] = add_step(directory, steps[i]);
    directory_add_table(directory, words);
    return address;
}

static BakedStep choose_step(const Directory *directory, const BakedKind *kind, guint step)
{
    if (MAX(kind->width, kind->height) * baked_step_scale((int)step) < directory->paired_below)
        step |= 1;
    return directory->omits_close_ups ? baked_plain_step(kind, step) : kind->steps[step];
}

void directory_add_kind(Directory *directory, const BakedKind *kind)
{
    BakedStep steps[DIRECTORY_STEPS];
    for (guint i = 0; i < DIRECTORY_STEPS; i++)
        steps[i] = choose_step(directory, kind, i);
    const Solid solid = {(gint16)(kind->spans_road ? kind->solid_right : kind->solid_left),
                         (gint16)(kind->spans_road ? kind->solid_left : kind->solid_right)};
    /* The rivals' tables come after every kind that an object can be. */
    if (directory->n_kinds < DIRECTORY_MAX_KINDS) {
        memcpy(directory->bytes->data + DIRECTORY_SOLIDS + directory->n_kinds * sizeof solid,
               &solid, sizeof solid);
        directory->kinds[directory->n_kinds] = kind;
    }
    directory_add_steps(directory, steps);
}

static gboolean can_be_coarse(const BakedKind *kind)
{
    return kind->finest[BAKED_COARSENESSES - 1] > 0;
}

static guint index_room(const Directory *directory)
{
    return DIRECTORY_CLEAR_END - directory->n_kinds * 2 * DIRECTORY_CLEAR_STEPS;
}

/* From its first line that is not blank. */
static guint8 trimmed_size(const guint8 *cell)
{
    guint blank = 0;
    while (blank < BAKED_CELL_BYTES - 1 && cell[blank] == 0)
        blank++;
    return BAKED_CELL_BYTES - blank / LINE_BYTES * LINE_BYTES;
}

static void renumber_cells(Directory *directory, guint images_end, const guint16 *numbers)
{
    guint8 *end = directory->bytes->data + images_end;
    for (guint8 *at = directory->bytes->data + directory->first_image; at < end; at++) {
        for (at++; *at != DIRECTORY_END_OF_IMAGE; at += 3) {
            guint16 address;
            memcpy(&address, at + 1, sizeof address);
            address = CELL_SLOTS + numbers[address - CELL_SLOTS];
            memcpy(at + 1, &address, sizeof address);
        }
    }
}

static void grow(GByteArray *bytes, guint size)
{
    guint before = bytes->len;
    if (size <= before)
        return;
    g_byte_array_set_size(bytes, size);
    memset(bytes->data + before, 0, size - before);
}

void directory_add_player(Directory *directory, CarRoom *room)
{
    const BakedArt *art = directory->art;
    for (guint view = 0; view < art->n_player_views; view++) {
        directory_add_image(directory, art->player[view]);
        directory_add_image(directory, art->player_braking[view]);
    }
    /* A store's pieces end between pairs of cells. */
    room->cells = MAX(room->cells, directory->n_cells + directory->n_cells % 2);
    room->bytes = MAX(room->bytes, directory->bytes->len - directory->first_image);
    room->turns_left |= art->n_player_views > CAR_ANGLES;
    directory->n_whole_cells = directory->n_cells = room->cells;
    grow(directory->cells, room->cells * BAKED_CELL_BYTES);
    grow(directory->bytes, directory->first_image + room->bytes);
    directory->first_image += room->bytes;
}

/* In the first page that has room for it. Gives its offset in the cells. */
static guint place_group(Directory *directory, guint group, guint8 cell_size, guint *page_fills)
{
    guint page = 0, size = cell_size * CELLS_PER_GROUP;
    while (page_fills[page] + size > PAGE_BYTES)
        page++;
    guint8 *tables = directory->bytes->data;
    tables[DIRECTORY_GROUP_PAGES + group] = page;
    tables[DIRECTORY_GROUP_SIZES + group] = cell_size;
    tables[DIRECTORY_GROUP_OFFSETS + group] = page_fills[page] >> 8;
    guint offset = page * PAGE_BYTES + page_fills[page];
    page_fills[page] += size;
    grow(directory->cells, offset + size);
    return offset;
}

/* Only if there is sure to be room; a coarse object is otherwise as foggy as a far one. */
static BakedStep choose_clear_step(const Directory *directory, const BakedKind *kind, guint i)
{
    const guint cells = BAKED_MAX_KIND_CELLS;
    gboolean has_room = directory->n_cells + cells <= DIRECTORY_MAX_CELLS &&
                        directory->bytes->len + 2 + 3 * cells <= index_room(directory);
    return has_room ? kind->clear_steps[i]
                    : choose_step(directory, kind, BAKED_FIRST_FOGGY_STEP + i);
}

/* Gives where the images end. */
static guint add_coarse_tables(Directory *directory)
{
    guint16 words[DIRECTORY_MAX_KINDS][DIRECTORY_CLEAR_STEPS];
    for (guint number = 0; number < DIRECTORY_MAX_KINDS; number++) {
        const BakedKind *kind = directory->kinds[number];
        for (guint i = 0; kind && can_be_coarse(kind) && i < DIRECTORY_CLEAR_STEPS; i++)
            words[number][i] = add_step(directory, choose_clear_step(directory, kind, i));
    }
    guint images_end = directory->bytes->len;
    grow(directory->bytes, DIRECTORY_SIZE);
    guint8 *bytes = directory->bytes->data;
    for (guint number = 0; number < DIRECTORY_MAX_KINDS; number++) {
        const BakedKind *kind = directory->kinds[number];
        if (!kind || !can_be_coarse(kind))
            continue;
        memcpy(bytes + DIRECTORY_CLEAR_END - (number + 1) * sizeof *words, words[number],
               sizeof *words);
        for (guint i = 0; i < BAKED_COARSENESSES; i++)
            bytes[DIRECTORY_FINEST + (i << OBJECT_COARSENESS_SHIFT | number)] = kind->finest[i];
    }
    return images_end;
}

static void add_hazard_tables(Directory *directory)
{
    G_STATIC_ASSERT(DIRECTORY_WAKES + sizeof directory->wakes <= DIRECTORY_SHADOWS &&
                    DIRECTORY_SHADOWS + sizeof directory->shadows <= DIRECTORY_EFFECTS &&
                    DIRECTORY_EFFECTS + sizeof directory->effects <= DIRECTORY_GROUP_PAGES);
    guint8 *bytes = directory->bytes->data;
    memcpy(bytes + DIRECTORY_WAKES, directory->wakes, sizeof directory->wakes);
    memcpy(bytes + DIRECTORY_SHADOWS, directory->shadows, sizeof directory->shadows);
    memcpy(bytes + DIRECTORY_EFFECTS, directory->effects, sizeof directory->effects);
    for (guint number = 0; number < G_N_ELEMENTS(directory->effects); number++) {
        if (directory->effects[number] == THING_SLIP)
            bytes[DIRECTORY_FINEST + number] = FINEST_IF_FLAT;
    }
}

/* Tallest first, so that a group's cells are all about as tall as its first. */
void directory_pack_cells(Directory *directory)
{
    if (!directory_check(directory, NULL))
        return;
    guint images_end = add_coarse_tables(directory);
    add_hazard_tables(directory);
    g_autoptr(GByteArray) whole = directory->cells;
    directory->cells = g_byte_array_sized_new(whole->len);
    guint8 sizes[DIRECTORY_MAX_CELLS];
    for (gsize cell = 0; cell < directory->n_cells; cell++)
        sizes[cell] = cell < directory->n_whole_cells
                          ? BAKED_CELL_BYTES
                          : trimmed_size(whole->data + cell * BAKED_CELL_BYTES);

    guint16 numbers[DIRECTORY_MAX_CELLS] = {0}, number = 0;
    guint page_fills[DIRECTORY_MAX_CELLS / CELLS_PER_PAGE] = {0}, offset = 0, group_size = 0;
    for (guint size = BAKED_CELL_BYTES; size > 0; size -= LINE_BYTES) {
        for (gsize cell = 0; cell < directory->n_cells; cell++) {
            if (sizes[cell] != size)
                continue;
            if (number % CELLS_PER_GROUP == 0) {
                group_size = size;
                offset = place_group(directory, number / CELLS_PER_GROUP, size, page_fills);
            }
            numbers[cell] = number++;
            memcpy(directory->cells->data + offset,
                   whole->data + (cell + 1) * BAKED_CELL_BYTES - group_size, group_size);
            offset += group_size;
        }
    }
    renumber_cells(directory, images_end, numbers);
    directory->is_packed = TRUE;
}

gboolean directory_check(const Directory *directory, GError **error)
{
    guint cells = directory->n_cells;
    if (directory->is_packed ||
        (cells <= DIRECTORY_MAX_CELLS && directory->bytes->len <= index_room(directory)))
        return TRUE;
    g_set_error(
        error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
        "objects: the cars and the kinds in use take %u sprite cells and %u bytes of index, and "
        "there is room for %d and %u; use fewer kinds, or smaller ones",
        cells, directory->bytes->len, DIRECTORY_MAX_CELLS, index_room(directory));
    return FALSE;
}
