#include "export/game/game-private.h"

#include "engine/base/input.h"
#include "export/game/course.h"
#include "export/game/identity.h"
#include "export/game/program.h"
#include "export/game/road.h"
#include "export/game/saves.h"
#include "export/game/screens.h"
#include "export/game/store.h"

G_STATIC_ASSERT(GAME_MAX_TRACKS == MAX_TRACKS);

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
        game->courses[i].style = &game->style;
        if (!course_init(&game->courses[i], entries[i].track, entries[i].theme, error))
            return fail_in(&entries[i], error);
        game->courses[i].music_cycles = music_extra_cycles(&options->music);
    }
    guint n_segments = game->courses[0].lap->n_segments;
    if (options->start_segment < n_segments)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                "segment %u: the lap has only segments 0 to %u", options->start_segment,
                n_segments - 1);
    return fail_in(entries, error);
}

static gboolean build_courses(Game *game, const GameEntry *entries, const Game *earlier,
                              GError **error)
{
    for (guint i = 0; i < game->n_courses; i++) {
        if (!course_build_art(game->courses, game->n_courses, i, error))
            return fail_in(&entries[i], error);
        course_build_lap(&game->courses[i],
                         earlier && i < earlier->n_courses ? &earlier->courses[i] : NULL);
    }
    return TRUE;
}

static void store_road(Game *game)
{
    RoadRows rows;
    road_rows_init(&rows);
    Image *image = &game->image;
    game->n_road_pages = image_pages_for(rows.pixels->len);
    game->first_road_page = image_allocate(image, game->n_road_pages);
    memcpy(image_page(image, game->first_road_page), rows.pixels->data, rows.pixels->len);
    road_rows_write_tables(&rows, game->first_road_page, image_page(image, PAGE_TABLES));
    road_rows_clear(&rows);
}

static void store_screens(Game *game, const GameEntry *entries, const GameOptions *options)
{
    const char *name = options->name ? options->name : entries->track->name;
    game->name = g_strdup(name);
    game->screens = screens_new(name, entries, game->n_courses, &game->style, options,
                                options->earlier ? options->earlier->screens : NULL);
    game->n_picture_pages = screens_store(game->screens, &game->image);
}

Game *game_build_cup(const GameEntry *entries, guint n_entries, const GameOptions *options,
                     GError **error)
{
    g_return_val_if_fail(n_entries >= 1 && n_entries <= GAME_MAX_TRACKS, NULL);
    static const GameOptions defaults = {0};
    options = options ? options : &defaults;

    g_autoptr(Game) game = g_atomic_rc_box_new0(Game);
    game->n_courses = n_entries;
    if (options->identity)
        game->style = options->identity->style;
    else
        style_init(&game->style);
    image_init(&game->image);
    program_install(&game->image, options);
    if (!start_courses(game, entries, options, error) ||
        !build_courses(game, entries, options->earlier, error))
        return NULL;
    store_road(game);
    game->n_music_pages = music_n_pages(&options->music);
    music_store(&game->image, &options->music);
    store_screens(game, entries, options);
    saves_store(game);
    return store_courses(game, error) ? g_steal_pointer(&game) : NULL;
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
    g_clear_pointer(&game->screens, screens_unref);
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

GameRoom game_room(const Game *game)
{
    return game->room;
}

GBytes *game_to_nex(const Game *game)
{
    return image_to_nex(&game->image);
}
