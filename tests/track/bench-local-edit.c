/* How often an edit of a closed loop stays local, and the processor time that it takes. */
#include "engine/track/close-loop.h"
#include "engine/track/link.h"
#include "engine/track/local-edit.h"
#include "engine/track/section-ops.h"
#include "export/generator/generate.h"
#include "tests/track/drawn-track.h"

#include <math.h>
#include <time.h>

#define LOOPS 200
#define EDITS 10 /* of each kind, on each loop */

typedef enum {
    TURN,
    LENGTH,
    GRADE,
    DRAG,
    N_KINDS
} Kind;

static const char *const kind_names[] = {"turn, up to 30 degrees", "length, up to a third",
                                         "grade, up to 6%", "drag, up to 20 segments"};

typedef struct {
    int n, near, further, stopped, opened;
    GArray *times;
} Tally;

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static LocalOutcome edit(GRand *rand, Track *track, guint index, Kind kind, guint *anchor)
{
    double way = g_rand_double_range(rand, -1, 1);
    if (kind == DRAG) {
        double far = g_rand_double_range(rand, 0, 20) * LAP_SEGMENT_LENGTH;
        gboolean bends = g_rand_boolean(rand);
        Pull pull = {index, bends ? 0.5 : 1, far * cos(way * G_PI), far * sin(way * G_PI),
                     .bends = bends};
        *anchor = track_pull_anchor(track, &pull);
        return track_pull(track, &pull);
    }
    g_autoptr(GArray) outline = track_outline(track);
    Section *section = track_section(track, index);
    if (kind == TURN)
        section->curve = CLAMP(section->curve + 30 * way / section_full_length(section),
                               -TRACK_MAX_CURVE, TRACK_MAX_CURVE);
    else if (kind == LENGTH)
        section_set_length(section, (int)lround(section->length * (1 + way / 3)));
    else
        section->grade += 6 * way;
    return track_keep_local(track, outline);
}

/* Each section's link, counted from the start line. Returns how many there are. */
static int number_links(const Track *track, int *numbers)
{
    int n_links = 0;
    for (guint i = 0; i < track->sections->len; n_links++)
        for (guint end = i + link_at(track, i, track->sections->len).n; i < end; i++)
            numbers[i] = n_links;
    return n_links;
}

static const LapSegment *start_of(const Track *track, const Lap *lap, guint section)
{
    return &lap->segments[track_section_start(track, section)];
}

/* Whether the sections beyond the near ones start within a segment's length of where they did. */
static gboolean far_road_stays(const Track *before, const Track *after, guint edited, guint anchor)
{
    g_autoptr(Lap) old = lap_compile(before, NULL);
    g_autoptr(Lap) new = lap_compile(after, NULL);
    g_autofree int *links = g_new0(int, before->sections->len);
    int n_links = number_links(before, links);
    const LapSegment *old_origin = start_of(before, old, anchor);
    const LapSegment *new_origin = start_of(after, new, anchor);
    for (guint i = 0; i < before->sections->len; i++) {
        int apart = abs(links[i] - links[edited]);
        const LapSegment *was = start_of(before, old, i), *is = start_of(after, new, i);
        double moved = hypot(hypot(is->x - new_origin->x - was->x + old_origin->x,
                                   is->y - new_origin->y - was->y + old_origin->y),
                             is->height - new_origin->height - was->height + old_origin->height);
        if (MIN(apart, n_links - apart) > LINK_NEAR && moved > LAP_SEGMENT_LENGTH)
            return FALSE;
    }
    return TRUE;
}

static void try_edit(GRand *rand, const Track *loop, Kind kind, Tally *tally)
{
    g_autoptr(Track) track = track_copy(loop);
    guint index = g_rand_int_range(rand, 0, (int)loop->sections->len), anchor = 0;
    double start = milliseconds();
    LocalOutcome outcome = edit(rand, track, index, kind, &anchor);
    double time = milliseconds() - start;
    g_array_append_val(tally->times, time);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    tally->n++;
    if (outcome == LOCAL_STUCK || outcome == LOCAL_STRAINED)
        tally->stopped++;
    else if (!lap || !lap_is_closed(lap))
        tally->opened++;
    else if (far_road_stays(loop, track, index, anchor))
        tally->near++;
    else
        tally->further++;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const char *title, const GPtrArray *loops, int edits)
{
    g_print("%s\n", title);
    for (Kind kind = 0; kind < N_KINDS; kind++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(kind);
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
        Tally tally = {.times = times};
        for (guint i = 0; i < loops->len * edits; i++)
            try_edit(rand, loops->pdata[i / edits], kind, &tally);
        g_array_sort(times, compare_times);
        double percent = 100.0 / tally.n;
        g_print("  %-24s near %5.1f%%, further %4.1f%%, stopped %4.1f%%, opened %d; "
                "median %.2f ms, 99th percentile %.2f ms\n",
                kind_names[kind], tally.near * percent, tally.further * percent,
                tally.stopped * percent, tally.opened, g_array_index(times, double, tally.n / 2),
                g_array_index(times, double, tally.n * 99 / 100));
    }
}

/* Arguments are closed circuits, to be measured in place of the seeded loops. */
int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) loops = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
    for (int i = 1; i < argc; i++) {
        g_autoptr(GError) error = NULL;
        Track *track = track_load(argv[i], &error);
        if (!track) {
            g_printerr("%s\n", error->message);
            return 1;
        }
        g_ptr_array_set_size(loops, 0);
        g_ptr_array_add(loops, track);
        measure(argv[i], loops, LOOPS);
    }
    for (int seed = 0; argc == 1 && seed < LOOPS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Recipe recipe = default_recipe;
        recipe.seed = seed;
        recipe.length = (guint)(500 * pow(12, g_rand_double(rand)));
        g_ptr_array_add(loops, seed % 2 ? track_generate_road(&recipe)
                                        : drawn_loop(rand, (int)recipe.length));
    }
    if (argc == 1)
        measure("seeded loops of 500 to 6,000 segments", loops, EDITS);
    return 0;
}
