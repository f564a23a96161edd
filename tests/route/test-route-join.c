/* Parts make one road whatever their order and direction, and side roads stay out of it. */
#include "engine/track/route/ground.h"

#include "engine/track/plane.h"
#include "tests/route/sketch.h"

#include <math.h>

#define STEPS 240

typedef enum {
    SEGMENTS,
    TRACKS,
    MULTI_LINE,
    FEATURES,
    N_WRAPPINGS
} Wrapping;

static GPtrArray *new_parts(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static GArray *add_part(GPtrArray *parts)
{
    g_ptr_array_add(parts, sketch_new());
    return parts->pdata[parts->len - 1];
}

/* The last part is a pit lane by name, if the wrapping has names. */
static Route *read_parts(const GPtrArray *parts, Wrapping wrapping, gboolean pit_lane)
{
    static const char *const texts[][4] = {
        {"<gpx><trk>", "<trkseg>", "</trkseg>", "</trk></gpx>"},
        {"<gpx>", "<trk><trkseg>", "</trkseg></trk>", "</gpx>"},
        {"{\"type\": \"MultiLineString\", \"coordinates\": [", "[", "]", "]}"},
        {"{\"features\": [", "{\"geometry\": {\"coordinates\": [", "]}}", "]}"}};
    g_autoptr(GString) text = g_string_new(texts[wrapping][0]);
    for (guint i = 0; i < parts->len; i++) {
        g_string_append(text, i && wrapping >= MULTI_LINE ? "," : "");
        g_string_append(text, texts[wrapping][1]);
        sketch_write(parts->pdata[i], wrapping >= MULTI_LINE ? MADE_GEOJSON : MADE_GPX, text);
        g_string_append(text, pit_lane && i == parts->len - 1
                                  ? "]}, \"properties\": {\"name\": \"Pit Lane\"}}"
                                  : texts[wrapping][2]);
    }
    return sketch_parse(g_string_append(text, texts[wrapping][3])->str);
}

/* Each part stops `short_by` steps before the next. */
static GPtrArray *cut(RouteShape shape, int n, int short_by, GRand *chance)
{
    GPtrArray *parts = new_parts();
    for (int i = 0; i < n; i++) {
        int first = STEPS * i / n, last = STEPS * (i + 1) / n - short_by;
        gboolean reversed = chance && g_rand_boolean(chance);
        sketch_follow(add_part(parts), shape, (double)(reversed ? last : first) / STEPS,
                      (double)(reversed ? first : last) / STEPS, last - first + 1);
    }
    return parts;
}

static void shuffle(GPtrArray *parts, GRand *chance)
{
    for (guint i = parts->len; i > 1; i--)
        g_ptr_array_add(parts, g_ptr_array_steal_index(parts, g_rand_int_range(chance, 0, i)));
}

static double length_of(RouteShape shape)
{
    g_autoptr(GArray) whole = sketch_new();
    sketch_follow(whole, shape, 0, 1, STEPS + 1);
    return route_line_length(&(RouteLine){.points = whole}, ROUTE_METRES);
}

static void assert_is(const Route *route, RouteShape shape)
{
    g_auto(CentreLine) line = sketch_centre(route);
    g_assert_cmpfloat_with_epsilon(line.length, length_of(shape), 0.01 * line.length);
    g_assert_cmpint(line.closed, ==, shape != shape_pass);
    g_assert_cmpfloat_with_epsilon(fabs(line.turn),
                                   shape == shape_circuit ? 360
                                   : shape == shape_pass  ? 152
                                                          : 0,
                                   3);
}

static void test_shuffled(void)
{
    static const RouteShape shapes[] = {shape_circuit, shape_pass, shape_eight};
    g_autoptr(GRand) chance = g_rand_new_with_seed(11);
    for (int round = 0; round < 180; round++) {
        RouteShape shape = shapes[round % 3];
        int n = g_rand_int_range(chance, shape == shape_eight ? 3 : 2, 25),
            short_by = round / 12 % 2;
        g_autoptr(GPtrArray) parts = cut(shape, n, short_by, chance);
        shuffle(parts, chance);
        g_test_message("round %d: %d parts", round, n);
        g_autoptr(Route) route = read_parts(parts, round % N_WRAPPINGS, FALSE);
        assert_is(route, shape);
    }
}

static void add_spur(GPtrArray *parts, RouteShape shape, double t, double complex turn)
{
    RoutePoint at = shape(t), before = shape(t - 0.001);
    double complex way = plane_point(at.x - before.x, at.y - before.y) * turn;
    GArray *spur = add_part(parts);
    g_array_append_val(spur, at);
    sketch_go(spur, at.x + 180 * creal(way) / cabs(way), at.y + 180 * cimag(way) / cabs(way), 6);
}

static void test_side_roads(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(12);
    for (int round = 0; round < 32; round++) {
        RouteShape shape = round / N_WRAPPINGS % 2 ? shape_pass : shape_circuit;
        g_autoptr(GPtrArray) parts = cut(shape, 8, 0, chance);
        add_spur(parts, shape, 0.25, 1); /* an escape road, straight on */
        add_spur(parts, shape, 0.625, I);
        shuffle(parts, chance);
        g_test_message("round %d", round);
        g_autoptr(Route) route = read_parts(parts, round % N_WRAPPINGS, FALSE);
        assert_is(route, shape);
        g_assert_cmpuint(sketch_longest(route)->changes.n_branches, ==, 2);
    }
}

/* A short cut is passed by for the turn that it needs, and a pit lane for its name. */
static void test_other_ways_round(void)
{
    for (int named = 0; named < 2; named++) {
        g_autoptr(GPtrArray) parts = cut(shape_circuit, 8, 0, NULL);
        GArray *other = add_part(parts);
        sketch_follow(other, shape_circuit, 0.125, 0.13, 2);
        g_array_set_size(other, named ? 2 : 1);
        RoutePoint end = shape_circuit(named ? 0.25 : 0.5);
        sketch_go(other, end.x, end.y, 10);
        g_autoptr(Route) route = read_parts(parts, FEATURES, named);
        assert_is(route, shape_circuit);
        g_assert_cmpuint(route->lines->len, ==, parts->len + 1);
    }
}

static void test_long_access_road(void)
{
    g_autoptr(GPtrArray) parts = cut(shape_circuit, 8, 0, NULL);
    GArray *road = add_part(parts);
    sketch_add(road, 0, 9000, 0);
    sketch_go(road, shape_circuit(0).x, shape_circuit(0).y, 200);
    g_autoptr(Route) route = read_parts(parts, FEATURES, FALSE);
    const RouteLine *joined = route_line(route, parts->len);
    g_assert_cmpuint(joined->changes.n_parts, ==, 8);
    g_assert_cmpfloat_with_epsilon(route_line_length(joined, route->units), SKETCH_CIRCUIT_LENGTH,
                                   9);
}

static void test_overlapping_parts(void)
{
    g_autoptr(GPtrArray) parts = cut(shape_circuit, 5, -1, NULL);
    g_autoptr(Route) route = read_parts(parts, MULTI_LINE, FALSE);
    assert_is(route, shape_circuit);
}

/* The signal is lost at the same place on each lap, so ends that do not belong together are near.
 */
static void test_recording_keeps_its_order(void)
{
    g_autoptr(GPtrArray) parts = new_parts();
    for (int lap = 0; lap < 4; lap++) {
        sketch_follow(add_part(parts), shape_circuit, lap * 0.5, lap * 0.5 + 0.48, 100);
        sketch_shake(parts->pdata[lap], 1, lap);
    }
    g_autoptr(Route) route = read_parts(parts, SEGMENTS, FALSE);
    g_assert_cmpuint(route->lines->len, ==, 1);
    g_assert_cmpuint(route_line(route, 0)->changes.n_parts, ==, 4);
    g_assert_false(route_line(route, 0)->changes.reordered);
}

static void test_one_road_twice(void)
{
    g_autoptr(GPtrArray) parts = new_parts();
    sketch_follow(add_part(parts), shape_pass, 0, 1, 200);
    sketch_follow(add_part(parts), shape_pass, 1, 0, 150);
    g_autoptr(Route) copies = read_parts(parts, TRACKS, FALSE);
    g_assert_cmpuint(copies->lines->len, ==, 2);
    g_autoptr(Route) there_and_back = read_parts(parts, SEGMENTS, FALSE);
    g_assert_cmpuint(route_line(there_and_back, 0)->points->len, ==, 350);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/join/shuffled", test_shuffled);
    g_test_add_func("/route/join/side-roads", test_side_roads);
    g_test_add_func("/route/join/other-ways-round", test_other_ways_round);
    g_test_add_func("/route/join/long-access-road", test_long_access_road);
    g_test_add_func("/route/join/overlapping-parts", test_overlapping_parts);
    g_test_add_func("/route/join/recording-keeps-its-order", test_recording_keeps_its_order);
    g_test_add_func("/route/join/one-road-twice", test_one_road_twice);
    return g_test_run();
}
