#include "engine/track/route/route-fit.h"
#include "tests/fuzz/harness.h"

typedef Route *RouteParser(const char *text, gsize length, GError **error);

static gboolean fuzz_route(RouteParser *parse, GBytes *input)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(input, &size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = parse(text, size, &error);
    if (!route)
        return fuzz_refused(error);

    /* The shortest lap is the quickest to fit. */
    FitOptions options = fit_default_options();
    options.segments = TRACK_MIN_SEGMENTS;
    g_autoptr(RouteFit) fit = route_fit(route, &options, &error);
    if (!fit)
        return fuzz_refused(error);
    g_autofree char *report = route_fit_report(fit, route, TRUE);
    g_assert_true(g_utf8_validate(report, -1, NULL));
    fuzz_check_track(fit->track);
    return TRUE;
}

gboolean fuzz_csv(GBytes *input)
{
    return fuzz_route(route_parse_csv, input);
}

gboolean fuzz_geojson(GBytes *input)
{
    return fuzz_route(route_parse_geojson, input);
}

gboolean fuzz_gpx(GBytes *input)
{
    return fuzz_route(route_parse_gpx, input);
}
