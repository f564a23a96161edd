/* Every seed and past finding, through its harness. Those named bad-* must be refused. */
#include "tests/fuzz/harness.h"

static void test_corpus(gconstpointer data)
{
    const FuzzReader *reader = data;
    g_autofree char *folder = g_build_filename(FUZZ_DIR, "corpus", reader->name, NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint n_files = 0;
    for (const char *name; (name = g_dir_read_name(files)); n_files++) {
        g_test_message("%s", name);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GBytes) input = input_load(path, G_MAXINT, NULL);
        g_assert_cmpint(reader->run(input), ==, !g_str_has_prefix(name, "bad-"));
    }
    g_assert_cmpuint(n_files, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const FuzzReader *reader = fuzz_readers; reader->name; reader++) {
        g_autofree char *path = g_strconcat("/replay/", reader->name, NULL);
        g_test_add_data_func(path, reader, test_corpus);
    }
    return g_test_run();
}
