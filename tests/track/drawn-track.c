#include "tests/track/drawn-track.h"

#include "engine/track/close-loop.h"
#include "engine/track/section-ops.h"

Track *drawn_road(GRand *rand, int n_segments)
{
    Track *track = track_new();
    for (int left = n_segments; left > 0;) {
        guint index = track->sections->len;
        int length = left < 110 ? left : g_rand_int_range(rand, 24, 80);
        Section *section = track_insert_section(track, index, length);
        left -= length;
        if (index % 2 || g_rand_int_range(rand, 0, 5) == 0)
            section->curve =
                g_rand_double_range(rand, 0.7, 3.5) * (g_rand_int_range(rand, 0, 3) ? 1 : -1);
        if (g_rand_int_range(rand, 0, 4) == 0)
            section->ease = g_rand_int_range(rand, 0, length / 2);
        Placement *row = section_add_placement(section, "tree");
        row->at = g_rand_int_range(rand, 0, 8);
        row->every = 5;
        row->count = 3;
    }
    for (guint i = 1; i + 1 < track->sections->len; i += 5) {
        Section *up = track_section(track, i), *down = up + 1;
        up->grade = 3;
        down->grade = -3 * section_full_length(up) / section_full_length(down);
    }
    for (guint i = 3; i < track->sections->len; i += 7)
        if (track_section(track, i)->curve != 0)
            track_split_section(track, i, g_rand_int_range(rand, 5, 20), NULL);
    return track;
}

Track *drawn_loop(GRand *rand, int n_segments)
{
    for (;;) {
        g_autoptr(Track) track = drawn_road(rand, n_segments);
        if (track_close_loop(track, NULL))
            return g_steal_pointer(&track);
    }
}
