#include "export/game/store.h"

#include "engine/base/cancel.h"
#include "engine/base/input.h"
#include "export/game/car-store.h"
#include "export/game/course.h"
#include "export/game/pack.h"

#define KB 1024

/* Before this, the tilemap is the theme's alone. */
#define PANEL_MAP_START ((TILEMAP_TILES + MAP_FIRST_TILE * BAKED_TILE_BYTES) & ~0xFF)

G_STATIC_ASSERT(MAX_PIECES *(sizeof(CupPiece) + MAX_TRACKS * sizeof(PackedPiece)) <=
                NEXT_PAGE_SIZE);

typedef struct {
    Game *game;
    const PackMemo *earlier;
    guint n_pieces;
    CupPiece pieces[MAX_PIECES];
    guint8 versions[MAX_PIECES][MAX_TRACKS];
    guint offsets[MAX_PIECES][MAX_TRACKS]; /* in `packed` */
    GByteArray *packed;
    gsize art_bytes[MAX_TRACKS]; /* of what each is the first to need */
    gsize changing_bytes;
} Store;

static void number_run(PageList *place, guint first)
{
    for (guint n = 0; n < place->count; n++)
        place->pages[n] = first + n;
}

/* The racer finds the pages of a lap by counting from the first. Its art may lie anywhere. */
static void find_places(Game *game)
{
    static const Part scattered[] = {PART_TILEMAP, PART_GROUNDS, PART_DIRECTORY, PART_CELLS};
    static const Part in_runs[] = {PART_SCENE, PART_SEGMENTS, PART_SURROUNDINGS,
                                   PART_LIGHT, PART_WAYS,     PART_OBJECTS};
    for (Part part = 0; part < N_PARTS; part++) {
        PageList *place = &game->places[part];
        for (guint i = 0; i < game->n_courses; i++)
            place->count = MAX(place->count, course_n_pages(&game->courses[i], part));
    }
    PageList *walls = &game->places[PART_WALLS];
    if (walls->count)
        number_run(walls, image_allocate_from_bank(&game->image, walls->count));
    for (gsize i = 0; i < G_N_ELEMENTS(scattered); i++) {
        PageList *place = &game->places[scattered[i]];
        for (guint n = 0; n < place->count; n++)
            place->pages[n] = image_allocate(&game->image, 1);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(in_runs); i++) {
        PageList *place = &game->places[in_runs[i]];
        if (place->count)
            number_run(place, image_allocate(&game->image, place->count));
    }
}

static const guint8 *bytes_of(const Course *course, Part part, guint start)
{
    return start < course->parts[part]->len ? course->parts[part]->data + start : NULL;
}

/* A version is numbered for the first course that has it, from 1. Gives how many there are. */
static guint find_versions(const Game *game, Part part, guint start, guint size, guint8 *versions)
{
    guint count = 0;
    for (guint i = 0; i < game->n_courses; i++) {
        const guint8 *bytes = bytes_of(&game->courses[i], part, start);
        versions[i] = bytes ? i + 1 : PIECE_UNUSED;
        for (guint other = 0; other < i && versions[i] == i + 1; other++) {
            if (versions[other] == other + 1 &&
                memcmp(bytes_of(&game->courses[other], part, start), bytes, size) == 0)
                versions[i] = versions[other];
        }
        count += versions[i] == i + 1;
    }
    return count;
}

