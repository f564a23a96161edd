#include "export/game/car-store.h"

#include "export/game/course.h"
#include "export/game/lettering.h"
#include "export/game/pack.h"
#include "export/game/portrait.h"

#define BLOCK 256
#define BLOCKS (NEXT_PAGE_SIZE / BLOCK)

G_STATIC_ASSERT(TABLES_CATALOGUE + sizeof(Catalogue) <= TABLES_GARAGE &&
                TABLES_GARAGE + sizeof(GarageRecord) <= TABLES_ROW_CACHES);

typedef struct {
    Game *game;
    const PackMemo *earlier;
    GByteArray *bytes;
    GHashTable *offsets; /* of each piece, by what it unpacks to */
} CarStore;

static PackedPiece piece_at(guint offset)
{
    return (PackedPiece){.offset = offset % NEXT_PAGE_SIZE, .page = offset / NEXT_PAGE_SIZE};
}

static PackedPiece keep(CarStore *store, const guint8 *bytes, guint size)
{
    g_autoptr(GBytes) whole = g_bytes_new(bytes, size);
    guint offset = GPOINTER_TO_UINT(g_hash_table_lookup(store->offsets, whole));
    if (!offset) {
        GBytes *packed = pack_memo_pack(store->game->packings, store->earlier, bytes, size);
        offset = store->bytes->len;
        g_byte_array_append(store->bytes, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
        g_hash_table_insert(store->offsets, g_steal_pointer(&whole), GUINT_TO_POINTER(offset));
    }
    return piece_at(offset);
}

static const guint8 *page_of(const Course *course, Part part, gsize page)
{
    return page < course_n_pages(course, part) ? course->parts[part]->data + page * NEXT_PAGE_SIZE
                                               : NULL;
}

/* A bit for each block. A page that tracks share is not unpacked between them, so all count. */
static guint32 changing_blocks(const Game *game, guint track, Part part, guint page)
{
    const guint8 *own = page_of(&game->courses[track], part, page);
    guint32 blocks = 0;
    for (guint other = 0; other < game->n_courses; other++) {
        const guint8 *shared = page_of(&game->courses[other], part, page);
        if (!shared || memcmp(own, shared, NEXT_PAGE_SIZE) != 0)
            continue;
        for (guint car = 0; car < game->n_cars; car++) {
            const guint8 *changed = page_of(&game->by_car[car][other], part, page);
            for (gsize i = 0; i < BLOCKS; i++)
                blocks |= (guint32)(memcmp(own + i * BLOCK, changed + i * BLOCK, BLOCK) != 0) << i;
        }
    }
    /* A gap of one block costs less than another piece. */
    return blocks | (blocks << 1 & blocks >> 1);
}

static void list_changes(CarStore *store, guint track, Part part, guint page, GArray **lists)
{
    Game *game = store->game;
    guint64 blocks = changing_blocks(game, track, part, page);
    guint place = game->places[part].pages[page];
    for (gsize start = 0, end; start < BLOCKS; start = end + 1) {
        for (end = start; blocks >> end & 1;)
            end++;
        for (guint car = 0; car < game->n_cars && end > start; car++) {
            const guint8 *bytes = page_of(&game->by_car[car][track], part, page);
            CarChange change = {{place, start, end, 0},
                                keep(store, bytes + start * BLOCK, (end - start) * BLOCK)};
            g_array_append_val(lists[car], change);
            game->image.overwritten[place] = TRUE;
        }
    }
}

static void keep_track(CarStore *store, guint track, PackedPiece entries[GARAGE_CARS])
{
    const Game *game = store->game;
    GArray *lists[GARAGE_CARS];
    for (guint car = 0; car < GARAGE_CARS; car++)
        lists[car] = g_array_new(FALSE, FALSE, sizeof(CarChange));
    for (Part part = 0; part < N_PARTS; part++) {
        for (guint page = 0; page < course_n_pages(&game->courses[track], part); page++)
            list_changes(store, track, part, page, lists);
    }
    for (guint car = 0; car < GARAGE_CARS; car++) {
        g_autoptr(GArray) list = lists[car];
        g_assert(list->len <= G_MAXUINT8);
        entries[car] = piece_at(store->bytes->len);
        entries[car].version = list->len;
        g_byte_array_append(store->bytes, (guint8 *)list->data, list->len * sizeof(CarChange));
    }
}

static void keep_portrait(CarStore *store, const Garage *garage, guint car, GarageIndex *index)
{
    g_autofree guint8 *pixels = portrait_draw(garage, car, &store->game->style);
    for (gsize page = 0; page < PORTRAIT_PAGES; page++)
        index->portraits[car][page] = keep(store, pixels + page * NEXT_PAGE_SIZE, NEXT_PAGE_SIZE);
    g_autofree char *name = lettering_of(g_array_index(garage->cars, GameCar, car).name, TEXT_CAR);
    if (*name)
        g_strlcpy(index->names[car], name, sizeof index->names[car]);
    else
        g_snprintf(index->names[car], sizeof index->names[car], "CAR %u", car + 1);
}

GByteArray *car_store_pack(Game *game, const Garage *garage, const PackMemo *earlier)
{
    GByteArray *bytes = g_byte_array_new();
    if (game->n_cars == 1 && !game->shows_garage)
        return bytes;
    g_autoptr(GHashTable) offsets =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    CarStore store = {game, earlier, bytes, offsets};
    GarageIndex index = {0};
    g_byte_array_set_size(bytes, sizeof index);
    for (guint track = 0; track < game->n_courses; track++)
        keep_track(&store, track, index.changes[track]);
    for (guint car = 0; car < game->n_cars; car++)
        keep_portrait(&store, garage, car, &index);
    memcpy(bytes->data, &index, sizeof index);
    return bytes;
}

void car_store_write(Game *game, const GByteArray *packed)
{
    GarageRecord *record = (void *)(image_page(&game->image, PAGE_TABLES) + TABLES_GARAGE);
    record->n_cars = game->n_cars;
    memcpy(record->handlings, game->handlings, sizeof record->handlings);
    if (packed->len > 0) {
        record->page = image_allocate(&game->image, image_pages_for(packed->len));
        memcpy(image_page(&game->image, record->page), packed->data, packed->len);
    }
}
