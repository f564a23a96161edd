/* What an engine written for the first release's pages relies on, for that release's tracks. */
#include "export/pages/pages.h"
#include "export/play/check.h"
#include "tests/game/lineups.h"
#include "tests/scratch.h"

/* Of segments.csv, in the order of released_names. */
static const char *const segments_checksums[N_RELEASED] = {
    "283b8023ed9eae7b2c2e84f82d44b75cb7028f1c16e229274b7db487d62e6783",
    "05a8b9c46a8a16e6e1c94e78ebab00631a96cc60594d68e4f9c3a738254ba86c",
    "fa3118740d237443deafcb11404f491a747e84bab5fb7ad0241a43e72c8f8aa6",
    "b589940d8f40d89a048377b474fb2fd9705fe85198293028af369a08d46a9940",
};

typedef struct {
    guint index;
    Game *game;
    char *folder;
} Pages;

static void set_up(Pages *pages, gconstpointer index)
{
    pages->index = GPOINTER_TO_UINT(index);
    g_autoptr(Track) track = released_track(released_names[pages->index]);
    g_autoptr(GPtrArray) tracks = tracks_new();
    g_ptr_array_add(tracks, g_steal_pointer(&track));
    pages->game = cup_of_tracks(tracks, NULL, NULL);
    pages->folder = g_build_filename(scratch_folder(), "pages", NULL);
    g_assert_cmpint(g_mkdir_with_parents(pages->folder, 0700), ==, 0);
    g_assert_true(game_write_pages(pages->game, pages->folder, OUTPUT_DEFAULT, NULL));
}

static void tear_down(Pages *pages, G_GNUC_UNUSED gconstpointer index)
{
    game_unref(pages->game);
    g_free(pages->folder);
}

static char *read_new(const Pages *pages, const char *name, gsize *size)
{
    g_autofree char *path = g_build_filename(pages->folder, name, NULL);
    char *bytes = NULL;
    g_assert_true(g_file_get_contents(path, &bytes, size, NULL));
    return bytes;
}

static GStrv read_released_lines(const Pages *pages, const char *suffix)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(released_file(released_names[pages->index], suffix), &text,
                                      NULL, NULL));
    return g_strsplit(g_strchomp(text), "\n", -1);
}

/* Of version 1, by the bytes and not by the project's own records. */
static int word_at(const char *bytes, gsize offset)
{
    return (gint16)((guint8)bytes[offset] | (guint8)bytes[offset + 1] << 8);
}

static void check_segments(const Pages *pages, const char *segments)
{
    g_autofree char *csv = read_new(pages, "segments.csv", NULL);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, csv, -1);
    g_assert_cmpstr(checksum, ==, segments_checksums[pages->index]);

    g_auto(GStrv) rows = g_strsplit(g_strchomp(csv), "\n", -1);
    int height = 0;
    for (gsize i = 0; rows[i + 1]; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i + 1], ",", -1);
        const char *record = segments + 8 * i;
        g_assert_cmpfloat_with_epsilon(word_at(record, 0) / 3200.0 * 180 / G_PI,
                                       g_ascii_strtod(cells[1], NULL), 0.001);
        g_assert_cmpfloat_with_epsilon(height / 50.0, g_ascii_strtod(cells[2], NULL), 0.01);
        g_assert_cmpfloat_with_epsilon((guint8)record[4] * 3.2, g_ascii_strtod(cells[3], NULL),
                                       0.1);
        g_assert_cmpint(record[5] & 3, ==, (cells[5][0] == '3') | i % 2 << 1);
        height += word_at(record, 2);
    }
}

static gint compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, and without their numbers and reaches, which follow from what the racer can afford. */
static char *objects_listed(char *const *rows)
{
    g_assert_cmpstr(rows[0], ==, "object,segment,x,mirror,reach,kind,name");
    g_autoptr(GPtrArray) objects = g_ptr_array_new_with_free_func(g_free);
    for (char *const *row = rows + 1; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, ",", -1);
        g_ptr_array_add(objects,
                        g_strjoin(",", cells[1], cells[2], cells[3], cells[5], cells[6], NULL));
    }
    g_ptr_array_sort(objects, compare_texts);
    g_ptr_array_add(objects, NULL);
    return g_strjoinv("\n", (char **)objects->pdata);
}

