/* Painting ground, and what else becomes of the parts of a cut section. */
#include "engine/track/close-loop.h"
#include "engine/track/ground-paint.h"
#include "engine/track/section-ops.h"
#include "engine/track/shapes.h"
#include "tests/track/random-track.h"

#include <string.h>

#define SEEDS 100
#define STROKES 5

static void assert_only_painted(const Lap *before, const Lap *after, Stretch stretch, Side side,
                                const char *ground)
{
    guint n = before->n_segments;
    g_assert_cmpuint(after->n_segments, ==, n);
    g_assert_cmpuint(after->n_objects, ==, before->n_objects);
    for (guint i = 0; i < after->n_objects; i++)
        g_assert_cmpuint(after->objects[i].segment, ==, before->objects[i].segment);
    for (guint i = 0; i < n; i++) {
        const LapSegment *old = &before->segments[i], *now = &after->segments[i];
        gboolean is_inside = (i + n - stretch.start) % n < stretch.length;
        g_assert_true(now->curve == old->curve && now->height == old->height &&
                      now->width == old->width);
        g_assert_cmpstr(now->surroundings.left, ==,
                        is_inside && side == SIDE_LEFT ? ground : old->surroundings.left);
        g_assert_cmpstr(now->surroundings.right, ==,
                        is_inside && side == SIDE_RIGHT ? ground : old->surroundings.right);
    }
}

static void test_keeps_the_road(void)
{
    static const char *const grounds[] = {"water", "sand", "grass"};
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track = random_track(seed);
        int n = (int)track_n_segments(track);
        for (int i = 0; i < STROKES; i++) {
            g_autoptr(Lap) before = lap_compile(track, NULL);
            Stretch stretch = {g_rand_int_range(rand, 0, n), g_rand_int_range(rand, 1, n + 1)};
            Side side = g_rand_boolean(rand) ? SIDE_LEFT : SIDE_RIGHT;
            const char *ground = grounds[g_rand_int_range(rand, 0, G_N_ELEMENTS(grounds))];
            track_paint_ground(track, stretch, side, ground);
            g_autofree char *text = track_to_text(track);
            g_autoptr(Track) reread = track_parse(text, strlen(text), NULL);
            g_autoptr(Lap) after = lap_compile(reread, NULL);
            assert_only_painted(before, after, stretch, side, ground);
        }
    }
}

static Track *new_open_oval(void)
{
    Track *track = track_new();
    for (guint i = 0; i < 4; i++) {
        track_insert_section(track, 2 * i, i ? 40 : 50);
        track_insert_section(track, 2 * i + 1, 60)->curve = 2;
    }
    return track;
}

static void test_painting_back_heals(void)
{
    g_autoptr(Track) original = new_open_oval();
    track_split_section(original, 2, 10, NULL);
    g_autoptr(Track) track = track_copy(original);
    track_paint_ground(track, (Stretch){20, 20}, SIDE_LEFT, "water");
    track_paint_ground(track, (Stretch){30, 150}, SIDE_LEFT, "water");
    g_assert_cmpuint(track->sections->len, ==, original->sections->len + 2);
    track_paint_ground(track, (Stretch){0, 300}, SIDE_LEFT, "grass");
    g_assert_true(track_equal(track, original));
}

static void test_closing_keeps_a_cut_bend_smooth(void)
{
    g_autoptr(Track) whole = new_open_oval();
    g_autoptr(Track) cut = track_copy(whole);
    track_paint_ground(cut, (Stretch){53, 30}, SIDE_RIGHT, "sand");
    g_assert_true(track_close_loop(whole, NULL) && track_close_loop(cut, NULL));
    for (guint part = 1; part <= 3; part++)
        g_assert_cmpfloat_with_epsilon(track_section(cut, part)->curve,
                                       track_section(whole, 1)->curve, 1e-4);
    g_assert_cmpstr(track_section(cut, 2)->surroundings.right, ==, "sand");
}

static const Shape *shape_named(const char *name)
{
    const Shape *shape = shapes;
    while (strcmp(shape->name, name) != 0)
        shape++;
    return shape;
}

static void test_new_road_fits_in(void)
{
    g_autoptr(Track) track = new_open_oval();
    track_paint_ground(track, (Stretch){0, 110}, SIDE_LEFT, "sand");
    track_section(track, 0)->surroundings.light = LIGHT_NIGHT;
    track_insert_shape(track, 1, shape_named("Tunnel"));
    track_insert_shape(track, 2, shape_named("Bridge"));
    const Surroundings onward = track_insert_onward(track, 3, 10)->surroundings;
    const Section *tunnel = track_section(track, 1), *bridge = track_section(track, 2);
    g_assert_true(tunnel->surroundings.tunnel && !bridge->surroundings.tunnel);
    g_assert_cmpstr(bridge->surroundings.left, ==, "water");
    g_assert_cmpstr(bridge->surroundings.right, ==, "water");
    g_assert_cmpuint(track_n_objects(track), ==, 2 * (guint)bridge->length);
    g_assert_cmpstr(onward.left, ==, "sand");
    g_assert_cmpint(onward.light, ==, LIGHT_NIGHT);

    track_split_section(track, 1, 20, NULL);
    g_assert_true(track_insert_onward(track, 2, 10)->surroundings.tunnel);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ground-paint/keeps-the-road", test_keeps_the_road);
    g_test_add_func("/ground-paint/painting-back-heals", test_painting_back_heals);
    g_test_add_func("/ground-paint/closing-keeps-a-cut-bend-smooth",
                    test_closing_keeps_a_cut_bend_smooth);
    g_test_add_func("/ground-paint/new-road-fits-in", test_new_road_fits_in);
    return g_test_run();
}
