#include "export/game/game-private.h"

#include "engine/base/cancel.h"
#include "engine/base/input.h"
#include "engine/racer/screens/data.h"
#include "export/game/course.h"
#include "export/game/garage.h"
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

/* As that car needs them. */
static gboolean start_courses(Game *game, guint car, const GameEntry *entries,
                              const GameOptions *options, GError **error)
{
    game->handlings[car] = garage_handling(options->garage, car);
    game->by_car[car] = car == options->car ? game->courses : g_new0(Course, game->n_courses);
    for (guint i = 0; i < game->n_courses; i++) {
        if (!work_goes_on(error))
            return FALSE;
        Course *course = &game->by_car[car][i];
        g_autoptr(Theme) theme = garage_theme(options->garage, car, entries[i].theme);
        course->style = &game->style;
        if (!course_init(course, entries[i].track, theme, error))
            return fail_in(&entries[i], error);
        course->music_cycles = music_extra_cycles(&options->music);
        course->handling = handling_of(&game->handlings[car]);
    }
    guint n_segments = track_n_segments(entries->track);
    if (options->start_segment < n_segments)
        return TRUE;
    g_set_error(error, INPUT_ERROR, INPUT_ERROR_INVALID,
                "segment %u: the lap has only segments 0 to %u", options->start_segment,
                n_segments - 1);
    return fail_in(entries, error);
}

/* Every car then gets the same scenery, in the same places in memory. */
static void allow_for_every_car(Game *game, guint track)
{
    CarRoom room = {0};
    double fastest = 0;
    for (guint car = 0; car < game->n_cars; car++) {
        const Course *course = &game->by_car[car][track];
        fastest = fmax(fastest, course->handling.top_speed);
        if (game->n_cars > 1)
            course_widen_car_room(course, &room);
    }
    for (guint car = 0; car < game->n_cars; car++) {
        game->by_car[car][track].car_room = room;
        game->by_car[car][track].fastest = fastest;
    }
}

static gboolean build_courses(Game *game, const GameEntry *entries, const GameOptions *options,
                              GError **error)
{
    for (guint car = 0; car < game->n_cars; car++) {
        if (!start_courses(game, car, entries, options, error))
            return FALSE;
    }
    const Game *earlier = options->earlier;
    for (guint i = 0; i < game->n_courses; i++) {
        const Course *last = earlier && i < earlier->n_courses ? &earlier->courses[i] : NULL;
        allow_for_every_car(game, i);
        for (guint car = 0; car < game->n_cars; car++) {
            if (!course_build_art(game->by_car[car], game->n_courses, i, last, error))
                return fail_in(&entries[i], error);
            course_build_lap(&game->by_car[car][i], last);
            last = &game->by_car[car][i];
        }
    }
    return TRUE;
}

static void store_road(Game *game)
{
    const RoadRows *rows = road_rows();
    Image *image = &game->image;
    game->first_road_page = image_allocate(image, ROAD_PAGES);
    memcpy(image_page(image, game->first_road_page), rows->pixels, sizeof rows->pixels);
    road_rows_write_tables(rows, game->first_road_page, image_page(image, PAGE_TABLES));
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
    game->n_cars = garage_n_cars(options->garage);
    g_return_val_if_fail(options->car < game->n_cars, NULL);
    game->shows_garage = options->only_screen == ONLY_GARAGE && options->garage;
    if (options->identity)
        game->style = options->identity->style;
    else
        style_init(&game->style);
    image_init(&game->image);
    game->packings = pack_memo_new();
    program_install(&game->image, options);
    if (!build_courses(game, entries, options, error))
        return NULL;
    store_road(game);
    game->n_music_pages = music_n_pages(&options->music);
    music_store(&game->image, &options->music);
    store_screens(game, entries, options);
    saves_store(game);
    return store_courses(game, options, error) ? g_steal_pointer(&game) : NULL;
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
    g_clear_pointer(&game->packings, pack_memo_free);
    g_clear_pointer(&game->screens, screens_unref);
    for (guint car = 0; car < GAME_MAX_CARS && game->by_car[car]; car++) {
        for (guint i = 0; i < game->n_courses; i++)
            course_clear(&game->by_car[car][i]);
        if (game->by_car[car] != game->courses)
            g_free(game->by_car[car]);
    }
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
