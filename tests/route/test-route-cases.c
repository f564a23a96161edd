/* Files after those that lap timers, loggers and map programs write, in tests/route/cases. */
#include "engine/track/route/route-fit.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *file;
    double length, turn; /* a turn of 0 is a stage's */
    double low, high;
    const char *reported;
} Case;

static const Case cases[] = {
    {"ref.csv", 1590, -360, 292, 308, "latitude from 1 \"lat\", longitude from 2 \"lon\""},
    {"gforce.csv", 1590, -360, 292, 308, "latitude from 4 \"GPS Latitude\""},
    {"accelz.csv", 1590, -360, 292, 308, "elevation from 5 \"GPS Altitude\""},
    {"gyroz.csv", 1590, -360, NAN, NAN, "so the road is level"},
    {"unitsrow.csv", 1590, -360, 292, 308, "elevation from 4 \"Altitude\" in feet"},
    {"west-ref.csv", 1590, -360, NAN, NAN, "closed"},
    {"west.csv", 1590, -360, NAN, NAN, "longitude from 4 \"LONGITUDE\" with 5 \"E/W\""},
    {"nofix.gpx", 1590, -360, NAN, NAN, "dropped: 1 point with no fix\n"},
    {"dropout.csv", 1590, -360, 292, 308, "dropped: 1 point with no fix\n"},
    {"zero-elevation.gpx", 1740, 0, 640, 640, "dropped: 8 heights"},
    {"shuffled.geojson", 1181, -360, 294, 306, "joined: 4 parts, reordered, 1 reversed\n"},
    {"shuffled.gpx", 1770, 360, NAN, NAN, "joined: 6 parts, reordered\n"},
    {"garmin-route.gpx", 1740, 0, NAN, NAN, "100 points"},
    {"paddock.csv", 1590, -360, NAN, NAN, "trimmed: to one lap of about 5"},
};

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "tests", "route", "cases", expected->file, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = route_load(path, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(RouteFit) fit = route_fit(route, &(FitOptions){.detail = 50}, &error);
    g_assert_no_error(error);
    g_autofree char *report = route_fit_report(fit, route, TRUE);
    g_test_message("%s", report);

    g_assert_nonnull(strstr(report, expected->reported));
    g_assert_cmpfloat_with_epsilon(fit->length, expected->length, 6);
    g_assert_cmpint(fit->closed, ==, expected->turn != 0);
    if (fit->closed)
        g_assert_cmpfloat_with_epsilon(fit->turn, expected->turn, 1);
    g_assert_cmpfloat(fit->miss, <, 0.005);
    double low = NAN, high = NAN;
    for (guint i = 0; i < fit->n_points; i++) {
        low = fmin(low, fit->points[i].route.z);
        high = fmax(high, fit->points[i].route.z);
    }
    g_assert_true(isnan(expected->low) ? isnan(low) : fabs(low - expected->low) < 0.2);
    g_assert_true(isnan(expected->high) ? isnan(high) : fabs(high - expected->high) < 0.2);
    for (guint i = 0; i < fit->track->sections->len; i++)
        g_assert_cmpfloat(fabs(track_section(fit->track, i)->grade), <=, high > low ? 4.5 : 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strconcat("/route/cases/", cases[i].file, NULL);
        g_test_add_data_func(name, &cases[i], test_case);
    }
    return g_test_run();
}
