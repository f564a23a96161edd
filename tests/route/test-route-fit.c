#include "engine/track/close-loop.h"
#include "engine/track/route/route-fit.h"
#include "tests/route/made-route.h"

#include <complex.h>
#include <math.h>
#include <string.h>

#define FINE_STEPS 20000

static RouteFit *fit_made(const MadeRoute *made, FitOptions options)
{
    g_autoptr(Route) route = made_route_parse(made);
    g_autoptr(GError) error = NULL;
    RouteFit *fit = route_fit(route, &options, &error);
    g_assert_no_error(error);
    return fit;
}

static double complex place_on(RouteShape shape, int step)
{
    RoutePoint point = shape((double)step / FINE_STEPS);
    return point.x + I * point.y;
}

/* Against the formula itself, by the correlation of the two plans, as a share of the diagonal. */
static double measure_miss(const Lap *lap, RouteShape shape)
{
    double length = 0, along = 0, left = INFINITY, right = -INFINITY, low = left, high = right;
    for (int step = 0; step < FINE_STEPS; step++) {
        double complex place = place_on(shape, step);
        length += cabs(place_on(shape, step + 1) - place);
        left = MIN(left, creal(place));
        right = MAX(right, creal(place));
        low = MIN(low, cimag(place));
        high = MAX(high, cimag(place));
    }
    double complex sum_a = 0, sum_b = 0, sum_ab = 0;
    double sum_aa = 0, sum_bb = 0, n = lap->n_segments;
    for (int i = 0, step = 0; i < n; i++) {
        for (; along < length * i / n; step++)
            along += cabs(place_on(shape, step + 1) - place_on(shape, step));
        double complex a = lap->segments[i].x + I * lap->segments[i].y, b = place_on(shape, step);
        sum_a += a;
        sum_b += b;
        sum_ab += conj(a) * b;
        sum_aa += pow(cabs(a), 2);
        sum_bb += pow(cabs(b), 2);
    }
    double explained =
        pow(cabs(sum_ab - conj(sum_a) * sum_b / n), 2) / (sum_aa - pow(cabs(sum_a), 2) / n);
    return sqrt((sum_bb - pow(cabs(sum_b), 2) / n - explained) / n) /
           hypot(right - left, high - low);
}

static void assert_follows(const RouteFit *fit, RouteShape shape, double turn)
{
    g_autoptr(Lap) lap = lap_compile(fit->track, NULL);
    const LapSegment *last = &lap->segments[lap->n_segments - 1];
    g_assert_cmpuint(fit->track->sections->len, <=, fit_most_sections(lap->n_segments));
    g_assert_cmpfloat_with_epsilon(last->heading + last->curve, turn, 5);
    g_assert_cmpfloat(measure_miss(lap, shape), <, 0.01);
    g_assert_true(lap->stage || lap_is_closed(lap));
    for (guint i = 0; i < lap->n_segments; i++)
        g_assert_cmpfloat(100 * fabs(lap_rise(lap, i)) / LAP_SEGMENT_LENGTH, <, FIT_MAX_GRADE + 1);
}

static void test_circuits_anywhere(void)
{
    static const MadeRoute routes[] = {
        {shape_circuit, 300, MADE_CSV, 0, 0, 0},
        {shape_circuit, 300, MADE_GPX, 0, 180, -17},
        {shape_circuit, 300, MADE_GEOJSON, 0, 15, 82},
        {shape_circuit, 20000, MADE_GPX, 4, -70, 45},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        g_autoptr(RouteFit) fit = fit_made(&routes[i], fit_default_options());
        assert_follows(fit, shape_circuit, 360);
        g_assert_cmpint(fit->track->stage_time, ==, 0);
        g_assert_cmpuint(fit->track->sections->len, <, 50);
        g_assert_cmpuint(fit->n_steep, ==, 0);
        for (guint j = 0; j < fit->n_points; j++)
            g_assert_cmpfloat_with_epsilon(fit->points[j].road.z, fit->points[j].route.z, 6);
    }
}

