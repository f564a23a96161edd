/* The commands that build a track into a game: export, pages, shot and check. */
#include "export/art/theme-file.h"
#include "export/art/theme-inputs.h"
#include "export/cli/cli.h"
#include "export/game/lineup.h"
#include "export/pages/pages.h"
#include "export/play/check.h"
#include "export/web/web-page.h"

static gboolean need_one_track(int argc, GError **error)
{
    return argc == 2 || cli_usage_error(error, "give one track file");
}

static gboolean need_output(const char *output, const char *what, GError **error)
{
    return output || cli_usage_error(error, "give the %s to write with -o", what);
}

static gboolean spare_inputs(const char *output, const char *path, const Track *track,
                             const char *folder, GError **error)
{
    g_autoptr(GPtrArray) inputs = theme_input_files(track->theme, folder);
    g_ptr_array_add(inputs, g_strdup(path));
    return output_check_inputs(output, inputs, error);
}

/* Refuses if `output`, which may be NULL, is one of the files that the game is made from. */
static Game *build_game(char **paths, guint n_paths, const char *output, const GameOptions *options,
                        GError **error)
{
    g_autoptr(Lineup) lineup = lineup_new(theme_load);
    for (guint i = 0; i < n_paths; i++) {
        g_autoptr(Track) track = track_load(paths[i], error);
        g_autofree char *folder = track ? theme_folder_of_track(paths[i], track->theme) : NULL;
        g_autofree char *shown = g_filename_display_name(paths[i]);
        if (!track || (output && !spare_inputs(output, paths[i], track, folder, error)) ||
            !lineup_add(lineup, track, folder, shown, error))
            return NULL;
        g_autoptr(GError) warning = NULL;
        if (!theme_check_warnings(lineup_theme(lineup, i), &track->look, &warning))
            g_printerr("chicane-cli: %s: warning: %s\n", shown, warning->message);
    }
    return lineup_build(lineup, options, error);
}

static gboolean need_some_tracks(int argc, GError **error)
{
    return (argc >= 2 && argc <= 1 + GAME_MAX_TRACKS) ||
           cli_usage_error(error, "give 1 to %d track files", GAME_MAX_TRACKS);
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
        {"name", 0, 0, G_OPTION_ARG_STRING, &name, "The title, if not the first track's name",
         "TEXT"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &at, "Boot straight into the race there", "SEGMENT"},
        {"autopilot", 0, 0, G_OPTION_ARG_NONE, &options.autopilot, "The car drives itself", NULL},
        {0},
    };
    if (!cli_parse_options(
            &argc, &argv, "TRACK...",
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
    if (!cli_parse_options(&argc, &argv, "TRACK",
                           "Drives a lap by autopilot, and reports its time, cost and problems.",
                           entries, error) ||
        !need_one_track(argc, error) || !cli_parse_timing(mode, &options.timing, error) ||
        !cli_parse_vga(vga, options.timing, &options.vga, error))
        return FALSE;
    g_autoptr(Game) game = build_game(argv + 1, 1, NULL, NULL, error);
    if (!game)
        return FALSE;
    g_autoptr(Check) check = check_lap_with(game, &options, NULL);
    g_autofree char *report = json ? check_to_json(check) : check_to_text(check);
    g_print("%s", report);
    return check->problems->len == 0;
}
