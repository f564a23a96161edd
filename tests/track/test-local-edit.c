#include "engine/track/close-loop.h"
#include "engine/track/local-edit.h"
#include "engine/track/section-ops.h"
#include "tests/track/drawn-track.h"

#include <math.h>

#define SEEDS (g_test_thorough() ? 400 : 30)
#define SEGMENT LAP_SEGMENT_LENGTH

static const LapSegment *start_of(const Lap *lap, guint section)
{
    const LapSegment *segment = lap->segments;
    while (segment->section != section)
        segment++;
    return segment;
}

/* Shifted, so that the start of section `anchor` is at the origin. */
static Lap *compile_from(const Track *track, guint anchor)
{
    g_autoptr(GError) error = NULL;
    Lap *lap = lap_compile(track, &error);
    g_assert_no_error(error);
    LapSegment origin = *start_of(lap, anchor);
    for (LapSegment *segment = lap->segments; segment < lap->segments + lap->n_segments;
         segment++) {
        segment->x -= origin.x;
        segment->y -= origin.y;
        segment->height -= origin.height;
    }
    return lap;
}

static Lap *compile(const Track *track)
{
    return compile_from(track, 0);
}

static gboolean is_closed(const Track *track)
{
    g_autoptr(Lap) lap = compile(track);
    return lap_is_closed(lap);
}

static double moved(const LapSegment *a, const LapSegment *b)
{
    return hypot(a->x - b->x, a->y - b->y) / SEGMENT;
}

/* In sections, where the parts of a bend count as one. */
static int sections_between(const Track *track, guint a, guint b, gboolean past_line)
{
    int within = 0, all = 1;
    for (guint i = 0; i + 1 < track->sections->len; i++) {
        gboolean counts = i == a || i + 1 == a ||
                          !section_continues(track_section(track, i), track_section(track, i + 1));
        within += counts && i >= MIN(a, b) && i < MAX(a, b);
        all += counts;
    }
    return past_line ? MIN(within, all - within) : within;
}

static void assert_local(const Track *before, const Track *after, guint edited, int reach,
                         guint anchor)
{
    g_autoptr(Lap) old = compile_from(before, anchor);
    g_autoptr(Lap) new = compile_from(after, anchor);
    g_assert_cmpint(is_closed(after), ==, is_closed(before));
    g_assert_cmpuint(track_n_objects(after), ==, track_n_objects(before));
    for (guint i = 0; i < before->sections->len; i++) {
        const Section *was = track_section(before, i), *is = track_section(after, i);
        int distance = sections_between(before, edited, i, anchor > 0);
        if (distance > 1 && fabs(section_turn(was)) > 10)
            g_assert_cmpfloat(section_turn(was) * section_turn(is), >, 0);
        if (distance > 1 && i > 0 && sections_between(before, edited, i - 1, anchor > 0) > 1 &&
            section_continues(was - 1, was))
            g_assert_true(section_continues(is - 1, is));
        if (distance <= reach && !was->pinned)
            continue;
        g_assert_cmpint(is->length, ==, was->length);
        g_assert_cmpfloat(moved(start_of(old, i), start_of(new, i)), <, 1);
        g_assert_cmpfloat_with_epsilon(start_of(old, i)->height, start_of(new, i)->height, 2);
    }
}

static guint any_section(GRand *rand, const Track *track)
{
    return g_rand_int_range(rand, 0, (int)track->sections->len);
}

static void change_somehow(GRand *rand, Section *section)
{
    int what = g_rand_int_range(rand, 0, 4);
    double way = g_rand_double_range(rand, -1, 1);
    if (what == 0)
        section_set_length(section, (int)lround(section->length * (1 + way / 5)));
    else if (what == 1)
        section->grade += 6 * way;
    else
        section->curve = CLAMP(section->curve + way / 2, -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
}

static void test_typed_values(void)
{
    int counts[LOCAL_STUCK + 1] = {0}, n = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) before = drawn_loop(rand, seed % 30 ? 900 : TRACK_MAX_SEGMENTS - 20);
        g_autoptr(GArray) outline = track_outline(before);
        for (guint i = 0; i < outline->len; i += outline->len / 30 + 1, n++) {
            g_autoptr(Track) track = track_copy(before);
            change_somehow(rand, track_section(track, i));
            g_autoptr(Track) typed = track_copy(track);
            LocalOutcome outcome = track_keep_local(track, outline);
            counts[outcome]++;
            g_assert_cmpfloat(track_section(track, i)->curve, ==, track_section(typed, i)->curve);
            g_assert_cmpint(track_section(track, i)->length, ==, track_section(typed, i)->length);
            if (outcome == LOCAL_STUCK)
                g_assert_true(track_equal(track, typed));
            else
                assert_local(before, track, i, outcome == LOCAL_NEAR ? 3 : 10, 0);
        }
    }
    g_test_message("of %d: %d further, %d stuck", n, counts[LOCAL_FURTHER], counts[LOCAL_STUCK]);
    g_assert_cmpint(counts[LOCAL_NEAR], >, n * 95 / 100);
    g_assert_cmpint(counts[LOCAL_STUCK], <=, n / 200);
}

