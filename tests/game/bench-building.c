/* How long an edit takes to build and to show, in milliseconds. See docs/memory.md. */
#include <time.h>

#include "export/play/playback.h"
#include "tests/game/lineups.h"

#define EDITS 15

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static gint ascending(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double median(double times[EDITS])
{
    qsort(times, EDITS, sizeof *times, ascending);
    return times[EDITS / 2];
}

static void measure(int n_segments, int n_objects)
{
    g_autoptr(Track) track = winding_track(1, "coast", n_segments - EDITS, n_objects);
    g_autoptr(Game) game = game_of_track(track, NULL);
    g_autoptr(Playback) playback = playback_new(game, NEXT_TIMING_48);
    playback_seek(playback, n_segments - 30);
    double afresh[EDITS], building[EDITS], showing[EDITS];
    for (guint edit = 0; edit < EDITS; edit++) {
        /* On a circuit either changes the rise of every segment. */
        if (edit % 2)
            track_section(track, edit)->grade += 1;
        else
            track_section(track, edit)->length++;
        double start = cpu_ms();
        game_unref(game_of_track(track, NULL));
        afresh[edit] = cpu_ms() - start;
        start = cpu_ms();
        Game *edited = game_of_track(track, &(GameOptions){.earlier = game});
        building[edit] = cpu_ms() - start;
        playback_update(playback, edited, TRUE);
        showing[edit] = cpu_ms() - start - building[edit];
        game_unref(game);
        game = edited;
    }
    g_print("| %d | %d | %.1f | %.1f | %.1f |\n", n_segments, n_objects, median(afresh),
            median(building), median(showing));
}

int main(void)
{
    g_print(
        "| Segments | Objects | First build | After an edit | Shown |\n|---|---|---|---|---|\n");
    measure(1024, 250);
    measure(1024, 2000);
    measure(TRACK_MAX_SEGMENTS, 2000);
    measure(TRACK_MAX_SEGMENTS, TRACK_MAX_OBJECTS);
    return 0;
}
