/* The command that drafts a track from a seed and a few sliders. */
#include "export/generator/generate.h"
#include "export/cli/cli.h"

static gboolean parse_slider(const char *option, const char *text, guint *value, GError **error)
{
    return cli_parse_number(option, text, 0, RECIPE_MAX_SLIDER, value, error);
}

static gboolean write_track(Recipe recipe, const char *given_theme, const char *name,
                            const char *path, GError **error)
{
    g_autofree char *theme_name = NULL;
    g_autoptr(Theme) theme = cli_load_theme(given_theme, path, &theme_name, error);
    if (!theme)
        return FALSE;
    recipe.theme = theme_name;
    g_autoptr(Track) track = track_generate(&recipe, theme);
    if (name) {
        g_free(track->name);
        track->name = g_strdup(name);
    }
    if (!cli_write_track(path, track, error))
        return FALSE;
    g_print("%s: \"%s\" from seed %u, with %u segments, %u sections and %u objects\n", path,
            track->name, recipe.seed, track_n_segments(track), track->sections->len,
            track_n_objects(track));
    return TRUE;
}

gboolean cli_generate(int argc, char **argv, GError **error)
{
    g_autofree char *output = NULL, *seed = NULL, *length = NULL, *bends = NULL, *hills = NULL;
    g_autofree char *scenery = NULL, *difficulty = NULL, *theme = NULL, *name = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The track to write", "TRACK"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Which track; a random one by default", "N"},
        {"length", 0, 0, G_OPTION_ARG_STRING, &length, "200 to 8192; 800 by default", "SEGMENTS"},
        {"bends", 0, 0, G_OPTION_ARG_STRING, &bends, "How many; 50 by default", "0-100"},
        {"hills", 0, 0, G_OPTION_ARG_STRING, &hills, "How steep; 50 by default", "0-100"},
        {"scenery", 0, 0, G_OPTION_ARG_STRING, &scenery, "How dense; 80 by default", "0-100"},
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
         "Tighter bends, hazards, traffic, better rivals; 50 by default", "0-100"},
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &theme, CLI_THEME_HELP, "THEME"},
        {"name", 0, 0, G_OPTION_ARG_STRING, &name, "The track's name, if not a made-up one",
         "TEXT"},
        {0},
    };
    if (!cli_parse_options(&argc, &argv, NULL,
                           "Drafts a circuit. The same seed and sliders give the same file.",
                           entries, error))
        return FALSE;
    if (argc > 1)
        return cli_usage_error(error, "\"%s\" is not an option; give the track to write with -o",
                               argv[1]);
    if (!output)
        return cli_usage_error(error, "give the track to write with -o");

    Recipe recipe = default_recipe;
    recipe.seed = recipe_random_seed();
    return cli_parse_number("--seed", seed, 0, G_MAXUINT32, &recipe.seed, error) &&
           cli_parse_number("--length", length, RECIPE_MIN_LENGTH, RECIPE_MAX_LENGTH,
                            &recipe.length, error) &&
           parse_slider("--bends", bends, &recipe.bends, error) &&
           parse_slider("--hills", hills, &recipe.hills, error) &&
           parse_slider("--scenery", scenery, &recipe.scenery, error) &&
           parse_slider("--difficulty", difficulty, &recipe.difficulty, error) &&
           write_track(recipe, theme, name, output, error);
}
