/* Writing a file keeps everything about the old one but its contents. */
#include <signal.h>
#include <sys/resource.h>

#include "engine/base/output.h"
#include "engine/base/path.h"
#include "tests/base/files.h"

static void write_text(const char *path, const char *text, OutputFlags flags)
{
    g_autoptr(GError) error = NULL;
    output_write(path, FILE_OTHER, text, strlen(text), flags, &error);
    g_assert_no_error(error);
    assert_holds(path, text);
}

static void assert_refused(const char *path, FileKind kind, GQuark domain, int code)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(output_write(path, kind, "new", 3, OUTPUT_DEFAULT, &error));
    g_assert_error(error, domain, code);
    g_assert_true(g_str_has_prefix(error->message, path));
}

static void test_modes(void)
{
    enter_scratch();
    mode_t mask = umask(027);
    write_text("file", "first", OUTPUT_DEFAULT);
    g_assert_cmpuint(mode_of("file"), ==, 0640);
    static const guint modes[] = {0600, 0664, 0755};
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_chmod("file", modes[i]);
        write_text("file", i % 2 ? "odd" : "", OUTPUT_DEFAULT);
        g_assert_cmpuint(mode_of("file"), ==, modes[i]);
    }
    umask(mask);
    g_assert_cmpuint(count_entries("."), ==, 1);
}

static void test_read_only(void)
{
    enter_scratch();
    put("file", "old");
    g_chmod("file", 0444);
    assert_refused("file", FILE_OTHER, OUTPUT_ERROR, OUTPUT_ERROR_READ_ONLY);
    assert_holds("file", "old");
    write_text("file", "agreed", OUTPUT_REPLACE_READ_ONLY);
    g_assert_no_errno(link("file", "twin"));
    write_text("file", "agreed again", OUTPUT_REPLACE_READ_ONLY);
    assert_holds("twin", "agreed again");
    g_assert_cmpuint(mode_of("file"), ==, 0444);
}

static void test_links(void)
{
    enter_scratch();
    g_assert_true(output_make_folder("real/inner", NULL));
    put("real/file", "old");
    g_assert_no_errno(link("real/file", "hard"));
    g_assert_no_errno(symlink("real/file", "soft"));
    g_assert_no_errno(symlink("real/inner", "door"));
    g_assert_no_errno(symlink("real/missing", "dangling"));
    g_assert_no_errno(symlink("loop", "loop"));

    write_text("soft", "a longer text", OUTPUT_DEFAULT);
    assert_holds("hard", "a longer text");
    write_text("door/../file", "short", OUTPUT_DEFAULT);
    assert_holds("hard", "short");
    write_text("dangling", "made", OUTPUT_DEFAULT);
    assert_holds("real/missing", "made");
    assert_refused("loop", FILE_OTHER, G_FILE_ERROR, G_FILE_ERROR_LOOP);
    g_assert_true(g_file_test("soft", G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpuint(count_entries("real"), ==, 3);

    g_assert_true(path_is_same_file("hard", "soft"));
    g_assert_true(path_is_same_file("door/../later", "real/./later"));
    g_assert_false(path_is_same_file("door/../file", "file"));
}

static void test_failure_changes_nothing(void)
{
    enter_scratch();
    put("small", "old");
    put("large", "old");
    g_assert_no_errno(link("large", "twin"));
    g_autofree char *text = g_strnfill(100000, 'x');
    const OutputFile set[] = {{"small", FILE_OTHER, "new", 3}, {"large", FILE_OTHER, text, 100000}};

    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){50000, before.rlim_max});
    g_autoptr(GError) error = NULL;
    gboolean wrote_set = output_write_set(set, 2, OUTPUT_DEFAULT, &error);
    gboolean wrote_new = output_write("fresh", FILE_OTHER, text, 100000, OUTPUT_DEFAULT, NULL);
    setrlimit(RLIMIT_FSIZE, &before);

    g_assert_false(wrote_set || wrote_new);
    g_assert_true(g_str_has_prefix(error->message, "large: "));
    assert_holds("small", "old");
    assert_holds("twin", "old");
    g_assert_cmpuint(count_entries("."), ==, 3);
}

