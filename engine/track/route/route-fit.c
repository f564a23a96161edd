#include "engine/track/route/route-fit.h"

#include "engine/track/generator/dress.h"
#include "engine/track/route/ground.h"
#include "engine/track/route/reader.h"
#include "engine/track/route/road.h"

#include <math.h>

#define DEFAULT_DETAIL 50
#define RIVALS 5
#define SCENERY_SEED 1
#define SHORTEST_LINE 1e-3 /* metres */

G_DEFINE_QUARK(chicane_fit_error, fit_error)

FitOptions fit_default_options(void)
{
    return (FitOptions){.detail = DEFAULT_DETAIL, .scenery = DRESS_DEFAULT_DENSITY};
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
    set_text(&track->theme, options->theme);
    track->rivals = RIVALS;
    if (options->scenery)
        track_dress(track, SCENERY_SEED, options->scenery);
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
