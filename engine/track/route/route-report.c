/* What an import found and did, in words. */
#include "engine/track/route/route-fit.h"

#include <math.h>

#define MOST_LINES_LISTED 20

/* With a point, whatever the locale. */
static NumberText rounded(double value, int decimals)
{
    double steps = pow(10, decimals);
    return number_text(round(value * steps) / steps + 0.0);
}

static void append_distance(GString *text, double metres)
{
    if (metres < 1000)
        g_string_append_printf(text, "%s m", rounded(metres, metres < 10).text);
    else
        g_string_append_printf(text, "%s km", rounded(metres / 1000, 2).text);
}

char *route_fit_describe_line(const RouteFit *fit, const Route *route, guint index)
{
    const RouteLine *line = route_line(route, index);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%u. ", index + 1);
    for (const char *at = line->name; at && *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(text, g_unichar_iscntrl(letter) ? ' ' : letter);
    }
    g_string_append(text, line->name ? ", " : "");
    if (line->source == ROUTE_JOINED)
        g_string_append_printf(text, "%u parts joined, ", line->changes.n_parts);
    append_distance(text, g_array_index(fit->lengths, double, index));
    return g_string_free(text, FALSE);
}

static void report_lines(GString *text, const RouteFit *fit, const Route *route, gboolean listed)
{
    guint n = route->lines->len;
    if (n == 1)
        return;
    const double *lengths = (const double *)fit->lengths->data;
    gboolean longest = TRUE;
    for (guint i = 0; i < n; i++)
        longest &= lengths[i] <= lengths[fit->line];
    g_string_append_printf(text, "lines: %u found; took line %u%s\n", n, fit->line + 1,
                           longest ? ", the longest" : "");
    if (!listed)
        return;
    for (guint i = 0; i < MIN(n, MOST_LINES_LISTED); i++) {
        g_autofree char *line = route_fit_describe_line(fit, route, i);
        g_string_append_printf(text, "  %s\n", line);
    }
    if (n > MOST_LINES_LISTED)
        g_string_append_printf(text, "  and %u more\n", n - MOST_LINES_LISTED);
    if (fit->line >= MOST_LINES_LISTED) {
        g_autofree char *line = route_fit_describe_line(fit, route, fit->line);
        g_string_append_printf(text, "  among them %s\n", line);
    }
}

static const char *plural(guint n)
{
    return n == 1 ? "" : "s";
}

static void report_dropped(GString *text, const RouteChanges *changes)
{
    const struct {
        guint n;
        const char *what, *why;
    } kinds[] = {{changes->n_unfixed, "point", "with no fix"},
                 {changes->n_jumps, "point", "that jumped off the road"},
                 {changes->n_heights, "height", "that could not be right"}};
    gboolean any = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!kinds[i].n)
            continue;
        g_string_append_printf(text, "%s%u %s%s %s", any ? ", " : "dropped: ", kinds[i].n,
                               kinds[i].what, plural(kinds[i].n), kinds[i].why);
        any = TRUE;
    }
    g_string_append(text, any ? "\n" : "");
}

static void report_joined(GString *text, const RouteChanges *changes)
{
    if (changes->n_parts < 2)
        return;
    g_string_append_printf(text, "joined: %u parts%s", changes->n_parts,
                           changes->reordered ? ", reordered" : "");
    if (changes->n_reversed)
        g_string_append_printf(text, ", %u reversed", changes->n_reversed);
    if (changes->widest_gap >= 1) {
        g_string_append(text, ", over gaps of up to ");
        append_distance(text, changes->widest_gap);
    }
    if (changes->n_branches)
        g_string_append_printf(text, "; %u side road%s left out", changes->n_branches,
                               plural(changes->n_branches));
    g_string_append_c(text, '\n');
}

static void report_trimmed(GString *text, const LapTrim *trim)
{
    if (!trim->n_laps)
        return;
    g_string_append(text, "trimmed: to one lap");
    if (trim->n_laps >= 1.5)
        g_string_append_printf(text, " of about %ld", lround(trim->n_laps));
    g_string_append(text, ", leaving out ");
    if (trim->before > 0) {
        append_distance(text, trim->before);
        g_string_append(text, " before it and ");
    }
    append_distance(text, trim->after);
    g_string_append(text, " after it\n");
}

static void report_route(GString *text, const RouteFit *fit, const Route *route)
{
    g_string_append_printf(text, "route: %s, ", fit->closed ? "closed" : "open");
    append_distance(text, fit->length);
    g_string_append_printf(text, ", %u points in %s\n", route_line(route, fit->line)->points->len,
                           fit->units == ROUTE_METRES ? "metres" : "degrees");
    g_string_append_printf(text, "track: %s of %u segments in %u section%s\n",
                           fit->track->stage_time ? "stage" : "circuit", fit->n_points - 1,
                           fit->track->sections->len, plural(fit->track->sections->len));
    g_string_append_printf(text, "scale: %s%% of true size\n",
                           rounded(100 * fit->scale, fit->scale < 0.01 ? 4 : 1).text);
    g_string_append_printf(text, "fit: %s%% of the diagonal, RMS\n",
                           rounded(100 * fit->miss, 2).text);
    g_string_append_printf(text, "net turn: %s degrees, the route's %s\n",
                           rounded(fit->turn, 0).text, rounded(fit->route_turn, 0).text);
}

static void report_elevation(GString *text, const RouteFit *fit)
{
    double low = INFINITY, high = -INFINITY, steepest = 0;
    for (guint i = 0; i < fit->n_points; i++) {
        low = fmin(low, fit->points[i].route.z);
        high = fmax(high, fit->points[i].route.z);
    }
    for (guint i = 0; i < fit->track->sections->len; i++)
        steepest = MAX(steepest, fabs(track_section(fit->track, i)->grade));
    if (low > high)
        g_string_append(text, "elevation: none in the file, so the road is level\n");
    else
        g_string_append_printf(text, "elevation: %s to %s m, smoothed to grades of up to %s%%\n",
                               rounded(low, 0).text, rounded(high, 0).text,
                               rounded(steepest, 1).text);
}

static void report_clamped(GString *text, const RouteFit *fit)
{
    g_string_append(text, fit->n_tight || fit->n_steep ? "clamped: " : "clamped: nothing");
    if (fit->n_tight)
        g_string_append_printf(text, "%u bend%s to %d degrees a segment%s", fit->n_tight,
                               plural(fit->n_tight), (int)TRACK_MAX_CURVE,
                               fit->n_steep ? ", " : "");
    if (fit->n_steep)
        g_string_append_printf(text, "%u grade%s to %d%%", fit->n_steep, plural(fit->n_steep),
                               (int)FIT_MAX_GRADE);
    g_string_append_c(text, '\n');
}

char *route_fit_report(const RouteFit *fit, const Route *route, gboolean list_lines)
{
    GString *text = g_string_new(NULL);
    report_lines(text, fit, route, list_lines);
    if (route->columns)
        g_string_append_printf(text, "columns: %s\n", route->columns);
    report_dropped(text, &route_line(route, fit->line)->changes);
    report_joined(text, &route_line(route, fit->line)->changes);
    report_trimmed(text, &fit->trim);
    report_route(text, fit, route);
    report_elevation(text, fit);
    report_clamped(text, fit);
    for (guint i = 0; i < fit->notes->len; i++)
        g_string_append_printf(text, "note: %s\n", (const char *)fit->notes->pdata[i]);
    return g_string_free(text, FALSE);
}
