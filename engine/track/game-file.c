#include "engine/track/game-file.h"

#include "engine/base/path.h"

#include <string.h>

GameFile *game_file_new(void)
{
    GameFile *file = g_new0(GameFile, 1);
    record_init(&game_file_table, file);
    return file;
}

GameFile *game_file_copy(const GameFile *file)
{
    GameFile *copy = g_new(GameFile, 1);
    record_copy(&game_file_table, copy, file);
    return copy;
}

void game_file_free(GameFile *file)
{
    record_clear(&game_file_table, file);
    g_free(file);
}

gboolean game_file_is_at(const char *path)
{
    return file_kind_of(path) == FILE_GAME || path_has_suffix(path, GAME_FILE_SUFFIX);
}

static GameFile *read_game(json_t *json, GError **error)
{
    g_autoptr(GameFile) file = game_file_new();
    return record_read(&game_file_table, json, file, error) ? g_steal_pointer(&file) : NULL;
}

GameFile *game_file_parse(const char *text, gsize length, GError **error)
{
    g_autoptr(json_t) json = field_parse(text, length, error);
    return json ? read_game(json, error) : NULL;
}

GameFile *game_file_load(const char *path, GError **error)
{
    g_autoptr(json_t) json = field_load(path, GAME_MAX_FILE_SIZE, error);
    GameFile *file = json ? read_game(json, error) : NULL;
    if (!file)
        path_prefix_error(error, path);
    return file;
}

char *game_file_folder(const char *path)
{
    g_autofree char *real = path_real(path);
    return g_path_get_dirname(real);
}

char *game_file_to_text(const GameFile *file)
{
    return record_to_text(&game_file_table, file);
}

gboolean game_file_save(const GameFile *file, const char *path, OutputFlags flags, GError **error)
{
    if (!record_validate(&game_file_table, file, error))
        return path_prefix_error(error, path);
    g_autofree char *text = game_file_to_text(file);
    return output_write(path, FILE_GAME, text, strlen(text), flags, error);
}

gboolean game_file_has_title_car(const GameFile *file)
{
    return g_ascii_strcasecmp(file->title_car, GAME_NO_TITLE_CAR) != 0;
}

/* A car's `braking` is a list of pictures, or else colours. */
static void visit_braking(GameCar *car, GamePathVisitor visit, gpointer data)
{
    g_autoptr(json_t) list = json_loads(car->braking, 0, NULL);
    if (!json_is_array(list))
        return;
    for (gsize i = 0; i < json_array_size(list); i++) {
        g_autofree char *path = g_strdup(json_string_value(json_array_get(list, i)));
        if (path) {
            visit(&path, data);
            json_string_set(json_array_get(list, i), path);
        }
    }
    g_free(car->braking);
    car->braking = record_json_text(list);
}

static void visit_fields(const RecordTable *table, gpointer record, const GameFile *file,
                         GamePathVisitor visit, gpointer data)
{
    for (const FieldSpec *field = table->fields; field->key; field++) {
        char **member = record_member(field, record);
        if (field->type == FIELD_GROUP) {
            visit_fields(field->table, record, file, visit, data);
        } else if (field->flags & FIELD_PATH && field->type == FIELD_TEXTS) {
            for (char **path = *(GStrv *)member; *path; path++)
                visit(path, data);
        } else if (field->flags & FIELD_PATH && **member &&
                   (member != &file->title_car || game_file_has_title_car(file))) {
            visit(member, data);
        }
    }
}

void game_file_visit_paths(GameFile *file, GamePathVisitor visit, gpointer data)
{
    visit_fields(&game_file_table, file, file, visit, data);
    for (guint i = 0; i < file->cars->len; i++) {
        GameCar *car = &g_array_index(file->cars, GameCar, i);
        visit_fields(&game_car_table, car, file, visit, data);
        visit_braking(car, visit, data);
    }
}