static void check_objects(const Pages *pages, const char *segments, const char *objects)
{
    g_autofree char *csv = read_new(pages, "objects.csv", NULL);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(csv), "\n", -1);
    g_auto(GStrv) released_rows = read_released_lines(pages, ".objects.csv");
    g_autofree char *listed = objects_listed(rows);
    g_autofree char *released = objects_listed(released_rows);
    g_assert_cmpstr(listed, ==, released);

    gsize count = 0;
    for (gsize segment = 0; segment < game_lap(pages->game)->n_segments; segment++) {
        int first = word_at(segments, 8 * segment + 6), last_reach = 64;
        g_assert_true(first == -1 || first == (int)count);
        for (gboolean more = first != -1; more; count++) {
            const char *record = objects + 4 * count;
            int flags = (guint8)record[3], reach = (flags & 0x3F) + 1;
            g_autofree char *row =
                g_strdup_printf("%zu,%zu,%d,%d,%d,%d,", count, segment, word_at(record, 0),
                                flags >> 6 & 1, reach, (guint8)record[2]);
            g_assert_true(g_str_has_prefix(rows[count + 1], row));
            g_assert_cmpint(reach, <=, last_reach);
            last_reach = reach;
            more = !(flags & 0x80);
        }
    }
    g_assert_null(rows[count + 1]);
}

static void check_names(const Pages *pages)
{
    g_autofree char *header = read_new(pages, "track.h", NULL);
    g_autofree char *include = read_new(pages, "track.inc", NULL);
    g_auto(GStrv) names = read_released_lines(pages, ".names.txt");
    for (char **name = names; *name; name++) {
        g_autofree char *definition = g_strdup_printf("\n#define %s\n", *name);
        g_assert_nonnull(strstr(header, definition));
        g_autoptr(GString) equate = g_string_new(*name);
        g_string_replace(equate, " ", " EQU ", 1);
        g_string_replace(equate, "0x", "$", 1);
        g_string_append_c(equate, '\n');
        g_assert_nonnull(strstr(include, equate->str));
    }
    g_assert_true(g_pattern_match_simple(
        "*#define TRACK_OBJECTS *#define TRACK_SEGMENTS_FIRST_PAGE *TRACK_OBJECTS_FIRST_PAGE *"
        "TRACK_SEGMENTS_PAGE_LIST *TRACK_OBJECTS_PAGE_LIST *"
        "int16_t curve; * +0:*int16_t rise; * +2:*uint8_t width; * +4:*uint8_t flags; * +5:*"
        "uint16_t first_object; * +6:*sizeof(TrackSegment) == 8 *"
        "int16_t x; * +0:*uint8_t kind; * +2:*uint8_t flags; * +3:*sizeof(TrackObject) == 4 *",
        header));
    g_assert_true(g_pattern_match_simple(
        "*STRUCT TrackSegment\ncurve *\nrise *\nwidth *\nflags *\nfirst_object *TrackSegment == 8\n"
        "*STRUCT TrackObject\nx *\nkind *\nflags *TrackObject == 4\n"
        "*IFDEF TRACK_LOAD_SEGMENTS\n*IFDEF TRACK_LOAD_OBJECTS\n*",
        include));
}

static void test_pages_keep_their_meaning(Pages *pages, G_GNUC_UNUSED gconstpointer index)
{
    gsize segments_size = 0, objects_size = 0;
    g_autofree char *segments = read_new(pages, "segments.bin", &segments_size);
    g_autofree char *objects = read_new(pages, "objects.bin", &objects_size);
    g_assert_cmpuint(segments_size, ==, 8192);
    g_assert_cmpuint(objects_size, ==, 8192);
    check_segments(pages, segments);
    check_objects(pages, segments, objects);
    check_names(pages);
}

static void test_lap_times(void)
{
    static const struct {
        const char *name;
        guint ticks;
    } laps[] = {
        {"alpine-pass", 2004}, {"cape-road", 2175}, {"coast-run", 1728}, {"desert-dash", 1833}};
    for (guint i = 0; i < G_N_ELEMENTS(laps); i++) {
        g_autoptr(Track) track = released_track(laps[i].name);
        g_autoptr(Game) game = game_of_track(track, NULL);
        g_autoptr(Check) check = check_lap(game, NEXT_TIMING_HDMI, NULL);
        g_assert_cmpuint(check->lap_ticks, ==, laps[i].ticks);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < N_RELEASED; i++) {
        g_autofree char *path = g_strconcat("/released/pages/", released_names[i], NULL);
        g_test_add(path, Pages, GUINT_TO_POINTER(i), set_up, test_pages_keep_their_meaning,
                   tear_down);
    }
    g_test_add_func("/released/lap-times", test_lap_times);
    int status = g_test_run();
    scratch_remove();
    return status;
}
