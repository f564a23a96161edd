#include "engine/track/excerpt.h"
#include "engine/track/section-aim.h"
#include "engine/track/section-ops.h"
#include "engine/track/shapes.h"
#include "tests/track/random-track.h"

#include <math.h>
#include <string.h>

#define SEEDS 200

static double total(const Track *track, double (*measure)(const Section *))
{
    double sum = 0;
    for (guint i = 0; i < track->sections->len; i++)
        sum += measure(track_section(track, i));
    return sum;
}

/* The same for the same objects in the same places, whatever their order. */
static guint digest_objects(const Track *track)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Lap) lap = lap_compile(track, &error);
    g_assert_no_error(error);
    guint sum = 0;
    for (const LapObject *o = lap->objects; o && o < lap->objects + lap->n_objects; o++) {
        g_autofree char *text =
            g_strdup_printf("%s %u %d %d %d", o->kind, o->segment, o->left, o->mirror, o->offset);
        sum += g_str_hash(text) * g_str_hash(text);
    }
    return sum;
}

static void assert_same_road(const Track *a, const Track *b)
{
    g_assert_cmpuint(track_n_segments(a), ==, track_n_segments(b));
    g_assert_cmpfloat_with_epsilon(total(a, section_turn), total(b, section_turn), 0.1);
    g_assert_cmpfloat_with_epsilon(total(a, section_rise), total(b, section_rise), 0.5);
    g_assert_cmpuint(digest_objects(a), ==, digest_objects(b));
}

static void assert_same_shape(const Track *a, const Track *b)
{
    g_autoptr(Lap) first = lap_compile(a, NULL);
    g_autoptr(Lap) second = lap_compile(b, NULL);
    for (guint i = 0; i < first->n_segments; i++) {
        g_assert_cmpfloat(first->segments[i].curve, ==, second->segments[i].curve);
        g_assert_cmpfloat(first->segments[i].height, ==, second->segments[i].height);
        g_assert_cmpfloat(first->segments[i].width, ==, second->segments[i].width);
    }
}

static void test_split_and_join(void)
{
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Track) original = random_track(seed);
        g_autoptr(Track) track = track_copy(original);
        guint index = seed % track->sections->len;
        int length = track_section(track, index)->length;
        g_assert_false(track_split_section(track, index, length, NULL));
        if (length > 1) {
            g_assert_true(track_split_section(track, index, 1 + seed % (length - 1), NULL));
            g_assert_cmpuint(track->sections->len, ==, original->sections->len + 1);
            assert_same_road(original, track);
            assert_same_shape(original, track);
        }
        while (track->sections->len > 1) {
            track_section(track, 0)->lanes = track_section(track, 1)->lanes;
            g_assert_true(track_join_sections(track, 0, NULL));
        }
        assert_same_road(original, track);
    }
}

static void test_join_undoes_split(void)
{
    g_autoptr(Track) original = track_new();
    Section *bend = track_insert_section(original, 0, 80);
    bend->curve = 3;
    Placement *row = section_add_placement(bend, "tree");
    row->every = 8;
    row->count = 9;
    g_autoptr(Track) track = track_copy(original);
    g_assert_true(track_split_section(track, 0, 30, NULL));
    g_assert_cmpint(section_placement(track_section(track, 1), 0)->count, ==, 5);
    g_assert_true(track_join_sections(track, 0, NULL));
    g_assert_true(track_equal(track, original));
}

static void test_join_loses_nothing(void)
{
    g_autoptr(Track) track = track_new();
    track->stage_time = 20;
    track_insert_section(track, 0, 40);
    track_insert_section(track, 1, 40)->checkpoint = 5;
    track_insert_section(track, 2, 40)->lanes = 3;
    for (guint i = 0; i < 3; i++)
        g_assert_false(track_join_sections(track, i, NULL));
}

