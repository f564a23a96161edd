#include "export/game/project.h"

#include "export/art/theme-inputs.h"
#include "export/game/garage.h"
#include "export/game/lettering.h"
#include "export/game/screen-texts.h"

struct Project {
    char *folder;
    Lineup *lineup;
    Identity *identity;
    GameMusic music;
    Garage *garage; /* NULL if it has no cars */
};

G_STATIC_ASSERT(GAME_MAX_RACE_TUNES == MAX_RACE_TUNES);

static gboolean load_tracks(Project *project, const GameFile *file, GError **error)
{
    for (guint i = 0; file->tracks[i]; i++) {
        g_autofree char *path = path_resolve(project->folder, file->tracks[i]);
        if (!lineup_add_file(project->lineup, path, error)) {
            g_prefix_error(error, "tracks[%u]: ", i);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean load_tune(const char *folder, const char *key, const char *name, Tune **tune,
                          GError **error)
{
    if (!*name)
        return TRUE;
    g_autofree char *path = path_resolve(folder, name);
    *tune = tune_load(path, error);
    return *tune || identity_fail_at(key, name, error);
}

static gboolean load_music(GameMusic *music, const GameFile *file, const char *folder,
                           GError **error)
{
    for (guint i = 0; file->race_tunes[i]; i++) {
        g_autofree char *key = g_strdup_printf("music.race[%u]", i);
        if (!load_tune(folder, key, file->race_tunes[i], &music->race[i], error))
            return FALSE;
    }
    return load_tune(folder, "music.title", file->title_tune, &music->title, error) &&
           load_tune(folder, "music.results", file->results_tune, &music->results, error);
}

Project *project_load(const GameFile *file, const char *folder, ThemeLoader load_theme,
                      const Project *earlier, GError **error)
{
    g_autoptr(Project) project = g_new0(Project, 1);
    project->folder = g_strdup(folder);
    project->lineup = lineup_new(load_theme);
    if (!record_validate(&game_file_table, file, error) || !load_tracks(project, file, error) ||
        !load_music(&project->music, file, folder, error))
        return NULL;
    project->identity = identity_load(file, folder, earlier ? earlier->identity : NULL, error);
    if (!project->identity)
        return NULL;
    if (file->cars->len == 0)
        return g_steal_pointer(&project);
    project->garage = garage_load(project->identity->file, folder, project->lineup,
                                  earlier ? earlier->garage : NULL, error);
    return project->garage ? g_steal_pointer(&project) : NULL;
}

void project_free(Project *project)
{
    g_free(project->folder);
    lineup_free(project->lineup);
    g_clear_pointer(&project->garage, garage_free);
    g_clear_pointer(&project->identity, identity_free);
    g_clear_pointer(&project->music.title, tune_unref);
    g_clear_pointer(&project->music.results, tune_unref);
    for (guint i = 0; i < MAX_RACE_TUNES; i++)
        g_clear_pointer(&project->music.race[i], tune_unref);
    g_free(project);
}

const GameFile *project_file(const Project *project)
{
    return project->identity->file;
}

const GPtrArray *project_car_looks(const Project *project, guint car)
{
    return project->garage->looks[car];
}

static const char *name_of(const Project *project)
{
    const char *name = project->identity->file->name;
    return *name ? name : lineup_entry(project->lineup, 0)->track->name;
}

/* Takes the problem, which may be NULL. */
static void warn(GPtrArray *warnings, const char *place, char *problem)
{
    if (problem)
        g_ptr_array_add(warnings, g_strdup_printf("%s: %s", place, problem));
    g_free(problem);
}

static void warn_of_item(GPtrArray *warnings, const char *key, guint index, const char *text,
                         TextUse use)
{
    g_autofree char *place = g_strdup_printf("%s[%u]", key, index);
    warn(warnings, place, lettering_problem(text, use));
}

static void warn_of_list(GPtrArray *warnings, const char *key, GStrv texts, TextUse use)
{
    for (guint i = 0; texts[i]; i++)
        warn_of_item(warnings, key, i, texts[i], use);
}

GPtrArray *project_warnings(const Project *project)
{
    const GameFile *file = project->identity->file;
    GPtrArray *warnings = lineup_warnings(project->lineup);
    warn(warnings, "name", lettering_problem(name_of(project), TEXT_TITLE));
    warn(warnings, "author", lettering_problem(file->author, TEXT_AUTHOR));
    for (guint i = 0; file->tracks[i]; i++)
        warn_of_item(warnings, "tracks", i, lineup_entry(project->lineup, i)->track->name,
                     TEXT_NAME);
    warn_of_list(warnings, "credits", file->credits, TEXT_PARAGRAPH);
    warn(warnings, "credits", screen_texts_credits_problem(name_of(project), file));
    warn_of_list(warnings, "ending.text", file->ending_text, TEXT_PARAGRAPH);
    warn(warnings, "ending.text", screen_texts_ending_problem(file));
    warn_of_list(warnings, "rivals", file->rivals, TEXT_RIVAL);
    for (guint i = 0; file->race_tunes[i]; i++)
        if (project->music.race[i])
            warn_of_item(warnings, "music.race", i, tune_title(project->music.race[i]), TEXT_NAME);
    for (guint i = 0; i < file->cars->len; i++) {
        const GuestCar *look = project->garage->looks[i]->pdata[0];
        warn_of_item(warnings, "cars", i, g_array_index(file->cars, GameCar, i).name, TEXT_CAR);
        if (look->warning)
            g_ptr_array_add(warnings, g_strdup(look->warning));
    }
    return warnings;
}

typedef struct {
    const char *folder;
    GPtrArray *files;
} Inputs;

static void add_input(char **name, gpointer data)
{
    Inputs *inputs = data;
    g_autofree char *path = path_resolve(inputs->folder, *name);
    g_ptr_array_extend_and_steal(inputs->files, art_input_files(path));
}

GPtrArray *project_input_files(const Project *project)
{
    Inputs inputs = {project->folder, lineup_input_files(project->lineup)};
    g_autoptr(GameFile) file = game_file_copy(project->identity->file);
    game_file_visit_paths(file, add_input, &inputs);
    return inputs.files;
}

static GameOptions options_of(const Project *project, const GameOptions *given)
{
    GameOptions options = given ? *given : (GameOptions){0};
    options.identity = project->identity;
    options.music = project->music;
    options.garage = project->garage;
    if (!options.name)
        options.name = name_of(project);
    return options;
}

Game *project_build(const Project *project, const GameOptions *options, GError **error)
{
    GameOptions whole = options_of(project, options);
    return lineup_build(project->lineup, &whole, error);
}

Game *project_build_track(const Project *project, guint index, guint car, GError **error)
{
    GameOptions options = options_of(project, &(GameOptions){.car = car});
    return game_build_cup(lineup_entry(project->lineup, index), 1, &options, error);
}
