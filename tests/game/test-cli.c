/* chicane-cli's track commands, run as a user would. */
#include <glib/gstdio.h>
#include <jansson.h>
#include <sys/wait.h>

#include "engine/next/nex.h"
#include "tests/game/harness.h"
#include "tests/scratch.h"

static const char good[] =
    "{\"chicane\": 1, \"undulation\": [{\"amplitude\": 20, \"period\": 31}], \"sections\": [\n"
    "{\"length\": 40, \"objects\": [{\"kind\": \"tree\", \"every\": 5, \"count\": 8}]},\n"
    "{\"length\": 60, \"curve\": 2.5, \"grade\": 6, \"lanes\": 3}]}\n";

typedef struct {
    char *out, *err;
} Output;

static void output_clear(Output *output)
{
    g_free(output->out);
    g_free(output->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Output, output_clear)

static char *scratch(const char *name)
{
    return g_build_filename(scratch_folder(), name, NULL);
}

static void write_file(const char *name, const char *text, gssize length)
{
    g_autofree char *path = scratch(name);
    g_assert_true(g_file_set_contents(path, text, length, NULL));
}

/* NULL if there is no such file. */
static GBytes *read_file(const char *name)
{
    g_autofree char *path = scratch(name);
    char *bytes;
    gsize size;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

static Output cli(int status, const char *arguments)
{
    g_autofree char *line = g_strconcat("chicane-cli ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    g_free(argv[0]);
    argv[0] = g_test_build_filename(G_TEST_BUILT, "bin", "chicane-cli", NULL);
    g_autofree char *folder = scratch(".");
    Output output = {0};
    int ending;
    g_assert_true(
        g_spawn_sync(folder, argv, NULL, 0, NULL, NULL, &output.out, &output.err, &ending, NULL));
    g_test_message("%s: %s", line, output.err);
    g_assert_true(WIFEXITED(ending));
    g_assert_cmpint(WEXITSTATUS(ending), ==, status);
    return output;
}

static void succeeds(const char *arguments)
{
    g_auto(Output) output = cli(0, arguments);
    g_assert_cmpstr(output.err, ==, "");
}

static void fails(int status, const char *arguments, const char *pattern)
{
    g_auto(Output) output = cli(status, arguments);
    g_assert_true(g_pattern_match_simple(pattern, output.err));
}

static gboolean files_equal(const char *first, const char *second)
{
    g_autoptr(GBytes) a = read_file(first);
    g_autoptr(GBytes) b = read_file(second);
    return g_bytes_equal(a, b);
}

static void test_export_boots_to_the_shot(void)
{
    write_file("a.chicane", good, -1);
    succeeds("export a.chicane --at 50 -o a.nex");
    succeeds("export a.chicane --at 50 -o again.nex");
    g_assert_true(files_equal("a.nex", "again.nex"));
    g_autoptr(GBytes) nex = read_file("a.nex");
    g_assert_cmpmem(g_bytes_get_data(nex, NULL), 8, "NextV1.2", 8);

    succeeds("shot a.chicane --at 50 -o shot.png");
    succeeds("run a.nex --frames 10 --png booted.png");
    g_assert_true(files_equal("shot.png", "booted.png"));
    succeeds("run a.nex --frames 60 --keys 10:q --png driven.png");
    g_assert_false(files_equal("shot.png", "driven.png"));
    succeeds("export a.chicane --at 50 --autopilot -o auto.nex");
    succeeds("run auto.nex --frames 60 --png auto.png");
    g_assert_false(files_equal("shot.png", "auto.png"));
}

/* A page of segments is written without the flags that are the racer's own. */
static gboolean holds_page(GBytes *nex, const guint8 *page, guint8 own_flags)
{
    gsize size;
    const guint8 *bytes = g_bytes_get_data(nex, &size);
    for (gsize at = sizeof(NexHeader); at < size; at += NEXT_PAGE_SIZE) {
        SegmentRecord held[SEGMENTS_PER_PAGE];
        memcpy(held, bytes + at, sizeof held);
        for (guint i = 0; i < SEGMENTS_PER_PAGE; i++)
            held[i].flags &= ~own_flags;
        if (memcmp(held, page, NEXT_PAGE_SIZE) == 0)
            return TRUE;
    }
    return FALSE;
}

static void test_pages(void)
{
    write_file("a.chicane", good, -1);
    succeeds("pages a.chicane -o out/pages");
    succeeds("export a.chicane -o a.nex");
    g_autoptr(GBytes) nex = read_file("a.nex");
    static const char *const names[] = {"segments", "objects",   "road",    "scene",
                                        "tilemap",  "directory", "patterns"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strdup_printf("out/pages/%s.bin", names[i]);
        g_autoptr(GBytes) file = read_file(name);
        g_assert_cmpuint(g_bytes_get_size(file), >=, NEXT_PAGE_SIZE);
        const guint8 *bytes = g_bytes_get_data(file, NULL);
        guint8 own_flags = g_str_equal(names[i], "segments") ? SEGMENT_FINE_WIDTH : 0;
        for (gsize at = 0; at < g_bytes_get_size(file); at += NEXT_PAGE_SIZE)
            g_assert_true(holds_page(nex, bytes + at, own_flags));
    }

    g_autoptr(Game) game = game_of_json(good, NULL);
    g_autoptr(GBytes) csv = read_file("out/pages/segments.csv");
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(csv, NULL), "\n", -1);
    g_assert_true(g_str_has_prefix(lines[0], "segment,curve,height,width"));
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 100 + 1);
    for (guint i = 0; i < 100; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[i + 1], ",", -1);
        const LapSegment *segment = &game_lap(game)->segments[i];
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(fields[1], NULL), segment->curve, 0.02);
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(fields[2], NULL), segment->height, 0.02);
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(fields[3], NULL), segment->width, 1.7);
    }
}