/* Gives the bytes that it takes. */
static gsize keep_packed(Store *store, guint course, const guint8 *bytes, guint size)
{
    GBytes *packed = pack_memo_pack(store->game->packings, store->earlier, bytes, size);
    store->offsets[store->n_pieces][course] = store->packed->len;
    g_byte_array_append(store->packed, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    return g_bytes_get_size(packed);
}

/* The bytes of a part from `start` up to `end`, which are within one page. */
static void store_piece(Store *store, Part part, guint start, guint end)
{
    g_assert(store->n_pieces < MAX_PIECES);
    Game *game = store->game;
    guint size = end - start, page = game->places[part].pages[start / NEXT_PAGE_SIZE];
    guint offset = start % NEXT_PAGE_SIZE;
    guint8 *versions = store->versions[store->n_pieces];
    gboolean changes = find_versions(game, part, start, size, versions) > 1;
    for (guint i = 0; i < game->n_courses; i++) {
        if (versions[i] != i + 1)
            continue;
        const guint8 *bytes = bytes_of(&game->courses[i], part, start);
        if (i == 0 || !changes)
            memcpy(image_page(&game->image, page) + offset, bytes, size);
        gsize taken = changes ? keep_packed(store, i, bytes, size) : size;
        store->art_bytes[i] += part >= PART_DIRECTORY ? taken : 0;
    }
    if (changes) {
        store->pieces[store->n_pieces++] =
            (CupPiece){page, offset >> 8, (offset + size) >> 8, versions[0]};
        store->changing_bytes += size;
        game->image.overwritten[page] = TRUE;
    }
}

static void store_part(Store *store, Part part)
{
    guint size = store->game->places[part].count * NEXT_PAGE_SIZE;
    for (guint start = 0, end; start < size && !work_is_cancelled(); start = end) {
        end = (start / NEXT_PAGE_SIZE + 1) * NEXT_PAGE_SIZE;
        if (part == PART_TILEMAP && start < PANEL_MAP_START)
            end = MIN(end, PANEL_MAP_START);
        store_piece(store, part, start, end);
    }
}

static guint index_size(const Store *store)
{
    return store->n_pieces * (sizeof(CupPiece) + store->game->n_courses * sizeof(PackedPiece));
}

static void write_packed(const Store *store, guint first_page)
{
    Image *image = &store->game->image;
    CupPiece *pieces = (void *)image_page(image, first_page);
    memcpy(pieces, store->pieces, store->n_pieces * sizeof *pieces);
    image->overwritten[first_page] = TRUE;

    PackedPiece *packed = (void *)(pieces + store->n_pieces);
    for (guint course = 0; course < store->game->n_courses; course++) {
        for (guint i = 0; i < store->n_pieces; i++, packed++) {
            guint8 version = store->versions[i][course];
            if (version == PIECE_UNUSED)
                continue;
            guint offset = index_size(store) + store->offsets[i][version - 1];
            *packed = (PackedPiece){offset % NEXT_PAGE_SIZE, first_page + offset / NEXT_PAGE_SIZE,
                                    version};
        }
    }
    memcpy(packed, store->packed->data, store->packed->len);
}

static GameRoom measure(const Store *store, guint racer_pages, guint car_pages, guint pages)
{
    pages += car_pages;
    gboolean needs_2mb = pages > NEXT_PAGES_1MB;
    GameRoom room = {
        .total = pages * (NEXT_PAGE_SIZE / KB),
        .limit = (needs_2mb ? NEXT_PAGES_2MB : NEXT_PAGES_1MB) * (NEXT_PAGE_SIZE / KB),
        .needs_2mb = needs_2mb,
        .pictures = store->game->n_picture_pages * (NEXT_PAGE_SIZE / KB),
        .music = store->game->n_music_pages * (NEXT_PAGE_SIZE / KB),
        .cars = car_pages * (NEXT_PAGE_SIZE / KB),
        .unpacking = store->changing_bytes / KB,
    };
    room.racer = racer_pages * (NEXT_PAGE_SIZE / KB) - room.pictures - room.music;
    room.tracks = room.total - room.racer - room.pictures - room.music - room.cars - room.unpacking;
    for (guint i = 0; i < store->game->n_courses; i++) {
        room.art[i] = store->art_bytes[i] / KB;
        room.tracks -= room.art[i];
    }
    return room;
}

static gboolean refuse(const Game *game, GError **error)
{
    const GameRoom *room = &game->room;
    g_autoptr(GString) parts = g_string_new(NULL);
    g_string_printf(parts, "the racer and its road %u KB, the tracks %u KB, the music %u KB",
                    room->racer, room->tracks, room->music);
    if (room->cars)
        g_string_append_printf(parts, ", the cars %u KB", room->cars);
    if (room->pictures)
        g_string_append_printf(parts, ", the pictures %u KB", room->pictures);
    for (guint i = 0; i < game->n_courses; i++) {
        if (room->art[i])
            g_string_append_printf(parts, ", the art of theme \"%s\" %u KB (%u kinds)",
                                   game->courses[i].theme_name, room->art[i],
                                   game->courses[i].kinds->len);
    }
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
                "the game takes %u KB, and a 2 MB Next has room for %u: %s, and %u KB to unpack "
                "each race into; use fewer themes or kinds, or shorter tracks",
                room->total, room->limit, parts->str, room->unpacking);
    return FALSE;
}

gboolean store_courses(Game *game, const GameOptions *options, GError **error)
{
    Image *image = &game->image;
    guint racer_pages = image_n_pages(image);
    find_places(game);
    for (guint car = 0; car < game->n_cars; car++) {
        for (guint i = 0; i < game->n_courses; i++)
            course_take_places(&game->by_car[car][i], game->places);
    }
    const PackMemo *earlier = options->earlier ? options->earlier->packings : NULL;
    g_autoptr(GByteArray) cars = car_store_pack(game, options->garage, earlier);

    g_autoptr(GByteArray) packed = g_byte_array_new();
    Store store = {.game = game, .earlier = earlier, .packed = packed};
    Catalogue *catalogue = (void *)(image_page(image, PAGE_TABLES) + TABLES_CATALOGUE);
    for (Part part = 0; part < N_PARTS; part++) {
        if (part == PART_SEGMENTS)
            catalogue->n_backdrop_pieces = store.n_pieces;
        store_part(&store, part);
    }
    if (!work_goes_on(error))
        return FALSE;

    /* Pages are taken from the lowest up, and the art has filled every gap. */
    guint packed_pages = image_pages_for(index_size(&store) + packed->len);
    game->room = measure(&store, racer_pages, image_pages_for(cars->len),
                         image_n_pages(image) + packed_pages);
    if (game->room.total > game->room.limit)
        return refuse(game, error);
    car_store_write(game, cars);
    if (packed_pages > 0) {
        catalogue->packed_page = image_allocate(image, packed_pages);
        write_packed(&store, catalogue->packed_page);
    }
    catalogue->n_tracks = game->n_courses;
    catalogue->needs_2mb = image_needs_2mb(image);
    catalogue->scene_page = game->places[PART_SCENE].pages[0];
    catalogue->n_pieces = store.n_pieces;
    return TRUE;
}
