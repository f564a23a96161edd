#include "export/game/game-private.h"

#include "engine/base/input.h"
#include "export/game/course.h"
#include "export/game/program.h"
#include "export/game/road.h"
#include "export/game/screens.h"

G_STATIC_ASSERT(GAME_MAX_TRACKS == MAX_TRACKS);

/* What must be sized up before any of it is given pages. */
typedef struct {
    RoadRows rows;
    Directory directories[MAX_TRACKS]; /* for the first track of each theme */
} Bulk;

static void bulk_clear(Bulk *bulk)
{
    road_rows_clear(&bulk->rows);
    for (guint i = 0; i < MAX_TRACKS; i++)
        directory_clear(&bulk->directories[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bulk, bulk_clear)

static gboolean fail_in(const GameEntry *entry, GError **error)
{
    if (entry->label)
        g_prefix_error(error, "%s: ", entry->label);
    return FALSE;
}

static gboolean start_courses(Game *game, const GameEntry *entries, const GameOptions *options,
                              GError **error)
{
    for (guint i = 0; i < game->n_courses; i++) {
        if (!course_init(&game->courses[i], entries[i].track, entries[i].theme, error))
            return fail_in(&entries[i], error);
    }
    guint n_segments = game->courses[0].lap->n_segments;
    if (options->start_segment < n_segments)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                "segment %u: the lap has only segments 0 to %u", options->start_segment,
                n_segments - 1);
    return fail_in(entries, error);
}

static gboolean gather(Game *game, const GameEntry *entries, Bulk *bulk, GError **error)
{
    for (guint i = 0; i < game->n_courses; i++) {
        Course *course = &game->courses[i];
        if (!course->kinds &&
            !course_gather_art(course, game->n_courses - i, &bulk->directories[i], error))
            return fail_in(&entries[i], error);
    }
    road_rows_init(&bulk->rows);
    game->n_road_pages = image_pages_for(bulk->rows.pixels->len);
    return TRUE;
}

static gboolean check_room(const Game *game, const Bulk *bulk, GError **error)
{
    const guint page_kb = NEXT_PAGE_SIZE / 1024;
    guint racer = image_n_pages(&game->image) + game->n_road_pages;
    guint tracks = 0;
    for (guint i = 0; i < game->n_courses; i++)
        tracks += course_pages(&game->courses[i]);
    guint total = racer + tracks;
    g_autoptr(GString) parts = g_string_new(NULL);
    g_string_printf(parts, "the racer and its road %u KB, the tracks %u KB", racer * page_kb,
                    tracks * page_kb);
    for (guint i = 0; i < game->n_courses; i++) {
        if (!bulk->directories[i].bytes)
            continue;
        guint pages = course_art_pages(&bulk->directories[i]);
        total += pages;
        g_string_append_printf(parts, ", the art of theme \"%s\" %u KB (%u kinds)",
                               game->courses[i].theme_name, pages * page_kb,
                               game->courses[i].kinds->len);
    }
    if (total <= NEXT_PAGES_2MB)
        return TRUE;
    g_set_error(
        error, INPUT_ERROR, INPUT_ERROR_TOO_LARGE,
        "the game takes %u KB, and a 2 MB Next has room for %u: %s; use fewer themes or kinds",
        total * page_kb, NEXT_PAGES_2MB * page_kb, parts->str);
    return FALSE;
}

static void store(Game *game, const Bulk *bulk)
{
    Image *image = &game->image;
    guint8 *tables = image_page(image, PAGE_TABLES);
    game->first_road_page = image_allocate(image, game->n_road_pages);
    memcpy(image_page(image, game->first_road_page), bulk->rows.pixels->data,
           bulk->rows.pixels->len);
    road_rows_write_tables(&bulk->rows, game->first_road_page, tables);

    Catalogue *catalogue = (void *)(tables + TABLES_CATALOGUE);
    for (guint i = 0; i < game->n_courses; i++) {
        Course *course = &game->courses[i];
        if (bulk->directories[i].bytes)
            course_store_art(course, game->n_courses - i, &bulk->directories[i], image);
        course_store(course, image);
        catalogue->scene_pages[i] = course->record.scene_page;
    }
    catalogue->n_tracks = game->n_courses;
    catalogue->needs_2mb = image_needs_2mb(image);
}

static void store_screens(Game *game, const GameEntry *entries, const GameOptions *options)
{
    const char *name = options->name ? options->name : entries->track->name;
    game->name = g_strdup(name);
    const Track *tracks[MAX_TRACKS];
    GString *source = g_string_new(NULL);
    g_string_printf(source, "%zu %s", strlen(name), name);
    for (guint i = 0; i < game->n_courses; i++) {
        tracks[i] = entries[i].track;
        const Course *course = &game->courses[i];
        g_string_append_printf(source, " %d %zu %s",
                               course->record.stage_time ? 0 : course->record.laps,
                               strlen(course->name), course->name);
    }
    game->screens_source = g_string_free(source, FALSE);

    guint8 *page = image_page(&game->image, PAGE_SCREEN_DATA);
    const Game *earlier = options->earlier;
    if (earlier && earlier->courses->theme == entries->theme &&
        g_str_equal(earlier->screens_source, game->screens_source))
        memcpy(page, image_page(&earlier->image, PAGE_SCREEN_DATA), NEXT_PAGE_SIZE);
    else
        screens_write(page, name, tracks, game->n_courses, entries->theme);
}

Game *game_build_cup(const GameEntry *entries, guint n_entries, const GameOptions *options,
                     GError **error)
{
    g_return_val_if_fail(n_entries >= 1 && n_entries <= GAME_MAX_TRACKS, NULL);
    static const GameOptions defaults = {0};
    options = options ? options : &defaults;

    g_autoptr(Game) game = g_atomic_rc_box_new0(Game);
    game->n_courses = n_entries;
    image_init(&game->image);
    program_install(&game->image, options);
    g_auto(Bulk) bulk = {0};
    if (!start_courses(game, entries, options, error) || !gather(game, entries, &bulk, error) ||
        !check_room(game, &bulk, error))
        return NULL;
    store(game, &bulk);
    store_screens(game, entries, options);
    return g_steal_pointer(&game);
}

Game *game_build(const Track *track, Theme *theme, const GameOptions *options, GError **error)
{
    const GameEntry entries[GAME_MAX_TRACKS] = {{track, theme, NULL}};
    return game_build_cup(entries, 1, options, error);
}

Game *game_ref(Game *game)
{
    return g_atomic_rc_box_acquire(game);
}

static void game_clear(gpointer data)
{
    Game *game = data;
    image_clear(&game->image);
    g_free(game->name);
    g_free(game->screens_source);
    for (guint i = 0; i < game->n_courses; i++)
        course_clear(&game->courses[i]);
}

void game_unref(Game *game)
{
    g_atomic_rc_box_release_full(game, game_clear);
}

const char *game_name(const Game *game)
{
    return game->name;
}

const Lap *game_lap(const Game *game)
{
    return game->courses[0].lap;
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
