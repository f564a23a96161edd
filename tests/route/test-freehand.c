#include "engine/track/close-loop.h"
#include "engine/track/route/freehand.h"
#include "engine/track/section-ops.h"

#include <math.h>

#define REACH 30.0

/* Part of a clockwise lap with three lobes, by a hand that shakes and keeps to whole pixels. */
static GArray *stroke_of(GRand *rand, double laps)
{
    GArray *stroke = g_array_new(FALSE, FALSE, sizeof(RoutePoint));
    for (double angle = 0; angle < laps * 2 * G_PI;) {
        double radius = 220 + 60 * cos(3 * angle) + g_rand_double_range(rand, -2, 2);
        RoutePoint point = {round(radius * sin(angle)), round(radius * cos(angle)), 0};
        g_array_append_val(stroke, point);
        angle += g_rand_double_range(rand, 0, 0.04);
    }
    return stroke;
}

static void test_lines(void)
{
    static const struct {
        double laps;
        gboolean closes;
    } lines[] = {{0.99, TRUE}, {1.08, TRUE}, {0.7, FALSE}};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(i);
        g_autoptr(GArray) stroke = stroke_of(rand, lines[i].laps);
        g_assert_cmpint(freehand_closes(stroke, REACH), ==, lines[i].closes);
        g_autoptr(Track) track = freehand_fit(stroke, REACH);
        g_autoptr(Lap) lap = lap_compile(track, NULL);
        g_assert_cmpint(lap_is_closed(lap), ==, lines[i].closes);
        g_assert_cmpint(lap->stage, !=, lines[i].closes);
        g_assert_cmpuint(track->sections->len, <=, 20);
        /* The line is 1,610 m round. */
        g_assert_cmpfloat_with_epsilon(lap->n_segments, 524 * MIN(lines[i].laps, 1), 25);
        double left = 0;
        for (guint j = 0; j < track->sections->len; j++)
            left -= MIN(section_turn(track_section(track, j)), 0);
        g_assert_cmpfloat(left, >, 30);
        g_assert_cmpfloat(left, <, 200);
    }
}

static void test_too_short(void)
{
    for (int i = 0; i < 3; i++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(i);
        g_autoptr(GArray) stroke = stroke_of(rand, i * 0.02);
        g_assert_false(freehand_closes(stroke, REACH));
        g_assert_null(freehand_fit(stroke, REACH));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/freehand/lines", test_lines);
    g_test_add_func("/freehand/too-short", test_too_short);
    return g_test_run();
}