static void test_mirror(void)
{
    g_autoptr(Track) original = random_track(7);
    g_autoptr(Track) track = track_copy(original);
    for (int pass = 1; pass <= 2; pass++) {
        for (guint i = 0; i < track->sections->len; i++)
            section_mirror(track_section(track, i));
        g_assert_cmpfloat(total(track, section_turn), ==,
                          pow(-1, pass) * total(original, section_turn));
        g_assert_cmpint(digest_objects(track) == digest_objects(original), ==, pass == 2);
    }
    g_assert_true(track_equal(track, original));
}

static void test_aim_reaches(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(Track) track = track_new();
    Section *section = track_insert_section(track, 0, 1);
    for (int i = 0; i < SEEDS; i++) {
        Section goal = *section;
        goal.length = g_rand_int_range(rand, 4, 300);
        section_set_turn(&goal, g_rand_double_range(rand, -270, 270));
        AimPoint end = section_point(&goal, goal.length);
        g_assert_cmpint(section_aim_end(section, end, aim_turn_of_end(end), 1, 1000), ==,
                        AIM_REACHED);
        AimPoint reached = section_point(section, section->length);
        g_assert_cmpfloat(hypot(reached.ahead - end.ahead, reached.right - end.right), <, 1);

        AimPoint middle = section_point(&goal, goal.length / 2.0);
        if (fabs(goal.curve) < TRACK_MAX_CURVE)
            g_assert_cmpfloat_with_epsilon(aim_turn_of_middle(&goal, middle), section_turn(&goal),
                                           0.5);
    }
}

static void test_aim_stops_at_limits(void)
{
    g_autoptr(Track) track = track_new();
    Section *section = track_insert_section(track, 0, 50);
    g_assert_cmpint(section_aim_end(section, (AimPoint){500, 0}, 0, 20, 90), ==, AIM_TOO_LONG);
    g_assert_cmpint(section->length, ==, 90);
    g_assert_cmpint(section_aim_end(section, (AimPoint){5, 0}, 0, 20, 90), ==, AIM_TOO_SHORT);
    g_assert_cmpint(section->length, ==, 20);
    g_assert_cmpint(section_aim_end(section, (AimPoint){0, -8}, -180, 1, 90), ==, AIM_TOO_SHARP);
    g_assert_cmpfloat(section->curve, ==, -TRACK_MAX_CURVE);
}

static void test_shapes_survive_as_excerpts(void)
{
    for (const Shape *shape = shapes; shape->name; shape++) {
        g_autoptr(Track) track = track_new();
        g_assert_cmpuint(track_insert_shape(track, 0, shape), >, 0);
        g_assert_cmpfloat(fabs(total(track, section_turn)), ==,
                          strstr(shape->name, "Hairpin") ? 180 : 0);
        g_assert_cmpfloat(total(track, section_rise), ==, 0);
        g_autofree char *text = track_to_text(track);
        g_autoptr(Track) read = track_parse_excerpt(text, strlen(text), NULL);
        g_assert_true(track_equal(read, track));
    }
}

static void test_bad_excerpts(void)
{
    static const char *const texts[] = {
        "",
        "hello",
        "[1]",
        "{\"sections\": 3}",
        "{\"chicane\": 1, \"sections\": [4]}",
        "{\"chicane\": 1, \"sections\": [{\"length\": 4, \"curve\": 9}]}"};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(track_parse_excerpt(texts[i], strlen(texts[i]), &error));
        g_assert_nonnull(error);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sections/split-and-join", test_split_and_join);
    g_test_add_func("/sections/join-undoes-split", test_join_undoes_split);
    g_test_add_func("/sections/join-loses-nothing", test_join_loses_nothing);
    g_test_add_func("/sections/mirror", test_mirror);
    g_test_add_func("/sections/aim-reaches", test_aim_reaches);
    g_test_add_func("/sections/aim-stops-at-limits", test_aim_stops_at_limits);
    g_test_add_func("/sections/shapes-survive-as-excerpts", test_shapes_survive_as_excerpts);
    g_test_add_func("/sections/bad-excerpts", test_bad_excerpts);
    return g_test_run();
}
