#include "export/cli/cli.h"

#include <locale.h>
#include <stdlib.h>

enum {
    EXIT_USAGE = 2,
};

typedef struct {
    const char *name;
    gboolean (*run)(int argc, char **argv, GError **error);
    const char *summary;
} Subcommand;

static const Subcommand commands[] = {
    {"export", cli_export, "build a track into a bootable .nex game, or a web page"},
    {"pages", cli_pages, "write a track's pages and include files"},
    {"shot", cli_shot, "save the game's screen at one place"},
    {"check", cli_check, "drive a lap by autopilot, and report its cost"},
    {"run", cli_run, "run any .nex file on the emulated Next"},
    {"import", cli_import, "fit a track to a GPX, GeoJSON or CSV centre line"},
    {"generate", cli_generate, "draft a track from a seed and a few sliders"},
    {"model", cli_model, "compile a Wavefront OBJ mesh to a solid model"},
};

static void print_help(void)
{
    g_print("Usage: chicane-cli COMMAND [OPTION...]\n\nCommands:\n");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_print("  %-10s %s\n", commands[i].name, commands[i].summary);
    g_print("\nchicane-cli COMMAND --help lists a command's options; --version gives the version.\n"
            "Exit status: 0 done, 1 bad input or a failed check, 2 bad usage.\n");
}

static gboolean dispatch(int argc, char **argv, GError **error)
{
    if (argc < 2)
        return cli_usage_error(error, "no command given");
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
        print_help();
        return TRUE;
    }
    if (g_str_equal(argv[1], "--version")) {
        g_print("chicane-cli " CHICANE_VERSION "\n");
        return TRUE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(argv[1], commands[i].name)) {
            g_autofree char *name = g_strconcat("chicane-cli ", argv[1], NULL);
            g_set_prgname(name);
            return commands[i].run(argc - 1, argv + 1, error);
        }
    }
    return cli_usage_error(error, "unknown command \"%s\"", argv[1]);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    /* Not the user's locale, so that numbers and names are the same everywhere. */
    setlocale(LC_CTYPE, "C.UTF-8");
    if (dispatch(argc, argv, &error))
        return EXIT_SUCCESS;
    if (error)
        g_printerr("chicane-cli: %s\n", error->message);
    if (!error || error->domain != G_OPTION_ERROR)
        return EXIT_FAILURE;
    g_printerr("Try \"%s --help\".\n", g_get_prgname() ? g_get_prgname() : "chicane-cli");
    return EXIT_USAGE;
}
