#include "engine/track/lap.h"
#include "tests/track/random-track.h"

#include <math.h>

#define N_SEEDS 300
#define EPSILON 1e-6

static Lap *compile(const Track *track)
{
    g_autoptr(GError) error = NULL;
    Lap *lap = lap_compile(track, &error);
    g_assert_no_error(error);
    return lap;
}

static const LapSegment *segment_at(const Lap *lap, int position)
{
    return &lap->segments[lap_segment_at(lap, position)];
}

static double rise_at(const Lap *lap, int position)
{
    return segment_at(lap, position + 1)->height - segment_at(lap, position)->height;
}

static void test_easing(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 60)->curve = 2;
    track_insert_section(track, 1, 10);
    g_autoptr(Lap) lap = compile(track);
    g_assert_cmpfloat(lap->segments[0].curve, <, 0.01);
    for (int i = 0; i < 30; i++) {
        g_assert_cmpfloat(lap->segments[i].curve, ==, lap->segments[59 - i].curve);
        if (i < 15)
            g_assert_cmpfloat(lap->segments[i].curve, <, lap->segments[i + 1].curve);
        else
            g_assert_cmpfloat(lap->segments[i].curve, ==, 2);
    }
    g_assert_cmpfloat_with_epsilon(lap->segments[60].heading, 90, EPSILON);
    g_assert_cmpfloat_with_epsilon(lap->segments[61].x - lap->segments[60].x, 256, EPSILON);
}

static void test_circle_closes(void)
{
    g_autoptr(Track) track = track_new();
    Section *circle = track_insert_section(track, 0, 90);
    circle->curve = -4;
    circle->ease = 0;
    g_autoptr(Lap) lap = compile(track);
    double x, y;
    lap_segment_point(&lap->segments[89], 1, 100, &x, &y);
    g_assert_cmpfloat_with_epsilon(x, 100, EPSILON);
    g_assert_cmpfloat_with_epsilon(y, 0, EPSILON);
    g_assert_cmpfloat(lap->segments[45].x, <, -7000);
}

/* Every rise, the one over the line too, is the section's grade less an equal share of the gain. */
static void test_height_is_spread(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        track->n_waves = 0;
        double gain = 0;
        for (guint i = 0; i < track->sections->len; i++) {
            Section *section = track_section(track, i);
            section->curve = section->grade / 5; /* so that the curve shows the eased grade */
            gain += section->grade * 2.56 * (section->length - section_ease(section));
        }
        g_autoptr(Lap) lap = compile(track);
        g_assert_cmpfloat(lap->segments[0].height, ==, 0);
        for (int i = 0; i < (int)lap->n_segments; i++) {
            double expected = lap->segments[i].curve * 5 * 2.56 - gain / lap->n_segments;
            g_assert_cmpfloat_with_epsilon(rise_at(lap, i), expected, EPSILON);
        }
    }
}

static void test_waves_meet_at_the_line(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < N_SEEDS; round++) {
        g_autoptr(Track) track = track_new();
        int n = track_insert_section(track, 0, g_rand_int_range(rand, 64, 1025))->length;
        double period = g_rand_double_range(rand, 8, 64);
        track->waves[track->n_waves++] = (Wave){40, period};
        g_autoptr(Lap) lap = compile(track);

        double step = 2 * G_PI / period;
        for (int i = 0; i < n; i++) {
            if (i < n - period)
                g_assert_cmpfloat_with_epsilon(lap->segments[i].height, 40 * sin(i * step),
                                               EPSILON);
            double bend = fabs(rise_at(lap, i) - rise_at(lap, i - 1));
            g_assert_cmpfloat(bend, <, 1.5 * 40 * step * step);
        }
    }
}

static void test_width_changes(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 60);
    track_insert_section(track, 1, 40)->lanes = 3;
    g_autoptr(Lap) lap = compile(track);
    static const int widths[][2] = {{60, 768}, {72, 672}, {84, 576},
                                    {0, 576},  {12, 672}, {24, 768}};
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
        g_assert_cmpfloat(lap->segments[widths[i][0]].width, ==, widths[i][1]);
}

