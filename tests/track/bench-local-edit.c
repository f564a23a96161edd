/* The processor time of keeping an edit local, on the longest lap. */
#include "engine/track/crossings.h"
#include "engine/track/local-edit.h"
#include "tests/track/drawn-track.h"

#include <time.h>

#define RUNS 400

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(Track) loop = drawn_loop(rand, TRACK_MAX_SEGMENTS);
    g_autoptr(Lap) lap = lap_compile(loop, NULL);
    g_autoptr(GArray) outline = track_outline(loop);
    double typing = 0, pulling = 0, crossing = 0;
    for (guint i = 0; i < RUNS; i++) {
        guint index = i % outline->len;
        g_autoptr(Track) typed = track_copy(loop);
        g_autoptr(Track) pulled = track_copy(loop);
        track_section(typed, index)->curve *= 0.8;
        track_section(typed, index)->curve += 0.1;
        Pull pull = {index, 1, .x = g_rand_double_range(rand, -20, 20) * LAP_SEGMENT_LENGTH};
        Crossing crossings[LAP_MAX_CROSSINGS];
        double start = milliseconds();
        track_keep_local(typed, outline);
        double second = milliseconds();
        track_pull(pulled, &pull);
        double third = milliseconds();
        lap_find_crossings(lap, crossings);
        crossing += milliseconds() - third;
        pulling += third - second;
        typing += second - start;
    }
    g_print("typed curve %.2f ms, pulled point %.2f ms, crossings %.2f ms\n", typing / RUNS,
            pulling / RUNS, crossing / RUNS);
    return 0;
}
