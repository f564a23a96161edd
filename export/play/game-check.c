#include "export/play/game-check.h"

#include "engine/base/field.h"
#include "export/game/room.h"

struct GameCheck {
    Game *game;
    GStrv files;
    GPtrArray *cars;   /* their names; at least one */
    GPtrArray *checks; /* each track's, with each car in turn */
};

static GPtrArray *name_cars(const GameFile *file)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MAX(file->cars->len, 1); i++) {
        const char *name = i < file->cars->len ? g_array_index(file->cars, GameCar, i).name : "";
        g_ptr_array_add(names, *name ? g_strdup(name) : g_strdup_printf("Car %u", i + 1));
    }
    return names;
}

GameCheck *game_check_new(const Project *project, const CheckOptions *options, GError **error)
{
    g_autoptr(GameCheck) check = g_new0(GameCheck, 1);
    check->files = g_strdupv(project_file(project)->tracks);
    check->checks = g_ptr_array_new_with_free_func((GDestroyNotify)check_free);
    check->game = project_build(project, NULL, error);
    check->cars = name_cars(project_file(project));
    guint n_cars = check->cars->len;
    for (guint i = 0; check->game && check->files[i / n_cars]; i++) {
        g_autoptr(Game) alone = project_build_track(project, i / n_cars, i % n_cars, error);
        if (!alone)
            return NULL;
        g_ptr_array_add(check->checks, check_lap_with(alone, options, NULL));
    }
    return check->game ? g_steal_pointer(&check) : NULL;
}

void game_check_free(GameCheck *check)
{
    g_clear_pointer(&check->game, game_unref);
    g_strfreev(check->files);
    g_ptr_array_unref(check->cars);
    g_ptr_array_unref(check->checks);
    g_free(check);
}

static guint count_problems(const GameCheck *check)
{
    guint count = 0;
    for (guint i = 0; i < check->checks->len; i++)
        count += ((const Check *)check->checks->pdata[i])->problems->len;
    return count;
}

gboolean game_check_passes(const GameCheck *check)
{
    return count_problems(check) == 0;
}

char *game_check_to_text(const GameCheck *check)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < check->checks->len; i++) {
        g_autofree char *report = check_to_text(check->checks->pdata[i]);
        g_string_append_printf(text, "== %s", check->files[i / check->cars->len]);
        if (check->cars->len > 1)
            g_string_append_printf(text, ", with %s",
                                   (char *)check->cars->pdata[i % check->cars->len]);
        g_string_append_printf(text, "\n%s\n", report);
    }
    GameRoom room = game_room(check->game);
    guint problems = count_problems(check);
    g_string_append_printf(text, "The game takes %u KB of the %u that a %d MB Next has free. ",
                           room.total, room.limit, room.needs_2mb ? 2 : 1);
    g_string_append_printf(text, "It has %u problem%s.\n", problems, problems == 1 ? "" : "s");
    return g_string_free(text, FALSE);
}

char *game_check_to_json(const GameCheck *check)
{
    json_t *tracks = json_array(), *problems = json_array();
    for (guint i = 0; i < check->checks->len; i++) {
        g_autofree char *text = check_to_json(check->checks->pdata[i]);
        json_t *report = json_loads(text, 0, NULL), *found = json_object_get(report, "problems");
        guint track = i / check->cars->len, car = i % check->cars->len;
        json_object_set_new(report, "file", json_string(check->files[track]));
        if (car == 0) {
            json_array_append_new(tracks, json_copy(report));
            json_object_set_new(json_array_get(tracks, track), "cars", json_array());
        }
        json_object_set_new(report, "name", json_string(check->cars->pdata[car]));
        json_array_append_new(json_object_get(json_array_get(tracks, track), "cars"), report);
        for (gsize k = 0; k < json_array_size(found); k++) {
            json_t *problem = json_deep_copy(json_array_get(found, k));
            json_object_set_new(problem, "track", json_integer(track));
            json_object_set_new(problem, "car", json_integer(car));
            json_array_append_new(problems, problem);
        }
    }
    g_autoptr(json_t) whole =
        json_pack("{s:i, s:b, s:o, s:o}", "banks", (int)game_n_banks(check->game), "needs_2mb",
                  game_needs_2mb(check->game), "tracks", tracks, "problems", problems);
    g_autofree char *text = json_dumps(whole, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    return g_strconcat(text, "\n", NULL);
}
