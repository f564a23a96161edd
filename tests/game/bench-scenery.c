/*
 * scenery [TRACK...]
 *
 * How far off objects show, and how long fitting them takes: on the given tracks, or else on the
 * released ones, an avenue of palms, and the longest lap there can be. See docs/racer.md.
 */
#include <time.h>

#include "export/game/game-private.h"

#include "tests/game/harness.h"
#include "tests/game/weaving.h"

#define N_RUNS 9

static double fitting_ms(const Track *track, const SceneryMemo *earlier)
{
    Theme *theme = stock_theme(track->theme);
    g_autoptr(Lap) lap = lap_compile(track, NULL);
    clock_t least = 0;
    for (guint run = 0; run < N_RUNS; run++) {
        g_autofree SceneryItem *items = scenery_place(lap, theme, NULL);
        clock_t start = clock();
        scenery_memo_free(scenery_fit(items, lap, theme, track->rivals, (Overhead){0}, earlier));
        clock_t taken = clock() - start;
        least = run == 0 ? taken : MIN(least, taken);
    }
    return 1000.0 * (double)least / CLOCKS_PER_SEC;
}

static void report(Track *track)
{
    g_autoptr(Game) game = game_of_track(track, NULL);
    guint n_objects = game_lap(game)->n_objects, reaches = 0, late = 0, coarse = 0;
    for (guint i = 0; i < n_objects; i++) {
        const SceneryItem *item = &game->courses->scenery[i];
        reaches += item->reach;
        late += item->reach < CHECK_LATE_REACH;
        coarse += item->coarseness > 0;
    }
    g_print("%-16s %8u %8u %10.1f %6u %6u %7.1f", track->name, game_lap(game)->n_segments,
            n_objects, (double)reaches / MAX(n_objects, 1), late, coarse, fitting_ms(track, NULL));
    /* An edit that moves all that follows it, and tilts the whole lap. */
    Section *edited = track_section(track, 0);
    edited->grade += edited->grade > 0 ? -1 : 1;
    edited->length += game_lap(game)->n_segments < TRACK_MAX_SEGMENTS;
    g_print(" %9.1f\n", fitting_ms(track, game->courses->memo));
}

/* Bends and hills, lined with about so many trees. */
static void report_longest(guint n_objects)
{
    g_autoptr(GString) json =
        g_string_new("{'chicane': 1, 'name': 'Longest', 'rivals': 7, 'sections': [");
    const guint length = 128, n_sections = TRACK_MAX_SEGMENTS / length - 1;
    guint pairs = CLAMP(n_objects / n_sections / 2, 1, length - 1);
    for (guint i = 0; i < n_sections; i++)
        g_string_append_printf(json,
                               "%s{'length': %u, 'curve': %d, 'grade': %d, 'objects': [{'kind': "
                               "'%s', 'side': 'both', 'offset': %u, 'every': %u, 'count': %u}]}",
                               i ? "," : "", length, (int)(i % 3) - 1, 4 * (int)(i % 5) - 8,
                               i % 2 ? "tree" : "oak", i, length / pairs, pairs);
    g_string_append(json, "]}");
    g_autoptr(Track) track = track_of_json(json->str);
    report(track);
}

static void report_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Track) track = track_load(path, &error);
    if (track)
        report(track);
    else
        g_printerr("%s\n", error->message);
}

int main(int argc, char **argv)
{
    g_print("%-16s segments  objects mean reach   late coarse fit, ms refit, ms\n", "");
    for (int i = 1; i < argc; i++)
        report_file(argv[i]);
    if (argc > 1)
        return 0;
    g_autoptr(GPtrArray) paths = released_tracks(SOURCE_DIR);
    for (guint i = 0; i < paths->len; i++)
        report_file(paths->pdata[i]);
    g_autoptr(Track) avenue = avenue_of("coast", "tree", 3);
    report(avenue);
    report_longest(TRACK_MAX_OBJECTS / 8);
    report_longest(TRACK_MAX_OBJECTS);
    return 0;
}
