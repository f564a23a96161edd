#include "engine/track/close-loop.h"
#include "engine/track/section-ops.h"
#include "tests/track/random-track.h"

#include <math.h>
#include <string.h>

#define SEEDS 60

static void assert_closed_when_read_back(const Track *track)
{
    g_autofree char *text = track_to_text(track);
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) read = track_parse(text, strlen(text), &error);
    g_assert_no_error(error);
    g_autoptr(Lap) lap = lap_compile(read, NULL);
    g_assert_true(lap_is_closed(lap));
}

static double change_between(const Track *a, const Track *b)
{
    double sum = 0;
    for (guint i = 0; i < a->sections->len; i++) {
        const Section *from = track_section(a, i), *to = track_section(b, i);
        sum += (to->curve - from->curve) * (section_turn(to) - section_turn(from));
    }
    return sum;
}

static void test_random_tracks(void)
{
    int closed = 0;
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Track) original = random_track(seed);
        g_autoptr(Track) track = track_copy(original);
        g_autoptr(GError) error = NULL;
        if (track_close_loop(track, &error)) {
            closed++;
            assert_closed_when_read_back(track);
            for (guint i = 0; i < track->sections->len; i++)
                track_section(track, i)->curve = track_section(original, i)->curve;
        } else {
            g_test_message("seed %u, %u sections: %s", seed, track->sections->len, error->message);
        }
        g_assert_true(track_equal(track, original));
    }
    g_assert_cmpint(closed, >=, SEEDS * 3 / 4);
}

/* Straights and equal bends by turns, which close by symmetry. */
static Track *polygon(int corners)
{
    Track *track = track_new();
    for (int i = 0; i < corners; i++) {
        track_insert_section(track, 0, 40)->curve = 12.0 / corners;
        track_insert_section(track, 0, 30);
    }
    return track;
}

static void test_no_worse_than_going_back(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < SEEDS; i++) {
        g_autoptr(Track) closed = polygon(g_rand_int_range(rand, 4, 12));
        g_autoptr(Track) bent = track_copy(closed);
        for (guint j = 1; j < bent->sections->len; j += 2)
            track_section(bent, j)->curve += g_rand_double_range(rand, -0.5, 0.5);
        g_autoptr(Track) track = track_copy(bent);
        g_assert_true(track_close_loop(track, NULL));
        assert_closed_when_read_back(track);
        g_assert_cmpfloat(change_between(bent, track), <=, change_between(bent, closed) + 1e-3);
        for (guint j = 0; j < track->sections->len; j += 2)
            g_assert_cmpfloat(track_section(track, j)->curve, ==, 0);
    }
}

static void test_leaves_a_closed_loop(void)
{
    g_autoptr(Track) original = polygon(7);
    g_autoptr(Track) track = track_copy(original);
    g_assert_true(track_close_loop(track, NULL));
    g_assert_true(track_equal(track, original));
}

static void test_bends_straights_if_it_must(void)
{
    g_autoptr(Track) track = track_new();
    for (int i = 0; i < 4; i++)
        track_insert_section(track, 0, 40 + 10 * i);
    g_assert_true(track_close_loop(track, NULL));
    assert_closed_when_read_back(track);
}

static void test_says_why_not(void)
{
    static const struct {
        int length;
        const char *reason;
    } cases[] = {{64, "too short"}, {400, "three sections"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Track) track = track_new();
        g_autoptr(GError) error = NULL;
        track_insert_section(track, 0, cases[i].length);
        g_assert_false(track_close_loop(track, &error));
        g_assert_nonnull(strstr(error->message, cases[i].reason));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/close-loop/random-tracks", test_random_tracks);
    g_test_add_func("/close-loop/no-worse-than-going-back", test_no_worse_than_going_back);
    g_test_add_func("/close-loop/leaves-a-closed-loop", test_leaves_a_closed_loop);
    g_test_add_func("/close-loop/bends-straights-if-it-must", test_bends_straights_if_it_must);
    g_test_add_func("/close-loop/says-why-not", test_says_why_not);
    return g_test_run();
}
