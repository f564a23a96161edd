/* Each folder includes only those above it in the tables of docs/architecture.md. */
#include <glib.h>
#include <string.h>

static char *top;
static GPtrArray *folders; /* in the manual's order */

static char *read_text(const char *name)
{
    g_autofree char *path = g_build_filename(top, name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

/* What the pattern's one group matches, line by line. */
static GPtrArray *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

/* The last that holds the file, which is the innermost; -1 if none does. */
static int rank_of(const char *name)
{
    int rank = (int)folders->len - 1;
    while (rank >= 0 && !g_str_has_prefix(name, folders->pdata[rank]))
        rank--;
    return rank;
}

/* From the top of the tree; NULL for a file that the build makes. */
static char *resolve(const char *includer, const char *included)
{
    g_autofree char *path = g_build_filename(top, includer, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    const char *bases[] = {folder, top};
    for (gsize i = 0; i < G_N_ELEMENTS(bases); i++) {
        g_autofree char *found = g_canonicalize_filename(included, bases[i]);
        if (g_file_test(found, G_FILE_TEST_EXISTS))
            return g_strdup(found + strlen(top) + 1);
    }
    return NULL;
}

static guint check_file(const char *name)
{
    g_autofree char *text = read_text(name);
    g_autoptr(GPtrArray) includes = find_all("^\\s*#\\s*include \"([^\"]+)\"", text);
    int rank = rank_of(name);
    if (rank < 0)
        g_test_fail_printf("%s is in no folder of the layout", name);
    for (guint i = 0; i < includes->len; i++) {
        g_autofree char *included = resolve(name, includes->pdata[i]);
        if (included && (rank_of(included) < 0 || rank_of(included) > rank)) {
            g_printerr("%s includes %s, which is not above it in the layout\n", name, included);
            g_test_fail();
        }
    }
    return includes->len;
}

/* Returns the number of includes. */
static guint check_folder(const char *name)
{
    g_autofree char *path = g_build_filename(top, name, NULL);
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    guint n_includes = 0;
    for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
        g_autofree char *inner = g_build_filename(name, entry, NULL);
        gboolean is_source = g_regex_match_simple("\\.(c|h|s|inc)$", entry, 0, 0);
        n_includes += is_source ? check_file(inner) : check_folder(inner);
    }
    return n_includes;
}

static void test_includes(void)
{
    top = g_canonicalize_filename(g_test_get_dir(G_TEST_DIST), NULL);
    g_autofree char *manual = read_text("docs/architecture.md");
    folders = find_all("^\\| `((?:engine|export|editor)/[^`]*)` \\|", manual);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *path = g_build_filename(top, folders->pdata[i], NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            g_test_fail_printf("the layout names %s, which is not there", path);
    }
    g_assert_cmpuint(check_folder("engine"), >, 0);
    g_assert_cmpuint(check_folder("export"), >, 0);
    g_assert_cmpuint(check_folder("editor"), >, 0);
    g_ptr_array_unref(folders);
    g_free(top);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/includes", test_includes);
    return g_test_run();
}
