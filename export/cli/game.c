/* The commands that build a track into a game: export, pages, shot and check. */
#include "engine/base/path.h"
#include "export/cli/cli.h"
#include "export/game/project.h"
#include "export/pages/pages.h"
#include "export/play/game-check.h"
#include "export/web/web-page.h"

static gboolean need_one_track(int argc, GError **error)
{
    return argc == 2 || cli_usage_error(error, "give one track file");
}

static gboolean need_output(const char *output, const char *what, GError **error)
{
    return output || cli_usage_error(error, "give the %s to write with -o", what);
}

/* Both take their lists. */

static void print_warnings(const char *file, GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        g_printerr("chicane-cli: warning: %s%s%s\n", file, *file ? ": " : "",
                   (char *)warnings->pdata[i]);
    g_ptr_array_unref(warnings);
}

static gboolean spare_inputs(const char *output, GPtrArray *inputs, GError **error)
{
    gboolean is_spared = !output || output_check_inputs(output, inputs, error);
    g_ptr_array_unref(inputs);
    return is_spared;
}

static Project *load_project(const char *path, GError **error)
{
    g_autoptr(GameFile) file = game_file_load(path, error);
    if (!file)
        return NULL;
    g_autofree char *folder = game_file_folder(path), *shown = g_filename_display_name(path);
    Project *project = project_load(file, folder, theme_load, NULL, error);
    if (project)
        print_warnings(shown, project_warnings(project));
    else
        path_prefix_error(error, path);
    return project;
}

static Game *build_project(const char *path, const char *output, const GameOptions *options,
                           GError **error)
{
    g_autoptr(Project) project = load_project(path, error);
    if (!project)
        return NULL;
    GPtrArray *inputs = project_input_files(project);
    g_ptr_array_add(inputs, g_strdup(path));
    if (!spare_inputs(output, inputs, error))
        return NULL;
    Game *game = project_build(project, options, error);
    if (!game)
        path_prefix_error(error, path);
    return game;
}

/* Refuses if `output`, which may be NULL, is one of the files that the game is made from. */
static Game *build_game(char **paths, guint n_paths, const char *output, const GameOptions *options,
                        GError **error)
{
    if (n_paths == 1 && game_file_is_at(*paths))
        return build_project(*paths, output, options, error);
    g_autoptr(Lineup) lineup = lineup_new(theme_load);
    for (guint i = 0; i < n_paths; i++) {
        if (game_file_is_at(paths[i])) {
            cli_usage_error(error, "give one game file, or else only tracks");
            return NULL;
        }
        if (!lineup_add_file(lineup, paths[i], error))
            return NULL;
    }
    print_warnings("", lineup_warnings(lineup));
    return spare_inputs(output, lineup_input_files(lineup), error)
               ? lineup_build(lineup, options, error)
               : NULL;
}

static gboolean need_some_tracks(int argc, GError **error)
{
    return (argc >= 2 && argc <= 1 + GAME_MAX_TRACKS) ||
           cli_usage_error(error, "give a game file, or 1 to %d track files", GAME_MAX_TRACKS);
}

gboolean cli_export(int argc, char **argv, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *at = NULL;
    g_autofree char *name = NULL;
    GameOptions options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The game to write",
         "GAME.nex|GAME.html"},
        {"name", 0, 0, G_OPTION_ARG_STRING, &name,
         "The title, if not the game file's or the first track's", "TEXT"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &at, "Boot straight into the race there", "SEGMENT"},
        {"autopilot", 0, 0, G_OPTION_ARG_NONE, &options.autopilot, "The car drives itself", NULL},
        {0},
    };
    if (!cli_parse_options(
            &argc, &argv, "GAME.chicane-game | TRACK...",
            "Writes a game that boots on a Next or, if the name ends in .html, a web\n"
            "page that plays it. Several tracks make a cup.",
            entries, error) ||
        !need_some_tracks(argc, error) || !need_output(output, "game", error) ||
        !cli_parse_number("--at", at, 0, G_MAXINT, &options.start_segment, error))
        return FALSE;
    options.name = name;
    options.skip_title = at != NULL;
    g_autoptr(Game) game = build_game(argv + 1, argc - 1, output, &options, error);
    if (game && web_page_is_path(output))
        return web_page_write(game, output, OUTPUT_DEFAULT, error);
    if (!game || !game_write_nex(game, output, OUTPUT_DEFAULT, error))
        return FALSE;
    if (game_needs_2mb(game))
        g_printerr("%s takes %u banks, and needs a Next with 2 MB.\n", output, game_n_banks(game));
    return TRUE;
}