static void test_figure_of_eight(void)
{
    const MadeRoute made = {shape_eight, .n_points = 200};
    g_autoptr(RouteFit) fit = fit_made(&made, fit_default_options());
    assert_follows(fit, shape_eight, 0);
    g_assert_cmpfloat_with_epsilon(fit->scale, 1, 0.001);
    g_autoptr(RouteFit) again = fit_made(&made, fit_default_options());
    g_assert_true(track_equal(fit->track, again->track));
}

static void test_pass(void)
{
    g_autoptr(RouteFit) fit =
        fit_made(&(MadeRoute){shape_pass, .n_points = 400}, fit_default_options());
    assert_follows(fit, shape_pass, 152.5);
    g_assert_cmpint(fit->track->stage_time, >, 0);
    g_assert_cmpuint(fit->n_tight, >, 0);
    g_assert_cmpuint(fit->n_steep, >, 0);
    g_autoptr(Lap) lap = lap_compile(fit->track, NULL);
    g_assert_cmpfloat_with_epsilon(fit->miss, measure_miss(lap, shape_pass), 0.0005);
}

/* About 21 km, with bends of every size. */
static RoutePoint long_circuit(double t)
{
    double angle = 2 * G_PI * t;
    double radius = 2200 + 500 * sin(3 * angle) + 150 * sin(17 * angle) + 25 * sin(61 * angle);
    return (RoutePoint){radius * sin(angle), radius * cos(angle), 40 * sin(9 * angle)};
}

static void test_long_route_keeps_its_scale(void)
{
    const MadeRoute made = {long_circuit, .n_points = 2000};
    g_autoptr(RouteFit) fit = fit_made(&made, fit_default_options());
    g_assert_cmpuint(track_n_segments(fit->track), >, 6000);
    g_assert_cmpfloat_with_epsilon(fit->scale, 1, 0.001);
    g_assert_cmpfloat(fit->miss, <, 0.001);
    assert_follows(fit, long_circuit, 360);
}

static RoutePoint three_laps(double t)
{
    return shape_eight(3 * t);
}

static void test_first_lap_only(void)
{
    g_autoptr(RouteFit) fit =
        fit_made(&(MadeRoute){three_laps, .n_points = 1000}, fit_default_options());
    assert_follows(fit, shape_eight, 0);
    g_assert_cmpfloat_with_epsilon(fit->trim.n_laps, 3, 0.1);
    g_assert_cmpfloat(fit->trim.before, ==, 0);
}

static RouteFit *fit_text(const char *text, FitOptions options, GError **error)
{
    g_autoptr(Route) route =
        (*text == '{' ? route_parse_geojson : route_parse_csv)(text, strlen(text), NULL);
    return route_fit(route, &options, error);
}

static void test_straights_and_bends(void)
{
    g_autoptr(RouteFit) fit = fit_text("x,y,z\n0,0,10\n0,0,\n0,500,\n500,500,\n500,1000,40\n",
                                       fit_default_options(), NULL);
    g_assert_cmpuint(fit->track->sections->len, ==, 5);
    for (guint i = 0; i < 5; i++)
        g_assert_cmpint(track_section(fit->track, i)->curve == 0, ==, i % 2 == 0);
    g_assert_cmpfloat(track_section(fit->track, 1)->curve, >, 0);
    g_assert_cmpfloat_with_epsilon(track_section(fit->track, 2)->grade, 2.5, 0.6);
}

