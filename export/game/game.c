#include "export/game/game-private.h"

#include "engine/track/input.h"
#include "export/game/program.h"
#include "export/game/scene.h"
#include "export/game/segments.h"

static guint pages_for(gsize bytes)
{
    return (bytes + NEXT_PAGE_SIZE - 1) / NEXT_PAGE_SIZE;
}

static void *allocate(Game *game, guint8 *page)
{
    *page = image_allocate(&game->image, 1);
    return image_page(&game->image, *page);
}

/* The racer maps these one by one, so they can fill the gaps between other pages. */
static void store_in_pages(Game *game, const guint8 *bytes, gsize size, guint8 *pages)
{
    for (gsize done = 0; done < size; done += NEXT_PAGE_SIZE)
        memcpy(allocate(game, pages++), bytes + done, MIN(size - done, NEXT_PAGE_SIZE));
}

static void add_road_and_scene(Game *game)
{
    RoadPalette palette;
    road_palette_init(&palette, theme_colours(game->theme));
    g_auto(RoadRows) rows;
    road_rows_init(&rows, &palette);
    game->n_road_pages = pages_for(rows.pixels->len);
    game->first_road_page = image_allocate(&game->image, game->n_road_pages);
    memcpy(image_page(&game->image, game->first_road_page), rows.pixels->data, rows.pixels->len);
    road_rows_write_tables(&rows, game->first_road_page, image_page(&game->image, PAGE_TABLES));

    const BakedPanorama *panorama = &theme_baked_art(game->theme)->panorama;
    scene_write(allocate(game, &game->record.scene_page), game->theme, &palette);
    guint8 tilemap[TILEMAP_BYTES] = {0};
    scene_write_tilemap(tilemap, panorama);
    store_in_pages(game, tilemap, sizeof tilemap, game->record.tile_pages);
    game->record.near_band_height = 8 * panorama->near_rows;
}

/* Only the kinds that the track uses take memory. `numbers` gets theirs in the directory. */
static gboolean add_sprite_art(Game *game, guint8 *numbers, GError **error)
{
    const BakedArt *art = theme_baked_art(game->theme);
    g_autofree gboolean *used = g_new0(gboolean, art->n_kinds + 1);
    for (guint i = 0; i < game->lap->n_objects; i++)
        used[game->scenery[i].kind] = TRUE;
    for (guint kind = 0; kind < art->n_kinds; kind++) {
        if (used[kind])
            g_array_append_val(game->kinds, kind);
    }

    g_auto(Directory) directory;
    directory_init(&directory, art, game->kinds->len);
    for (guint angle = 0; angle < CAR_ANGLES; angle++)
        game->record.player_images[angle] = directory_add_image(&directory, art->player[angle]);
    for (guint i = 0; i < game->kinds->len; i++) {
        guint kind = g_array_index(game->kinds, guint, i);
        numbers[kind] = directory_add_kind(&directory, &art->kinds[kind]);
    }
    if (!directory_check(&directory, error))
        return FALSE;

    guint8 pages[DIRECTORY_SIZE] = {0};
    memcpy(pages, directory.bytes->data, directory.bytes->len);
    store_in_pages(game, pages, sizeof pages, game->record.directory_pages);
    store_in_pages(game, directory.cells->data, directory.cells->len, game->record.cell_pages);
    game->n_cell_pages = pages_for(directory.cells->len);
    return TRUE;
}

static gboolean add_track(Game *game, GError **error)
{
    const BakedArt *art = theme_baked_art(game->theme);
    SegmentRecord *segments = allocate(game, &game->record.segments_page);
    ObjectRecord *objects = allocate(game, &game->record.objects_page);
    add_road_and_scene(game);
    g_autofree guint8 *kind_numbers = g_malloc0(art->n_kinds + 1);
    if (!add_sprite_art(game, kind_numbers, error))
        return FALSE;

    segments_pack(game->lap, segments);
    scenery_fit(game->scenery, game->lap, art);
    game->n_objects = scenery_pack(game->scenery, game->lap, kind_numbers, objects, segments);
    game->record.n_segments = game->lap->n_segments;
    memcpy(image_page(&game->image, PAGE_TABLES) + TABLES_CATALOGUE, &game->record,
           sizeof game->record);
    return TRUE;
}

Game *game_build(const Track *track, Theme *theme, const GameOptions *options, GError **error)
{
    static const GameOptions defaults = {0};
    options = options ? options : &defaults;

    g_autoptr(Game) game = g_atomic_rc_box_new0(Game);
    game->theme = theme_ref(theme);
    game->kinds = g_array_new(FALSE, FALSE, sizeof(guint));
    game->lap = lap_compile(track, error);
    if (!game->lap)
        return NULL;
    if (options->start_segment >= game->lap->n_segments) {
        g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                    "segment %u: the lap has only segments 0 to %u", options->start_segment,
                    game->lap->n_segments - 1);
        return NULL;
    }
    game->scenery = scenery_place(game->lap, theme, error);
    if (!game->scenery)
        return NULL;

    image_init(&game->image);
    program_install(&game->image, options);
    return add_track(game, error) ? g_steal_pointer(&game) : NULL;
}

Game *game_ref(Game *game)
{
    return g_atomic_rc_box_acquire(game);
}

static void game_clear(gpointer data)
{
    Game *game = data;
    image_clear(&game->image);
    g_free(game->scenery);
    g_clear_pointer(&game->lap, lap_free);
    g_array_unref(game->kinds);
    theme_unref(game->theme);
}

void game_unref(Game *game)
{
    g_atomic_rc_box_release_full(game, game_clear);
}

const Lap *game_lap(const Game *game)
{
    return game->lap;
}

guint game_n_banks(const Game *game)
{
    return image_n_banks(&game->image);
}

gboolean game_needs_2mb(const Game *game)
{
    return image_needs_2mb(&game->image);
}

GBytes *game_to_nex(const Game *game)
{
    return image_to_nex(&game->image);
}
