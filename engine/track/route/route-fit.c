#include "engine/track/route/route-fit.h"

#include "engine/base/cancel.h"
#include "engine/track/route/ground.h"
#include "engine/track/route/reader.h"
#include "engine/track/route/road.h"

#include <math.h>

#define DEFAULT_DETAIL 50
#define RIVALS 5
#define SHORTEST_LINE 1e-3     /* metres */
#define SHORTEST_CIRCUIT 600.0 /* metres; less is a roundabout or a car park */
#define CIRCUIT_SHARE 0.2      /* of the road that leads to it, at least */
#define MEETING 50.0           /* metres between lines or ends that meet */

G_DEFINE_QUARK(chicane_fit_error, fit_error)

FitOptions fit_default_options(void)
{
    return (FitOptions){.detail = DEFAULT_DETAIL};
}

guint fit_most_sections(guint n_segments)
{
    return FIT_SECTIONS_A_SPAN * MAX(n_segments, FIT_SPAN) / FIT_SPAN;
}

void route_fit_free(RouteFit *fit)
{
    if (!fit)
        return;
    track_free(fit->track);
    g_free(fit->points);
    g_array_unref(fit->lengths);
    g_ptr_array_unref(fit->notes);
    g_free(fit);
}

static const RoutePoint *end_of(const RouteLine *line, gboolean last)
{
    return &g_array_index(line->points, RoutePoint, last ? line->points->len - 1 : 0);
}

static gboolean comes_back(const RouteLine *line, RouteUnits units)
{
    return route_distance(end_of(line, FALSE), end_of(line, TRUE), units) <= MEETING;
}

static gboolean passes(const RouteLine *line, const RoutePoint *point, RouteUnits units)
{
    const RoutePoint *points = end_of(line, FALSE);
    for (guint i = 1; i < line->points->len; i++) {
        double complex step = route_step(&points[i - 1], &points[i], units);
        double complex away = route_step(&points[i - 1], point, units);
        double along = cabs(step) > 0 ? creal(away / step) : 0;
        if (cabs(away - CLAMP(along, 0, 1) * step) <= MEETING)
            return TRUE;
    }
    return FALSE;
}

/* A road that ends at a circuit is only the way there, even if it is the longer. */
static guint find_destination(const RouteFit *fit, const Route *route, guint longest)
{
    const double *lengths = (const double *)fit->lengths->data;
    const RouteLine *road = route_line(route, longest);
    double least = MAX(SHORTEST_CIRCUIT, CIRCUIT_SHARE * lengths[longest]);
    guint best = longest;
    for (guint i = 0; i < route->lines->len; i++) {
        const RouteLine *line = route_line(route, i);
        if (lengths[i] >= least && !comes_back(road, fit->units) && comes_back(line, fit->units) &&
            passes(line, end_of(road, FALSE), fit->units) !=
                passes(line, end_of(road, TRUE), fit->units)) {
            best = i;
            least = lengths[i];
        }
    }
    return best;
}

static gboolean choose_line(RouteFit *fit, const Route *route, guint wanted, GError **error)
{
    if (wanted > route->lines->len) {
        g_set_error(error, FIT_ERROR, FIT_ERROR_LINE, "there is no line %u; the file has %u",
                    wanted, route->lines->len);
        return FALSE;
    }
    g_array_set_size(fit->lengths, route->lines->len);
    double *lengths = (double *)fit->lengths->data;
    for (guint i = 0; i < route->lines->len; i++) {
        lengths[i] = route_line_length(route_line(route, i), fit->units);
        if (wanted ? i == wanted - 1 : lengths[i] > lengths[fit->line])
            fit->line = i;
    }
    if (!wanted)
        fit->line = find_destination(fit, route, fit->line);
    if (lengths[fit->line] >= SHORTEST_LINE)
        return TRUE;
    g_set_error(error, FIT_ERROR, FIT_ERROR_LINE, "line %u has no length", fit->line + 1);
    return FALSE;
}

static void note_missing_elevation(RouteFit *fit, const GArray *points)
{
    guint n_missing = 0;
    for (guint i = 0; i < points->len; i++)
        n_missing += isnan(g_array_index(points, RoutePoint, i).z) != 0;
    if (n_missing && n_missing < points->len)
        g_ptr_array_add(fit->notes, g_strdup_printf("Points with no elevation, filled in from "
                                                    "their neighbours: %u.",
                                                    n_missing));
}

static void set_text(char **field, const char *text)
{
    if (!text)
        return;
    g_free(*field);
    *field = g_strdup(text);
}

static void make_race(RouteFit *fit, const Route *route, const FitOptions *options)
{
    Track *track = fit->track;
    g_autofree char *given_name = options->name ? route_name_new(options->name) : NULL;
    set_text(&track->name, route->name);
    set_text(&track->name, route_line(route, fit->line)->name);
    set_text(&track->name, given_name);
    track->rivals = RIVALS;
}

RouteFit *route_fit(const Route *route, const FitOptions *options, GError **error)
{
    RouteAxis asked = route_open_question(route);
    if (asked < ROUTE_AXES) {
        g_set_error_literal(error, FIT_ERROR, FIT_ERROR_COLUMNS, route->questions[asked]);
        return NULL;
    }
    g_autoptr(RouteFit) fit = g_new0(RouteFit, 1);
    fit->lengths = g_array_new(FALSE, TRUE, sizeof(double));
    fit->notes = g_ptr_array_new_with_free_func(g_free);
    fit->units = options->units;
    for (guint i = 0; i < route->notes->len; i++)
        g_ptr_array_add(fit->notes, g_strdup(route->notes->pdata[i]));
    if (!route_settle_units(route, &fit->units, error) ||
        !choose_line(fit, route, options->line, error))
        return NULL;

    const RouteLine *line = route_line(route, fit->line);
    note_missing_elevation(fit, line->points);
    g_auto(CentreLine) centre;
    centre_line_init(&centre, route_line_flatten(line, fit->units), options->kind, fit->notes);
    fit->closed = centre.closed;
    fit->trim = centre.trim;
    fit->length = centre.length;
    fit->route_turn = centre.turn;
    fit_road(fit, &centre, options);
    if (!work_goes_on(error))
        return NULL;
    if (fit->miss > FIT_GOOD)
        g_ptr_array_add(fit->notes, g_strdup("The route winds more tightly than a lap of this "
                                             "length can, so the plan only roughly follows it."));
    if (fabs(fit->turn - fit->route_turn) > 180)
        g_ptr_array_add(
            fit->notes,
            g_strdup("The route has loops or spurs too small to drive, so the net turns differ."));
    make_race(fit, route, options);
    return g_steal_pointer(&fit);
}
