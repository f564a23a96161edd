/* One clean lap is found in a day at the circuit, and other lines are left as they are. */
#include "tests/route/sketch.h"

#include <math.h>

typedef struct {
    double scale;    /* of the circuit */
    double laps;     /* from where the car joins it */
    double noise;    /* metres */
    double approach; /* metres from the paddock */
    guint n_points;  /* in a lap */
    guint pit_laps;  /* a bit for each lap with a stop in it */
    RouteShape shape;
} Day;

static RoutePoint on_circuit(const Day *day, double t)
{
    RoutePoint point = day->shape(t);
    return (RoutePoint){day->scale * point.x, day->scale * point.y, point.z};
}

/* The pit lane swings out by up to 40 m, and the car stands in the middle of it. */
static void drive(GArray *sketch, const Day *day)
{
    for (guint i = 0; i <= day->laps * day->n_points; i++) {
        double t = (double)i / day->n_points, in_pits = (fmod(t, 1) - 0.4) / 0.1;
        RoutePoint point = on_circuit(day, t + 0.1);
        gboolean pits = day->pit_laps >> (int)t & 1 && in_pits > 0 && in_pits < 1;
        point.y -= pits ? 40 * day->scale * sin(G_PI * in_pits) : 0;
        guint n = pits && i % day->n_points == day->n_points * 45 / 100 ? day->n_points / 3 : 1;
        while (n--)
            g_array_append_val(sketch, point);
    }
}

static GArray *record(const Day *day, guint seed)
{
    GArray *sketch = sketch_new();
    RoutePoint gate = on_circuit(day, 0.1), exit = on_circuit(day, 0.1 + day->laps);
    for (int i = 0; i < 40; i++)
        sketch_add(sketch, gate.x + day->approach, gate.y + day->approach / 2, gate.z);
    sketch_go(sketch, gate.x, gate.y, day->approach / 10);
    drive(sketch, day);
    sketch_go(sketch, exit.x * 1.2, exit.y * 1.2, 12);
    sketch_shake(sketch, day->noise, seed);
    return sketch;
}

static double from_circuit(const Day *day, const CentreLine *line)
{
    double worst = 0;
    for (guint i = 0; i < line->points->len; i += 1 + line->points->len / 100) {
        const RoutePoint *point = sketch_at(line->points, i);
        double nearest = INFINITY;
        for (int j = 0; j < 1000; j++) {
            RoutePoint at = on_circuit(day, j / 1000.0);
            nearest = fmin(nearest, hypot(point->x - at.x, point->y - at.y));
        }
        worst = fmax(worst, nearest);
    }
    return worst;
}

static void test_days(void)
{
    static const Day days[] = {
        {1, 5, 0, 200, 300, 0, shape_circuit},      {1, 1, 0, 200, 300, 0, shape_circuit},
        {1, 1.4, 1, 200, 300, 0, shape_circuit},    {1, 4.3, 2, 300, 120, 0x1, shape_circuit},
        {1, 6, 1.5, 300, 2000, 0x5, shape_circuit}, {1, 5, 0.5, 300, 600, 0x3, shape_circuit},
        {1, 4, 1, 20000, 300, 0x2, shape_circuit},  {0.2, 8, 0.5, 60, 400, 0x1, shape_circuit},
        {1, 3, 2, 200, 300, 0, shape_eight},        {1, 3, 3, 200, 8000, 0x1, shape_circuit},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(days); i++) {
        const Day *day = &days[i];
        g_test_message("day %d", (int)i);
        g_autoptr(GArray) sketch = record(day, i);
        g_auto(CentreLine) line;
        g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
        centre_line_init(&line, g_array_ref(sketch), FIT_AS_IT_ENDS, notes);
        double length = day->shape == shape_eight ? 2872 : day->scale * SKETCH_CIRCUIT_LENGTH;
        g_assert_true(line.closed);
        g_assert_cmpfloat_with_epsilon(line.length, length, 0.04 * length);
        g_assert_cmpfloat_with_epsilon(line.turn, day->shape == shape_eight ? 0 : 360, 1);
        g_assert_cmpfloat(from_circuit(day, &line), <, 12 * day->scale + day->noise);
        g_assert_cmpfloat(line.trim.before, >, day->approach);
    }
}