static json_int_t count_of(const json_t *report, const char *key)
{
    g_assert_true(json_is_integer(json_object_get(report, key)));
    return json_integer_value(json_object_get(report, key));
}

static void test_check(void)
{
    write_file("a.chicane", good, -1);
    g_auto(Output) output = cli(0, "check a.chicane --json --timing hdmi-60");
    json_t *report = json_loads(output.out, 0, NULL);
    g_assert_cmpint(count_of(report, "segments"), ==, 100);
    g_assert_cmpint(count_of(report, "frames"), >, 200);
    g_assert_cmpint(count_of(report, "frame_cycles"), ==, 449592);
    g_assert_cmpint(count_of(report, "dropped_frames"), ==, 0);
    g_assert_cmpint(count_of(report, "sprite_overflows"), ==, 0);
    g_assert_cmpint(count_of(report, "median_cycles"), <, count_of(report, "worst_cycles"));
    g_assert_cmpint(count_of(report, "worst_segment"), <, 100);
    g_assert_cmpint(count_of(report, "banks"), <=, 48);
    g_assert_cmpuint(json_object_size(json_object_get(report, "phases")), >=, 6);
    g_assert_cmpuint(json_array_size(json_object_get(report, "problems")), ==, 0);
    json_decref(report);

    write_file("crowded.chicane",
               "{\"chicane\": 1, \"sections\": [{\"length\": 70}, {\"length\": 70, \"objects\": ["
               "{\"kind\": \"tree\", \"side\": \"both\", \"every\": 1, \"count\": 60}]}]}",
               -1);
    g_auto(Output) crowded = cli(1, "check crowded.chicane");
    g_assert_true(g_pattern_match_simple("*segment 7*, sections[1]: too crowded*", crowded.out));
}

static void test_check_on_vga(void)
{
    write_file("a.chicane", good, -1);
    g_auto(Output) usual = cli(0, "check a.chicane --json");
    g_auto(Output) fast = cli(0, "check a.chicane --json --vga 6");
    json_t *at_28 = json_loads(usual.out, 0, NULL), *at_33 = json_loads(fast.out, 0, NULL);
    g_assert_cmpint(count_of(at_33, "vga"), ==, 6);
    double seconds = json_real_value(json_object_get(at_28, "lap_seconds"));
    g_assert_cmpfloat_with_epsilon(seconds, count_of(at_28, "frames") / 50.0, 0.1);
    g_assert_cmpfloat(json_real_value(json_object_get(at_33, "lap_seconds")), ==, seconds);
    g_assert_cmpfloat_with_epsilon(count_of(at_33, "frames"), count_of(at_28, "frames") * 33 / 28.0,
                                   4);
    json_decref(at_28);
    json_decref(at_33);
    g_auto(Output) refused = cli(2, "check a.chicane --vga 7");
    g_assert_nonnull(strstr(refused.err, "--vga"));
}

static void test_bad_input(void)
{
    write_file("a.chicane", good, -1);
    write_file("cut.chicane", good, 120);
    write_file("bend.chicane", "{\"chicane\": 1, \"sections\": [{\"length\": 99, \"curve\": 7}]}",
               -1);
    write_file("theme.chicane",
               "{\"chicane\": 1, \"theme\": \"cost\", \"sections\": [{\"length\": 99}]}", -1);
    write_file("old.nex", "old", -1);
    write_file("kept", "old", -1);
    fails(1, "export none.chicane -o old.nex", "*none.chicane*");
    fails(1, "export cut.chicane -o old.nex", "*cut.chicane: line 2*");
    fails(1, "export bend.chicane -o old.nex", "*bend.chicane: sections[0].curve: *6*");
    fails(1, "export theme.chicane -o old.nex", "*theme.chicane: theme: *coast*");
    fails(1, "export a.chicane --at 100 -o old.nex", "*a.chicane: segment 100: *0 to 99*");
    g_assert_true(files_equal("old.nex", "kept"));
    fails(1, "export a.chicane -o none/a.nex", "*none/a.nex*");
    fails(1, "pages a.chicane -o old.nex", "*old.nex*");
    fails(1, "run a.chicane --frames 1", "*a.chicane*NEX*");

    fails(2, "export a.chicane", "*-o*");
    fails(2, "shot -o a.png", "*track*");
    fails(2, "shot a.chicane --at here -o a.png", "*--at*");
    fails(2, "check a.chicane --timing 49", "*--timing*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/export-boots-to-the-shot", test_export_boots_to_the_shot);
    g_test_add_func("/cli/pages", test_pages);
    g_test_add_func("/cli/check", test_check);
    g_test_add_func("/cli/check-on-vga", test_check_on_vga);
    g_test_add_func("/cli/bad-input", test_bad_input);
    int status = g_test_run();
    scratch_remove();
    return status;
}
