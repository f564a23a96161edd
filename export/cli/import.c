/* chicane-cli import: fits a track to a centre line. */
#include "engine/track/route/route-fit.h"
#include "export/cli/cli.h"
#include "export/generator/dress.h"

#define UNIT_WORDS "metres, degrees, lat-lon or lon-lat"

typedef struct {
    char *output, *line, *segments, *detail, *scenery, *units, *theme, *name;
    char *columns[ROUTE_AXES];
    gboolean circuit, stage;
} Arguments;

static void clear_arguments(Arguments *given)
{
    char *texts[] = {given->output,  given->line,  given->segments, given->detail,
                     given->scenery, given->units, given->theme,    given->name};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (RouteAxis axis = 0; axis < ROUTE_AXES; axis++)
        g_free(given->columns[axis]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static gboolean parse_arguments(int *argc, char ***argv, Arguments *given, GError **error)
{
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &given->output, "The track to write", "TRACK"},
        {"line", 0, 0, G_OPTION_ARG_STRING, &given->line,
         "Which of the file's lines, from 1 (default: the longest, or the circuit that it leads "
         "to)",
         "N"},
        {"segments", 0, 0, G_OPTION_ARG_STRING, &given->segments,
         "The lap's length, 64 to 8192 (default: true scale if it fits)", "N"},
        {"detail", 0, 0, G_OPTION_ARG_STRING, &given->detail,
         "From 0, few sections, to 100, a close fit (default: 50)", "N"},
        {"units", 0, 0, G_OPTION_ARG_STRING, &given->units, "The coordinates: " UNIT_WORDS,
         "UNITS"},
        {"latitude", 0, 0, G_OPTION_ARG_STRING, &given->columns[ROUTE_Y],
         "The CSV column of latitude or y, by heading or number", "COLUMN"},
        {"longitude", 0, 0, G_OPTION_ARG_STRING, &given->columns[ROUTE_X],
         "The CSV column of longitude or x", "COLUMN"},
        {"elevation", 0, 0, G_OPTION_ARG_STRING, &given->columns[ROUTE_Z],
         "The CSV column of elevation, or " ROUTE_NO_COLUMN, "COLUMN"},
        {"circuit", 0, 0, G_OPTION_ARG_NONE, &given->circuit, "Join an open line's ends", NULL},
        {"stage", 0, 0, G_OPTION_ARG_NONE, &given->stage, "Make a stage of a closed line", NULL},
        {"theme", 0, 0, G_OPTION_ARG_FILENAME, &given->theme, CLI_THEME_HELP, "THEME"},
        {"scenery", 0, 0, G_OPTION_ARG_STRING, &given->scenery,
         "From 0, a bare road, to 100 (default: 80)", "N"},
        {"name", 0, 0, G_OPTION_ARG_STRING, &given->name,
         "The track's name (default: from the file)", "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse_options(argc, argv, "ROUTE -o TRACK",
                           "Fit a track to a GPX, GeoJSON or CSV centre line.", options, error))
        return FALSE;
    if (*argc != 2 || !given->output)
        return cli_usage_error(error, "import takes one route, and -o with the track to write");
    if (given->circuit && given->stage)
        return cli_usage_error(error, "give --circuit or --stage, not both");
    return TRUE;
}

static gboolean parse_units(const char *text, RouteUnits *units, GError **error)
{
    static const struct {
        const char *word;
        RouteUnits units;
    } choices[] = {{"metres", ROUTE_METRES},
                   {"meters", ROUTE_METRES},
                   {"degrees", ROUTE_DEGREES},
                   {"lat-lon", ROUTE_LAT_LON},
                   {"lon-lat", ROUTE_LON_LAT}};
    for (gsize i = 0; text && i < G_N_ELEMENTS(choices); i++)
        if (g_ascii_strcasecmp(text, choices[i].word) == 0)
            *units = choices[i].units;
    return !text || *units != ROUTE_UNITS_UNKNOWN ||
           cli_usage_error(error, "--units: \"%s\" is not one of " UNIT_WORDS, text);
}

static gboolean read_options(const Arguments *given, FitOptions *options, GError **error)
{
    options->name = given->name;
    if (given->circuit || given->stage)
        options->kind = given->circuit ? FIT_CIRCUIT : FIT_STAGE;
    return cli_parse_number("--line", given->line, 1, ROUTE_MAX_LINES, &options->line, error) &&
           cli_parse_number("--segments", given->segments, TRACK_MIN_SEGMENTS, TRACK_MAX_SEGMENTS,
                            &options->segments, error) &&
           cli_parse_number("--detail", given->detail, 0, FIT_MAX_DETAIL, &options->detail,
                            error) &&
           parse_units(given->units, &options->units, error);
}

static RouteFit *fit_route(const char *path, const Route *route, const FitOptions *options,
                           GError **error)
{
    g_autoptr(GError) cause = NULL;
    RouteFit *fit = route_fit(route, options, &cause);
    if (fit)
        return fit;
    g_autofree char *advice = NULL;
    if (cause->code == FIT_ERROR_UNITS)
        advice = g_strdup("; --units metres, lat-lon or lon-lat says what the numbers are");
    if (cause->code == FIT_ERROR_COLUMNS)
        advice = g_strdup_printf("; choose with --%s and a column's number",
                                 route_axis_name(route_open_question(route), ROUTE_LON_LAT));
    g_set_error(error, cause->domain, cause->code, "%s: %s%s", path, cause->message,
                advice ? advice : "");
    return NULL;
}

static Route *load_route(const char *path, const Arguments *given, GError **error)
{
    const RouteColumns columns = {
        {given->columns[ROUTE_X], given->columns[ROUTE_Y], given->columns[ROUTE_Z]}};
    g_autoptr(Route) route = route_load(path, &columns, NULL, NULL, error);
    for (RouteAxis axis = 0; route && !route->columns && axis < ROUTE_AXES; axis++) {
        if (columns.names[axis]) {
            cli_usage_error(error, "--%s chooses a column, and %s is not CSV",
                            route_axis_name(axis, ROUTE_LON_LAT), path);
            return NULL;
        }
    }
    return g_steal_pointer(&route);
}

gboolean cli_import(int argc, char **argv, GError **error)
{
    g_auto(Arguments) given = {0};
    FitOptions options = fit_default_options();
    guint density = DRESS_DEFAULT_DENSITY;
    if (!parse_arguments(&argc, &argv, &given, error) || !read_options(&given, &options, error) ||
        !cli_parse_number("--scenery", given.scenery, 0, DRESS_MAX_DENSITY, &density, error))
        return FALSE;
    if (!cli_check_output(given.output, FILE_TRACK, argv[1], error))
        return FALSE;
    g_autofree char *theme_name = NULL;
    g_autoptr(Theme) theme = cli_load_theme(given.theme, given.output, &theme_name, error);
    g_autoptr(Route) route = theme ? load_route(argv[1], &given, error) : NULL;
    g_autoptr(RouteFit) fit = route ? fit_route(argv[1], route, &options, error) : NULL;
    if (!fit)
        return FALSE;
    track_dress_import(fit->track, theme, theme_name, density);
    if (!cli_write_track(given.output, fit->track, error))
        return FALSE;
    g_autofree char *report = route_fit_report(fit, route, TRUE);
    g_print("%s", report);
    if (route->lines->len > 1 && !options.line)
        g_print("note: --line N takes another line.\n");
    return TRUE;
}