static void test_units(void)
{
    static const struct {
        const char *text;
        RouteUnits asked, found;
    } cases[] = {
        {"x,y\n7,45\n7.01,45\n", ROUTE_UNITS_UNKNOWN, ROUTE_LON_LAT},
        {"x,y\n7,45\n70,45\n", ROUTE_UNITS_UNKNOWN, ROUTE_METRES},
        {"x,y\n7,45\n17,45\n", ROUTE_UNITS_UNKNOWN, ROUTE_UNITS_UNKNOWN},
        {"x,y\n7,45\n17,45\n", ROUTE_DEGREES, ROUTE_LON_LAT},
        {"35,136\n35.01,136\n", ROUTE_UNITS_UNKNOWN, ROUTE_LAT_LON},
        {"45,7\n45.01,7\n", ROUTE_UNITS_UNKNOWN, ROUTE_UNITS_UNKNOWN},
        {"45,7\n45.01,7\n", ROUTE_LAT_LON, ROUTE_LAT_LON},
        {"500,7\n900,7\n", ROUTE_LAT_LON, ROUTE_UNITS_UNKNOWN},
        {"{\"coordinates\": [[5e5, 4e6], [5e5, 4.001e6]]}", ROUTE_UNITS_UNKNOWN, ROUTE_METRES},
        {"{\"coordinates\": [[7, 45], [7, 95]]}", ROUTE_UNITS_UNKNOWN, ROUTE_UNITS_UNKNOWN},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(RouteFit) fit =
            fit_text(cases[i].text, (FitOptions){.segments = 64, .units = cases[i].asked}, &error);
        g_assert_cmpint(fit ? fit->units : ROUTE_UNITS_UNKNOWN, ==, cases[i].found);
        g_assert_true(fit || g_error_matches(error, FIT_ERROR, FIT_ERROR_UNITS));
    }
}

static void test_default_line(void)
{
    static const struct {
        const char *road;
        guint line;
    } cases[] = {
        {"[500300, 4000000], [500300, 3995000]", 1}, /* leads to the circuit */
        {"[498000, 4000000], [503000, 4000000]", 0}, /* goes past it */
        {"[500300, 3999000], [500300, 3995000]", 0}, /* is elsewhere */
        {"[500300, 4000000], [500300, 3980000]", 0}, /* dwarfs it */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "{\"type\": \"MultiLineString\", \"coordinates\": [[%s], [[500000, 4000000], [500000, "
            "4000400], [500600, 4000400], [500600, 4000000], [500000, 4000000]]]}",
            cases[i].road);
        g_autoptr(RouteFit) fit = fit_text(text, (FitOptions){.segments = 100}, NULL);
        g_assert_cmpuint(fit->line, ==, cases[i].line);
    }
}

/* Whatever the points, the result is a valid track of the length and kind asked for. */
static void test_any_points(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(7);
    for (int round = 0; round < 24; round++) {
        g_autoptr(GString) text = g_string_new("x_m,y_m,z\n0,0,0\n1,0,0\n");
        for (int i = 0, reach = 2 << round % 8; i < round / 2; i++)
            for (int axis = 0; axis < 3; axis++)
                g_string_append_printf(text, "%d%c", g_rand_int_range(chance, 0, reach),
                                       axis < 2 ? ',' : '\n');
        FitOptions options = {.segments = 64 + round, .kind = 1 + round % 2};
        g_autoptr(RouteFit) fit = fit_text(text->str, options, NULL);
        g_assert_true(track_validate(fit->track, NULL));
        g_assert_cmpuint(track_n_segments(fit->track), ==, options.segments);
        g_assert_cmpint(fit->track->stage_time > 0, ==, options.kind == FIT_STAGE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/fit/circuits-anywhere", test_circuits_anywhere);
    g_test_add_func("/route/fit/figure-of-eight", test_figure_of_eight);
    g_test_add_func("/route/fit/pass", test_pass);
    g_test_add_func("/route/fit/first-lap-only", test_first_lap_only);
    g_test_add_func("/route/fit/straights-and-bends", test_straights_and_bends);
    g_test_add_func("/route/fit/long-route-keeps-its-scale", test_long_route_keeps_its_scale);
    g_test_add_func("/route/fit/default-line", test_default_line);
    g_test_add_func("/route/fit/units", test_units);
    g_test_add_func("/route/fit/any-points", test_any_points);
    return g_test_run();
}