static void assert_whole(const GArray *sketch)
{
    g_autoptr(Route) route = sketch_read(sketch);
    g_auto(CentreLine) line = sketch_centre(route);
    g_assert_cmpfloat(line.trim.n_laps, ==, 0);
    g_assert_cmpuint(route_line(route, 0)->points->len, ==, sketch->len);
}

/* A stage that goes once round a loop and on. */
static RoutePoint curl(double t)
{
    return (RoutePoint){1500 * t + 400 * sin(2 * G_PI * t), -300 * cos(2 * G_PI * t), 0};
}

static RoutePoint lopsided_eight(double t)
{
    RoutePoint point = shape_eight(t);
    return t < 0.5 ? point : (RoutePoint){point.x / 5, point.y / 5, 0};
}

static RoutePoint roundabout(double t)
{
    return (RoutePoint){45 * sin(2 * G_PI * t), 45 - 45 * cos(2 * G_PI * t), 0};
}

static void test_other_lines(void)
{
    static const RouteShape shapes[] = {shape_circuit, shape_eight, lopsided_eight, shape_pass,
                                        curl};
    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autoptr(GArray) sketch = sketch_new();
        sketch_follow(sketch, shapes[i], 0, 1, 200);
        assert_whole(sketch);
    }
    g_autoptr(GArray) there_and_back = sketch_new();
    sketch_follow(there_and_back, shape_pass, 0, 1, 200);
    sketch_follow(there_and_back, shape_pass, 1, 0.1, 200);
    sketch_shake(there_and_back, 2, 1);
    assert_whole(there_and_back);

    g_autoptr(GArray) twice_round = sketch_new();
    sketch_add(twice_round, -1000, 0, 0);
    sketch_go(twice_round, 0, 0, 50);
    sketch_follow(twice_round, roundabout, 0, 2, 60);
    sketch_go(twice_round, 1000, 0, 50);
    assert_whole(twice_round);
}

static void test_laps_of_few_points(void)
{
    g_autoptr(Route) route = sketch_parse(
        "x_m,y_m\n0,0\n0,400\n600,400\n600,0\n0,0\n0,400\n600,400\n600,0\n0,0\n0,400\n");
    g_auto(CentreLine) line = sketch_centre(route);
    g_assert_cmpfloat_with_epsilon(line.length, 2000, 10);
    g_assert_cmpfloat_with_epsilon(line.turn, 360, 1);
}

static void test_noise_on_long_steps(void)
{
    for (guint seed = 0; seed < 40; seed++) {
        g_autoptr(GArray) sketch = sketch_new();
        sketch_follow(sketch, shape_circuit, 0, seed % 2 ? 1 : 2.3,
                      (seed % 2 ? 10 : 23) * SKETCH_CIRCUIT_LENGTH / 130);
        /* Three even shakes make a bell curve, here with a deviation of 5 m. */
        for (guint shake = 0; shake < 3; shake++)
            sketch_shake(sketch, 5, 3 * seed + shake);
        g_autoptr(Route) route = sketch_read(sketch);
        g_auto(CentreLine) line = sketch_centre(route);
        g_test_message("seed %u", seed);
        g_assert_true(line.closed);
        g_assert_cmpfloat_with_epsilon(line.length / SKETCH_CIRCUIT_LENGTH, 1, 0.02);
        g_assert_cmpfloat_with_epsilon(line.turn, 360, 1);
    }
}

static void test_drawn_switchbacks_are_not_noise(void)
{
    g_autoptr(GArray) sketch = sketch_new();
    for (int i = 0; i < 60; i++)
        sketch_add(sketch, i % 2 * 60, i * 20, 0);
    g_autoptr(Route) route = sketch_read(sketch);
    g_auto(CentreLine) line = sketch_centre(route);
    g_assert_cmpfloat_with_epsilon(line.length, 59 * hypot(60, 20), 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/route/lap/days", test_days);
    g_test_add_func("/route/lap/other-lines", test_other_lines);
    g_test_add_func("/route/lap/few-points", test_laps_of_few_points);
    g_test_add_func("/route/lap/noise-on-long-steps", test_noise_on_long_steps);
    g_test_add_func("/route/lap/drawn-switchbacks", test_drawn_switchbacks_are_not_noise);
    return g_test_run();
}