gboolean cli_pages(int argc, char **argv, GError **error)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The folder to write", "DIR"},
        {0},
    };
    if (!cli_parse_options(&argc, &argv, "TRACK", "Writes a track's pages, for another engine.",
                           entries, error) ||
        !need_one_track(argc, error) || !need_output(output, "folder", error))
        return FALSE;
    g_autoptr(Game) game = build_game(argv + 1, 1, output, NULL, error);
    return game && game_write_pages(game, output, OUTPUT_DEFAULT, error);
}

gboolean cli_shot(int argc, char **argv, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *at = NULL;
    GameOptions options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The picture to write", "OUT.png"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &at, "Where the car stands; 0 by default", "SEGMENT"},
        {0},
    };
    if (!cli_parse_options(&argc, &argv, "TRACK", "Writes the emulated screen at one place.",
                           entries, error) ||
        !need_one_track(argc, error) || !need_output(output, "picture", error) ||
        !cli_parse_number("--at", at, 0, G_MAXINT, &options.start_segment, error))
        return FALSE;
    g_autoptr(Game) game = build_game(argv + 1, 1, output, &options, error);
    if (!game)
        return FALSE;
    g_autoptr(Session) session = session_new(game, NEXT_TIMING_48);
    return cli_write_screen(output, session_machine(session), error);
}

static gboolean check_project(const char *path, const CheckOptions *options, gboolean as_json,
                              GError **error)
{
    g_autoptr(Project) project = load_project(path, error);
    if (!project)
        return FALSE;
    g_autoptr(GameCheck) check = game_check_new(project, options, error);
    if (!check)
        return path_prefix_error(error, path);
    g_autofree char *report = as_json ? game_check_to_json(check) : game_check_to_text(check);
    g_print("%s", report);
    return game_check_passes(check);
}

gboolean cli_check(int argc, char **argv, GError **error)
{
    g_autofree char *mode = NULL;
    g_autofree char *vga = NULL;
    gboolean json = FALSE;
    CheckOptions options = {.timing = NEXT_TIMING_48};
    const GOptionEntry entries[] = {
        {"timing", 0, 0, G_OPTION_ARG_STRING, &mode, CLI_TIMING_MODES, "MODE"},
        {"vga", 0, 0, G_OPTION_ARG_STRING, &vga, CLI_VGA_HELP, "0..6"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, "Report as JSON", NULL},
        {0},
    };
    if (!cli_parse_options(&argc, &argv, "TRACK | GAME.chicane-game",
                           "Drives a lap by autopilot, and reports its time, cost and problems.",
                           entries, error) ||
        !need_one_track(argc, error) || !cli_parse_timing(mode, &options.timing, error) ||
        !cli_parse_vga(vga, options.timing, &options.vga, error))
        return FALSE;
    if (game_file_is_at(argv[1]))
        return check_project(argv[1], &options, json, error);
    g_autoptr(Game) game = build_game(argv + 1, 1, NULL, NULL, error);
    if (!game)
        return FALSE;
    g_autoptr(Check) check = check_lap_with(game, &options, NULL);
    g_autofree char *report = json ? check_to_json(check) : check_to_text(check);
    g_print("%s", report);
    return check->problems->len == 0;
}