static void test_kinds(void)
{
    static const struct {
        const char *name, *text;
        FileKind kind;
    } files[] = {
        {"no-suffix", "\xEF\xBB\xBF{\r\n\"name\": \"x\", \"Chicane\": 1}", FILE_TRACK},
        {"DAMAGED.CHICANE", "{\"chic", FILE_TRACK},
        {"ride.xml", "<?xml version=\"1.0\"?>\n<gpx version=\"1.1\">", FILE_ROUTE},
        {"road.json", "{\"type\": \"LineString\", \"coordinates\": []}", FILE_ROUTE},
        {"lap.txt", "x;y\r\n0;0\r\n1.5;-2\r\n3;4\r\n", FILE_ROUTE},
        {"spaces.dat", "0 0\n\n10 -2\n\n3 4\n", FILE_ROUTE},
        {"logger.txt", "tag,lat,lon\nT,45.1001N,7.2001W\nT,45.1002N,7.2002W\nT,45.1003N,7.2003W\n",
         FILE_ROUTE},
        {"lap.vbo", "[header]\n", FILE_ROUTE},
        {"tabs", "v\t0\t1e-3\t1\n", FILE_MESH},
        {"indented", "\xEF\xBB\xBF  Colour\tpaint  DB0000\n", FILE_MODEL},
        {"settings", "a=1.2345,2.3456\nb=1.2345,2.3456\nc=1.2345,2.3456\n", FILE_OTHER},
        {"lap.csv", "lat,lon\n", FILE_ROUTE},
        {"mine.json", "{\"extends\": \"coast\"}", FILE_THEME},
        {"mesh", "# cube\nv 0 0 1\n", FILE_MESH},
        {"mesh.mtl", "#", FILE_MESH},
        {"solid", "colour paint db0000\n", FILE_MODEL},
        {"tree.png", "\x89PNG\r\n", FILE_PICTURE},
        {"FROM-CARD.PT3", "PLUS3DOS\x1A", FILE_TUNE},
        {"letters.ch8", "\x18\x24", FILE_FONT},
        {"night.sav", "Chicane save 1\n", FILE_SAVE},
        {"empty.chicane", "", FILE_OTHER},
        {"game.nex", "NextV1.2", FILE_OTHER},
    };
    enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        put(files[i].name, files[i].text);
        g_assert_cmpint(file_kind_of(files[i].name), ==, files[i].kind);
        if (files[i].kind != FILE_OTHER) {
            assert_refused(files[i].name, FILE_OTHER, OUTPUT_ERROR, OUTPUT_ERROR_OTHER_KIND);
            assert_holds(files[i].name, files[i].text);
        }
        g_assert_true(output_write(files[i].name, files[i].kind, "new", 3, OUTPUT_DEFAULT, NULL));
    }
}

static void write_keeping_old(const char *text, const char *expected)
{
    g_autofree char *kept = NULL;
    g_assert_true(output_write_keeping_old(&(OutputFile){"file", FILE_OTHER, text, strlen(text)},
                                           &kept, NULL));
    g_assert_cmpstr(kept, ==, expected);
    assert_holds("file", text);
}

static void test_keeping_old(void)
{
    enter_scratch();
    write_keeping_old("first", NULL);
    write_keeping_old("first", NULL);
    g_chmod("file", 0600);
    write_keeping_old("second", "file~");
    write_keeping_old("third", "file~");
    write_keeping_old("fourth", "file~");
    assert_holds("file~", "third");
    assert_holds("file.~1~", "first");
    assert_holds("file.~2~", "second");
    g_assert_cmpuint(mode_of("file~"), ==, 0600);
}

static void test_suffix(void)
{
    static const char *const names[][2] = {
        {"game", "game.nex"},       {"GAME.NEX", "GAME.NEX"},     {"a.b/game", "a.b/game.nex"},
        {"Lap 1.5", "Lap 1.5.nex"}, {"St. Ives", "St. Ives.nex"}, {"game.bin", "game.bin"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = path_with_suffix(names[i][0], ".nex");
        g_assert_cmpstr(path, ==, names[i][1]);
    }
    g_autofree char *game = path_with_suffix("owl.Chicane-Game", ".chicane-game");
    g_assert_cmpstr(game, ==, "owl.Chicane-Game");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/output/modes", test_modes);
    g_test_add_func("/output/read-only", test_read_only);
    g_test_add_func("/output/links", test_links);
    g_test_add_func("/output/failure-changes-nothing", test_failure_changes_nothing);
    g_test_add_func("/output/kinds", test_kinds);
    g_test_add_func("/output/keeping-old", test_keeping_old);
    g_test_add_func("/output/suffix", test_suffix);
    int status = g_test_run();
    scratch_remove();
    return status;
}