static void point_of(const Track *track, const Pull *pull, guint anchor, double *x, double *y)
{
    g_autoptr(Lap) lap = compile_from(track, anchor);
    double along = pull->held * track_section(track, pull->section)->length;
    int segment = MAX((int)ceil(along) - 1, 0);
    lap_segment_point(start_of(lap, pull->section) + segment, along - segment, 0, x, y);
}

/* The furthest that any section's start has moved. */
static double jump_between(const Track *a, const Track *b, guint anchor)
{
    g_autoptr(Lap) from = compile_from(a, anchor);
    g_autoptr(Lap) to = compile_from(b, anchor);
    double furthest = 0;
    for (guint i = 0; i < a->sections->len; i++)
        furthest = MAX(furthest, moved(start_of(from, i), start_of(to, i)));
    return furthest;
}

static void test_dragging(void)
{
    int counts[LOCAL_STUCK + 1] = {0}, n = 0, n_jumps = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) before = drawn_loop(rand, seed % 3 ? 800 : 320);
        g_autoptr(Track) last = track_copy(before);
        Pull pull = {any_section(rand, before), seed % 2 ? 0.5 : 1, .bends = seed % 2};
        if (seed % 5 == 0)
            pull.section = seed % 4 < 2 ? 0 : before->sections->len - 1;
        guint anchor = track_pull_anchor(before, &pull);
        double angle = g_rand_double_range(rand, 0, 2 * G_PI), from_x, from_y, x, y;
        point_of(before, &pull, anchor, &from_x, &from_y);
        for (int step = 1; step <= 30; step++, n++) {
            g_autoptr(Track) track = track_copy(before);
            pull.x = step * SEGMENT * 0.7 * cos(angle);
            pull.y = step * SEGMENT * 0.7 * sin(angle);
            LocalOutcome outcome = track_pull(track, &pull);
            counts[outcome]++;
            if (outcome == LOCAL_STUCK)
                continue;
            assert_local(before, track, pull.section, outcome == LOCAL_NEAR ? 4 : 11, anchor);
            point_of(track, &pull, anchor, &x, &y);
            if (outcome != LOCAL_STRAINED)
                g_assert_cmpfloat(hypot(x - from_x - pull.x, y - from_y - pull.y), <,
                                  2.5 * SEGMENT);
            n_jumps += jump_between(last, track, anchor) > 4;
            track_free(last);
            last = g_steal_pointer(&track);
        }
    }
    g_test_message("of %d: %d further, %d strained, %d stuck, %d jumps", n, counts[LOCAL_FURTHER],
                   counts[LOCAL_STRAINED], counts[LOCAL_STUCK], n_jumps);
    g_assert_cmpint(counts[LOCAL_NEAR], >, n * 85 / 100);
    g_assert_cmpint(counts[LOCAL_STUCK] + n_jumps, <=, n / 100);
}

static void test_many_edits_leave_no_drift(void)
{
    for (int open = FALSE; open <= TRUE; open++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(open);
        g_autoptr(Track) before = open ? drawn_road(rand, 1500) : drawn_loop(rand, 1500);
        g_autoptr(Track) track = track_copy(before);
        for (int i = 0; i < 100; i++) {
            g_autoptr(GArray) outline = track_outline(track);
            track_section(track, 8)->curve += i / 5 % 2 ? 0.1 : -0.1;
            g_assert_cmpint(track_keep_local(track, outline), ==, LOCAL_NEAR);
        }
        g_autoptr(Lap) old = compile(before);
        g_autoptr(Lap) new = compile(track);
        g_assert_cmpfloat(moved(start_of(old, 20), start_of(new, 20)), <, 1);
    }
}

static void test_pins(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) before = seed % 2 ? drawn_loop(rand, 900) : drawn_road(rand, 900);
        track_section(before, 8)->pinned = TRUE;
        g_autoptr(GArray) outline = track_outline(before);
        g_autoptr(Track) track = track_copy(before);
        track_section(track, 7)->curve *= 0.9;
        track_section(track, 7)->grade += 2;
        g_assert_cmpint(track_keep_local(track, outline), <=, LOCAL_FURTHER);
        assert_local(before, track, 7, 10, 0);
        g_assert_cmpfloat(track_section(track, 8)->curve, ==, track_section(before, 8)->curve);

        track_section(before, 6)->pinned = TRUE;
        g_autoptr(GArray) hemmed_in = track_outline(before);
        track_section(before, 7)->length += 3;
        g_assert_cmpint(track_keep_local(before, hemmed_in), ==, LOCAL_STUCK);
    }
}

