/* Bad fixes and heights go, and roads that only look odd stay whole. */
#include "tests/route/sketch.h"

#include <math.h>

#define N_POINTS 300

static GArray *new_circuit(void)
{
    GArray *sketch = sketch_new();
    sketch_follow(sketch, shape_circuit, 0, 1, N_POINTS);
    return sketch;
}

static void assert_dropped(const GArray *sketch, guint n_points, guint n_heights)
{
    g_autoptr(Route) route = sketch_read(sketch);
    const RouteLine *line = route_line(route, 0);
    g_assert_cmpuint(line->changes.n_unfixed + line->changes.n_jumps, ==, n_points);
    g_assert_cmpuint(line->points->len, ==, sketch->len - n_points);
    g_assert_cmpuint(line->changes.n_heights, ==, n_heights);
}

typedef enum {
    ORIGIN,
    NO_LONGITUDE,
    STALE,
    SCATTERED,
    OTHER_TOWN,
    SHIFTED,
    N_FAULTS
} Fault;

static RoutePoint spoil(RoutePoint good, Fault fault, GRand *chance)
{
    double complex away =
        cexp(I * g_rand_double_range(chance, 0, 2 * G_PI)) * g_rand_double_range(chance, 2e4, 9e5);
    const RoutePoint bad[] = {sketch_metres(0, 0, 0),
                              {sketch_metres(0, 0, 0).x, good.y, good.z},
                              {-2500, 1200, good.z},
                              {creal(away), cimag(away), good.z},
                              {good.x + 40000, good.y, good.z},
                              {good.x + 150, good.y + 700, good.z}};
    return bad[fault];
}

static void test_runs_of_bad_fixes(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(3);
    for (Fault fault = 0; fault < N_FAULTS; fault++) {
        for (guint n = 1; n <= 16; n *= 4) {
            const guint starts[] = {0, 1, 3, 40, 170, N_POINTS - n - 1, N_POINTS - n};
            for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
                g_autoptr(GArray) sketch = new_circuit();
                for (guint j = starts[i]; j < starts[i] + n; j++)
                    *sketch_at(sketch, j) = spoil(*sketch_at(sketch, j), fault, chance);
                g_test_message("fault %d, %u from %u", fault, n, starts[i]);
                assert_dropped(sketch, n, 0);
            }
        }
    }
}

static void test_frequent_bad_fixes(void)
{
    for (guint every = 2; every <= 10; every += 4) {
        g_autoptr(GArray) sketch = new_circuit();
        for (guint i = 0; i < N_POINTS; i += every)
            *sketch_at(sketch, i) = sketch_metres(0, 0, 0);
        assert_dropped(sketch, N_POINTS / every, 0);
    }
    g_autoptr(GArray) spiky = new_circuit();
    for (guint i = 5; i < N_POINTS; i += 10)
        sketch_at(spiky, i)->x += i % 3 ? 250 : -9000;
    assert_dropped(spiky, N_POINTS / 10, 0);
}

static void test_without_units(void)
{
    g_autoptr(GArray) sketch = new_circuit();
    g_autoptr(GString) degrees = g_string_new("x,y\n0,0\n"), grid = g_string_new("x,y\n0,0\n");
    for (guint i = 0; i < sketch->len; i++) {
        RoutePoint at = *sketch_at(sketch, i);
        g_string_append_printf(degrees, "%f,%f\n", sketch_degrees(at).x, sketch_degrees(at).y);
        g_string_append_printf(grid, "%f,%f\n", at.x + 5e5, at.y + 4e6);
    }
    for (int i = 0; i < 2; i++) {
        g_autoptr(Route) route = sketch_parse((i ? grid : degrees)->str);
        g_autoptr(RouteFit) fit = route_fit(route, &(FitOptions){.segments = 64}, NULL);
        g_assert_cmpfloat_with_epsilon(fit->length, SKETCH_CIRCUIT_LENGTH, 20);
    }
}

static void test_gpx_fix(void)
{
#define LOST(lat) "<trkpt lat='" lat "' lon='7'><fix>none</fix></trkpt>"
    g_autoptr(Route) route = sketch_parse(
        "<gpx><trk><trkseg>" LOST("45.1") "</trkseg><trkseg><trkpt lat='45' lon='7'/>" LOST(
            "45.2") "<trkpt lat='45.01' lon='7'><ele>1e25</ele><fix>2d</fix></trkpt></trkseg></trk>"
                    "<trk>" LOST("46") LOST("46.1") "</trk></gpx>");
    g_assert_cmpuint(route_line(route, 0)->points->len, ==, 2);
    g_assert_cmpuint(route_line(route, 0)->changes.n_unfixed, ==, 2);
    g_assert_cmpuint(route_line(route, 1)->points->len, ==, 2);
}

static RoutePoint bend(double t)
{
    return (RoutePoint){40 * sin(G_PI * t), 40 * cos(G_PI * t), 0};
}

static void add_bend(GArray *sketch, double from, double to, double east)
{
    sketch_follow(sketch, bend, from, to, 20);
    for (guint i = sketch->len - 20; i < sketch->len; i++)
        sketch_at(sketch, i)->x += east;
}

