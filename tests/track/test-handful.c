/* Rewriting placements for any change to a lap's objects. */
#include "engine/track/handful.h"
#include "engine/track/planting.h"
#include "tests/track/random-track.h"

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* In no order but that of the text. */
static char *describe(const LapObject *objects, guint count)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (const LapObject *each = objects; each < objects + count; each++)
        if (each->kind)
            g_ptr_array_add(lines, g_strdup_printf("%u %s %d %d %d", each->segment, each->kind,
                                                   lap_object_side(each), each->mirror,
                                                   each->on_road ? each->x : each->offset));
    g_ptr_array_sort(lines, compare_texts);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (GStrv)lines->pdata);
}

static void test_lap_has_what_was_wanted(void)
{
    for (guint32 seed = 1; seed <= 40; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(Track) track = random_track(seed);
        g_auto(Handful) handful = handful_begin(track);
        int n = (int)handful.lap->n_segments;
        g_autoptr(GArray) moved =
            lap_objects_along(handful.lap, g_rand_int_range(rand, -n / 4, n), n / 2);
        g_autoptr(GArray) thinned =
            lap_objects_along(handful.lap, g_rand_int_range(rand, 0, n), n / 3);
        handful_move(&handful, moved, g_rand_int_range(rand, -n, n), 70, -40);
        handful_thin(&handful, thinned);
        handful_finish(&handful);

        g_autoptr(Lap) lap = lap_compile(track, NULL);
        g_autofree char *wanted = describe(handful.wanted, handful.lap->n_objects);
        g_autofree char *got = describe(lap->objects, lap->n_objects);
        g_assert_cmpstr(got, ==, wanted);
        guint n_left = 0;
        for (guint i = 0; i < moved->len; i++)
            n_left += handful.wanted[g_array_index(moved, guint, i)].kind != NULL;
        g_autoptr(GArray) found = handful_find(&handful, moved);
        g_assert_cmpuint(found->len, ==, n_left);
    }
}

static void test_rows_stay_rows(void)
{
    g_autoptr(Track) track = track_new();
    track_insert_section(track, 0, 200);
    Placement row = planting_object("tree", SIDE_BOTH, 50);
    row.every = 5;
    planting_row(track, (Stretch){150, 100}, row);
    for (int step = 0; step < 3; step++) {
        g_auto(Handful) handful = handful_begin(track);
        g_autoptr(GArray) all = lap_objects_along(handful.lap, 0, 200);
        g_autoptr(GArray) middle = lap_objects_along(handful.lap, 160, 30);
        if (step == 0)
            handful_move(&handful, all, 2, 10, 0);
        else if (step == 1)
            g_assert_cmpuint(handful_thin(&handful, all), ==, 20);
        else
            handful_remove(&handful, middle);
        handful_finish(&handful);
        const Section *section = track_section(track, 0);
        const Placement *last = section_placement(section, section->placements->len - 1);
        g_assert_cmpuint(section->placements->len, ==, step < 2 ? 1 : 2);
        g_assert_cmpint(last->side, ==, SIDE_BOTH);
        g_assert_cmpint(last->every, ==, step ? 10 : 5);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handful/wanted", test_lap_has_what_was_wanted);
    g_test_add_func("/handful/rows", test_rows_stay_rows);
    return g_test_run();
}