static Track *oval(void)
{
    Track *track = track_new();
    for (guint i = 0; i < 4; i++)
        track_insert_section(track, i, i % 2 ? 80 : 70)->curve = i % 2 * 3;
    return track;
}

static void test_oval_keeps_round_numbers(void)
{
    g_autoptr(Track) track = oval();
    Placement *railing = section_add_placement(track_section(track, 2), "railing");
    railing->count = 70;
    g_autoptr(GArray) outline = track_outline(track);
    track_section(track, 0)->length = 80;
    g_assert_cmpint(track_keep_local(track, outline), ==, LOCAL_NEAR);
    for (guint i = 0; i < 4; i++) {
        g_assert_cmpint(track_section(track, i)->length, ==, 80);
        g_assert_cmpfloat(track_section(track, i)->curve, ==, i % 2 * 3);
    }
    g_assert_cmpint(railing->count, ==, 80);
}

static void test_oval_follows_every_pull(void)
{
    g_autoptr(Track) before = oval();
    for (guint i = 0; i < 4 * 2 * 8; i++) {
        g_autoptr(Track) track = track_copy(before);
        double angle = (i % 8) * G_PI / 4;
        gboolean bends = i / 8 % 2;
        Pull pull = {i / 16, bends ? 0.5 : 1, 15 * SEGMENT * cos(angle), 15 * SEGMENT * sin(angle),
                     .bends = bends};
        g_assert_cmpint(track_pull(track, &pull), ==, LOCAL_NEAR);
        g_assert_true(is_closed(track));
    }
}

static void test_height(void)
{
    g_autoptr(Track) track = oval();
    g_autoptr(GArray) flat = track_outline(track);
    track_section(track, 0)->grade = 5;
    track_keep_local(track, flat);
    g_autoptr(Lap) lap = compile(track);
    g_assert_cmpfloat(start_of(lap, 1)->height, >, 600);
    for (guint i = 150; i < lap->n_segments; i++)
        g_assert_cmpfloat_with_epsilon(lap->segments[i].height, 0, 0.1);

    g_autoptr(GArray) raised = track_outline(track);
    track_section(track, 0)->grade = 0;
    track_keep_local(track, raised);
    g_assert_cmpfloat(track_section(track, 1)->grade, ==, 0);

    /* The way down from a steep climb is shared, and no cliff. */
    g_autoptr(Track) steep = oval();
    track_section(steep, 0)->grade = 15;
    track_keep_local(steep, flat);
    for (guint i = 1; i < 4; i++)
        g_assert_cmpfloat(track_section(steep, i)->grade, >=, -8);

    track->stage_time = 30;
    track_section(track, 0)->grade = 5;
    track_keep_local(track, flat);
    g_assert_cmpfloat(track_section(track, 1)->grade, ==, 0);
}

static void test_open_road(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(Track) before = drawn_road(rand, 900);
    g_autoptr(GArray) outline = track_outline(before);
    g_autoptr(Track) track = track_copy(before);
    track_section(track, 5)->curve += 0.4;
    g_assert_cmpint(track_keep_local(track, outline), ==, LOCAL_NEAR);
    assert_local(before, track, 5, 3, 0);

    track_section(before, outline->len - 2)->curve += 0.4;
    g_autoptr(Track) typed = track_copy(before);
    g_assert_cmpint(track_keep_local(before, outline), ==, LOCAL_LOOSE);
    g_assert_true(track_equal(before, typed));
}

static void test_inserting_and_removing(void)
{
    int n_closed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track = drawn_loop(rand, 900);
        g_autoptr(GArray) outline = track_outline(track);
        guint index = any_section(rand, track);
        if (seed % 2)
            track_insert_section(track, index, 30);
        else
            g_array_remove_index(track->sections, index);
        g_autoptr(Track) edited = track_copy(track);
        gboolean closed = track_keep_rearranged(track, outline) == LOCAL_NEAR;
        g_autoptr(Lap) lap = compile(track);
        g_assert_true(closed ? lap_is_closed(lap) : track_equal(track, edited));
        n_closed += closed;
    }
    g_test_message("%d closed", n_closed);
    g_assert_cmpint(n_closed, >, SEEDS / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/local-edit/typed-values", test_typed_values);
    g_test_add_func("/local-edit/dragging", test_dragging);
    g_test_add_func("/local-edit/many-edits-leave-no-drift", test_many_edits_leave_no_drift);
    g_test_add_func("/local-edit/pins", test_pins);
    g_test_add_func("/local-edit/oval-keeps-round-numbers", test_oval_keeps_round_numbers);
    g_test_add_func("/local-edit/oval-follows-every-pull", test_oval_follows_every_pull);
    g_test_add_func("/local-edit/height", test_height);
    g_test_add_func("/local-edit/open-road", test_open_road);
    g_test_add_func("/local-edit/inserting-and-removing", test_inserting_and_removing);
    return g_test_run();
}