static void test_widths_never_jump(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(Track) track = random_track(seed);
        g_autoptr(Lap) lap = compile(track);
        for (int i = 0; i < (int)lap->n_segments; i++) {
            double width = lap->segments[i].width;
            g_assert_cmpfloat_with_epsilon(width, 672, 96 + EPSILON);
            g_assert_cmpfloat_with_epsilon(width, segment_at(lap, i - 1)->width, 12);
        }
    }
}

static void test_rows_wrap(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 90);
    Placement *row = section_add_placement(track_insert_section(track, 1, 10), "lamp");
    *row = (Placement){.kind = row->kind, .at = 4, .every = 5, .count = 3, .side = SIDE_BOTH};
    g_autoptr(Lap) lap = compile(track);
    static const guint segments[] = {4, 4, 94, 94, 99, 99};
    g_assert_cmpuint(lap->n_objects, ==, G_N_ELEMENTS(segments));
    for (gsize i = 0; i < G_N_ELEMENTS(segments); i++) {
        g_assert_cmpuint(lap->objects[i].segment, ==, segments[i]);
        g_assert_cmpint(lap->objects[i].left, ==, i % 2 == 0);
        g_assert_cmpuint(lap->objects[i].section, ==, 1);
    }
}

static void test_stage_does_not_wrap(void)
{
    g_autoptr(Track) track = track_new();
    track->stage_time = 30;
    track->waves[track->n_waves++] = (Wave){40, 37};
    track_insert_section(track, 0, 60);
    Section *climb = track_insert_section(track, 1, 40);
    climb->grade = 10;
    climb->ease = 0;
    climb->lanes = 3;
    Placement *row = section_add_placement(climb, "lamp");
    row->every = 20;
    row->count = 5;
    g_autoptr(Lap) lap = compile(track);
    g_assert_true(lap->stage);
    for (int i = 0; i < 100; i++) {
        double height = MAX(0, i - 60) * 25.6 + 40 * sin(2 * G_PI * i / 37);
        g_assert_cmpfloat_with_epsilon(lap->segments[i].height, height, EPSILON);
        if (i <= 60 || i >= 84)
            g_assert_cmpfloat(lap->segments[i].width, ==, i <= 60 ? 768 : 576);
    }
    g_assert_cmpuint(lap->n_objects, ==, 2);
    g_assert_cmpuint(lap->objects[0].segment, ==, 60);
}

static void test_checkpoints_need_a_stage(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 60);
    track_insert_section(track, 1, 40)->checkpoint = 9;
    g_autoptr(Lap) circuit = compile(track);
    track->stage_time = 30;
    g_autoptr(Lap) stage = compile(track);
    g_assert_false(circuit->stage);
    for (int i = 0; i < 100; i++) {
        g_assert_cmpint(circuit->segments[i].checkpoint, ==, 0);
        g_assert_cmpint(stage->segments[i].checkpoint, ==, i == 60 ? 9 : 0);
    }
}

static void test_invalid_track(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 100)->curve = NAN;
    g_autoptr(GError) error = NULL;
    g_assert_null(lap_compile(track, &error));
    g_assert_true(g_str_has_prefix(error->message, "sections[0].curve: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lap/easing", test_easing);
    g_test_add_func("/lap/circle-closes", test_circle_closes);
    g_test_add_func("/lap/height-is-spread", test_height_is_spread);
    g_test_add_func("/lap/waves-meet-at-the-line", test_waves_meet_at_the_line);
    g_test_add_func("/lap/width-changes", test_width_changes);
    g_test_add_func("/lap/widths-never-jump", test_widths_never_jump);
    g_test_add_func("/lap/rows-wrap", test_rows_wrap);
    g_test_add_func("/lap/stage-does-not-wrap", test_stage_does_not_wrap);
    g_test_add_func("/lap/checkpoints-need-a-stage", test_checkpoints_need_a_stage);
    g_test_add_func("/lap/invalid-track", test_invalid_track);
    return g_test_run();
}
