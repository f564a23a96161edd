/* Reading PT3 files. */
#include "export/game/music.h"
#include "tests/game/modules.h"
#include "tests/scratch.h"

static const ModuleSketch scale = {.tracks = {"B1 02 74 76 09 78 0A 79"}, .title = "  Scale\xE0"};

static void assert_refused(const GByteArray *file, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(tune_of_file(file, &error));
    if (!strstr(error->message, cause))
        g_error("\"%s\" does not say \"%s\"", error->message, cause);
}

static void test_description(void)
{
    g_autoptr(Tune) tune = tune_of_sketch(&scale);
    g_assert_cmpstr(tune_title(tune), ==, "Scale\u0430");
    g_assert_cmpstr(tune_author(tune), ==, "Someone");
    g_assert_cmpuint(tune_channels(tune), ==, 3);
    g_assert_cmpfloat_with_epsilon(tune_seconds(tune), (4 * 3 + 4 * 10) / 50.0, 1e-9);
}

static void test_file_from_a_next(void)
{
    g_autoptr(GByteArray) file = module_file(&(ModuleSketch){.tracks = {"74"}});
    static const guint8 header[128] = "PLUS3DOS\x1A";
    g_byte_array_prepend(file, header, sizeof header);
    const char *path = scratch_path("My Song.PT3");
    g_assert_true(g_file_set_contents(path, (char *)file->data, file->len, NULL));
    g_autoptr(Tune) tune = tune_load(path, NULL);
    g_assert_cmpstr(tune_title(tune), ==, "My Song");
}

/* Only a cut between the two modules, or in the footer, leaves all that is played. */
static void test_cut_short(void)
{
    g_autoptr(GByteArray) first = module_file(&scale);
    g_autoptr(GByteArray) file = turbosound_file(&scale, &scale);
    for (; file->len > 0; g_byte_array_set_size(file, file->len - 1)) {
        if (file->len != first->len && file->len < 2 * first->len) {
            assert_refused(file, "is cut short");
            continue;
        }
        g_autoptr(Tune) tune = tune_of_file(file, NULL);
        g_assert_cmpuint(tune_channels(tune), ==, file->len == first->len ? 3 : 6);
    }
    assert_refused(file, "is empty");
}

static void test_foreign(void)
{
    static const char *const cases[][2] = {{"[Module]\r\nVortexTrackerII=1", "save it there as"},
                                           {"RIFF....WAVEfmt ", "is not a PT3 module"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) file = g_byte_array_new();
        g_byte_array_append(file, (const guint8 *)cases[i][0], strlen(cases[i][0]));
        assert_refused(file, cases[i][1]);
    }
    g_autoptr(GByteArray) file = turbosound_file(&scale, &scale);
    file->data[file->len - 3] = '3';
    assert_refused(file, "nine channels");
}

static void test_past_the_limits(void)
{
    static const struct {
        ModuleSketch sketch;
        const char *cause;
    } cases[] = {
        {{.tracks = {"74"}, .note_table = 4}, "note table 4"},
        {{.tracks = {"74"}, .padding = 33000}, "a tune may take 32"},
        {{.tracks = {"B1 C8 74 74"}}, "over 256 rows"},
        {{.tracks = {"74", "B1 FF 74"}}, "drift apart"},
        {{.tracks = {"74", "C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 C1 74"}},
         "row 0 of pattern 0"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GByteArray) file = module_file(&cases[i].sketch);
        assert_refused(file, cases[i].cause);
    }
}

static void test_memory(void)
{
    g_assert_cmpuint(music_n_pages(&(GameMusic){0}), ==, 1);
    for (StockTune stock = 0; stock < N_STOCK_TUNES; stock++) {
        g_test_message("%s: %.0f s, %zu bytes", tune_title(tune_stock(stock)),
                       tune_seconds(tune_stock(stock)), tune_size(tune_stock(stock)));
        g_assert_cmpfloat(tune_seconds(tune_stock(stock)), >, 20);
    }
    g_autoptr(Tune) large = tune_of_sketch(&(ModuleSketch){.tracks = {"74"}, .padding = 20000});
    g_assert_cmpuint(music_n_pages(&(GameMusic){large, large, {large, large}}), ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tunes/description", test_description);
    g_test_add_func("/tunes/from-a-next", test_file_from_a_next);
    g_test_add_func("/tunes/cut-short", test_cut_short);
    g_test_add_func("/tunes/foreign", test_foreign);
    g_test_add_func("/tunes/limits", test_past_the_limits);
    g_test_add_func("/tunes/memory", test_memory);
    int status = g_test_run();
    scratch_remove();
    return status;
}
