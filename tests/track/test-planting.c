/* Chevrons and clearing. */
#include "engine/track/lap.h"
#include "engine/track/planting.h"

static void test_chevrons_mark_only_sharp_bends(void)
{
    static const struct {
        double curve;
        int length;
        gboolean is_sharp;
    } bends[] = {{3, 40, TRUE},  {1, 200, FALSE}, {-4, 40, TRUE}, {4, 6, FALSE},
                 {0, 30, FALSE}, {3, 6, TRUE},    {4, 6, TRUE}};
    g_autoptr(Track) track = track_new();
    for (guint i = 0; i < G_N_ELEMENTS(bends); i++)
        track_insert_section(track, i, bends[i].length)->curve = bends[i].curve;
    gboolean is_chosen[G_N_ELEMENTS(bends)] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(bends); i++) {
        g_assert_cmpuint(track_section(track, i)->placements->len, ==, 0);
        is_chosen[i] = TRUE;
        g_assert_true(planting_chevrons(track, is_chosen, CHEVRON_KIND));
    }

    for (guint i = 0; i < G_N_ELEMENTS(bends); i++) {
        const Section *section = track_section(track, i);
        g_assert_cmpuint(section->placements->len, ==, bends[i].is_sharp);
        if (!bends[i].is_sharp)
            continue;
        const Placement *row = section_placement(section, 0);
        g_assert_cmpint(row->side, ==, bends[i].curve > 0 ? SIDE_LEFT : SIDE_RIGHT);
        g_assert_cmpint(row->mirror, ==, bends[i].curve < 0);
        g_assert_cmpint(row->at + (row->count - 1) * row->every, <, section->length);
    }
}

static void test_clearing_takes_exactly_the_stretch(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 200; round++) {
        g_autoptr(Track) track = track_new();
        track->stage_time = round % 2 * 30;
        for (guint i = 0; i < 4; i++)
            track_insert_section(track, i, 25);
        for (int i = 0; i < 5; i++) {
            Placement row = planting_object("rock", SIDE_LEFT, 0);
            row.every = g_rand_int_range(random, 1, 20);
            row.count = g_rand_int_range(random, 1, 30);
            planting_add(track, row, g_rand_int_range(random, 0, 100));
        }
        Stretch stretch = {g_rand_int_range(random, 0, 100), g_rand_int_range(random, 1, 101)};
        g_autoptr(Lap) before = lap_compile(track, NULL);
        planting_clear(track, stretch, NULL);
        g_autoptr(Lap) after = lap_compile(track, NULL);
        guint n_kept = 0;
        for (guint i = 0; i < before->n_objects; i++) {
            guint segment = before->objects[i].segment;
            if ((segment + 100 - stretch.start) % 100 >= stretch.length)
                g_assert_cmpuint(after->objects[n_kept++].segment, ==, segment);
        }
        g_assert_cmpuint(after->n_objects, ==, n_kept);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/planting/chevrons", test_chevrons_mark_only_sharp_bends);
    g_test_add_func("/planting/clear", test_clearing_takes_exactly_the_stretch);
    return g_test_run();
}