static void test_good_lines(void)
{
    /* As maps have them: bends of many points, and straights of one step. */
    g_autoptr(GArray) oval = sketch_new();
    add_bend(oval, -1, 0, 0);
    add_bend(oval, 0, 1, 2000);
    add_bend(oval, 1, 2, 0);
    sketch_add(oval, 1500, 40, 0);
    assert_dropped(oval, 0, 0);

    g_autoptr(GArray) tunnel = new_circuit();
    g_array_remove_range(tunnel, 100, 40);
    g_array_remove_range(tunnel, 12, 15);
    assert_dropped(tunnel, 0, 0);

    g_autoptr(GRand) chance = g_rand_new_with_seed(5);
    for (int round = 0; round < 100; round++) {
        g_autoptr(GArray) drawn = sketch_new();
        double complex at = 0, heading = 1;
        for (int i = 0; i < 5 + round; i++) {
            sketch_add(drawn, creal(at), cimag(at), 0);
            heading *= cexp(I * g_rand_double_range(chance, -1.2, 1.2));
            at += heading * 20 * exp(g_rand_double_range(chance, 0, 4));
        }
        g_test_message("round %d", round);
        assert_dropped(drawn, 0, 0);
    }

    static const char *const through_origin[] = {
        "lat,lon\n-0.002,0\n-0.001,0\n0,0\n0.001,0\n0.002,0.001\n", "lat,lon\n0,0\n0.01,0.01\n",
        "x,y\n0,0\n900,0\n910,1\n920,3\n930,6\n940,10\n950,15\n960,21\n970,28\n980,36\n"};
    for (gsize i = 0; i < G_N_ELEMENTS(through_origin); i++) {
        g_autoptr(Route) route = sketch_parse(through_origin[i]);
        const RouteChanges *changes = &route_line(route, 0)->changes;
        g_assert_cmpuint(changes->n_unfixed + changes->n_jumps, ==, 0);
    }
}

static void test_bad_heights(void)
{
    static const struct {
        guint first, n;
        double z, climb;
    } runs[] = {{0, 8, 0, 0},       {0, 200, 0, 0},  {100, 60, 0, 0},    {290, 10, 0, 0},
                {50, 90, -9999, 0}, {70, 1, 900, 0}, {120, 5, 32767, 0}, {0, 4, 0, 40},
                {0, 20, 450, 0},    {0, 200, -1, 0}, {200, 12, 40, 1}};
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autoptr(GArray) sketch = new_circuit();
        for (guint j = 0; j < runs[i].n; j++)
            sketch_at(sketch, runs[i].first + j)->z = runs[i].z + j * runs[i].climb;
        g_test_message("run %d", (int)i);
        assert_dropped(sketch, 0, runs[i].n);
    }
}

static void test_good_heights(void)
{
    g_autoptr(GArray) coast = new_circuit(), polder = new_circuit(), pass = sketch_new();
    for (guint i = 0; i < N_POINTS; i++) {
        sketch_at(coast, i)->z = round(MAX(sketch_at(coast, i)->z - 205, 0));
        sketch_at(polder, i)->z = round(sketch_at(polder, i)->z - 200);
    }
    sketch_follow(pass, shape_pass, 0, 0.5, 100);
    assert_dropped(coast, 0, 0);
    assert_dropped(polder, 0, 0);
    assert_dropped(pass, 0, 0);
}

static void test_placeholders(void)
{
    static const char *const texts[] = {
        "lat,lon\n-999,-999\n45,7\n91,181\n45.01,7\n",
        "lat,lon\n45,7\n999.999,999.999\n9999,9999\n45.01,7\n",
        "<gpx><trk><trkseg><trkpt lat='179.9999999' lon='179.9999999'/><trkpt lat='45' lon='7'/>"
        "<trkpt lat='180' lon='180'/><trkpt lat='45.01' lon='7'/></trkseg></trk></gpx>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Route) route = sketch_parse(texts[i]);
        g_assert_cmpuint(route_line(route, 0)->changes.n_unfixed, ==, 2);
        g_assert_cmpuint(route_line(route, 0)->points->len, ==, 2);
    }
    g_autoptr(Route) in_metres = sketch_parse("x_m,y_m\n0,0\n180,180\n999,999\n");
    g_assert_cmpuint(route_line(in_metres, 0)->points->len, ==, 3);
}

static void test_units_above_the_header(void)
{
    static const char *const texts[] = {
        "deg,deg,ft\nlat,lon,alt\n45,7,100\n45.01,7,100\n",
        "Session time,,300 ft\nlat,lon,alt\n45,7,30.48\n45.01,7,30.48\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Route) route = sketch_parse(texts[i]);
        g_assert_cmpfloat_with_epsilon(sketch_at(route_line(route, 0)->points, 0)->z, 30.48, 0.01);
    }
}

static void test_way_in_and_back(void)
{
    RoutePoint gate = shape_circuit(0);
    g_autoptr(GArray) sketch = sketch_new();
    sketch_add(sketch, gate.x + 1200, gate.y, gate.z);
    sketch_go(sketch, gate.x, gate.y, 100);
    sketch_follow(sketch, shape_circuit, 0, 1.001, 300);
    sketch_go(sketch, gate.x + 1200, gate.y, 100);
    g_autoptr(Route) route = sketch_read(sketch);
    g_auto(CentreLine) line = sketch_centre(route);
    g_assert_cmpfloat_with_epsilon(line.length / SKETCH_CIRCUIT_LENGTH, 1, 0.02);
    g_assert_cmpfloat_with_epsilon(line.turn, 360, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/bad-points/runs", test_runs_of_bad_fixes);
    g_test_add_func("/route/bad-points/frequent", test_frequent_bad_fixes);
    g_test_add_func("/route/bad-points/without-units", test_without_units);
    g_test_add_func("/route/bad-points/placeholders", test_placeholders);
    g_test_add_func("/route/bad-points/gpx-fix", test_gpx_fix);
    g_test_add_func("/route/bad-points/good-lines", test_good_lines);
    g_test_add_func("/route/bad-points/bad-heights", test_bad_heights);
    g_test_add_func("/route/bad-points/good-heights", test_good_heights);
    g_test_add_func("/route/bad-points/units-above-the-header", test_units_above_the_header);
    g_test_add_func("/route/bad-points/way-in-and-back", test_way_in_and_back);
    return g_test_run();
}
