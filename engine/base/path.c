#include "engine/base/path.h"

/* A Mac stores an accent apart from its letter. */
static char *folded(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *lower_case = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(lower_case, -1, G_NORMALIZE_DEFAULT);
}

/* NULL unless the folder has that very name, or just one that is like it. */
static char *find_entry(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    if (g_file_test(exact, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&exact);
    g_autoptr(GDir) entries = g_dir_open(*folder ? folder : ".", 0, NULL);
    g_autofree char *wanted = folded(name), *found = NULL;
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *candidate = folded(entry);
        if (!g_str_equal(candidate, wanted))
            continue;
        if (found)
            return NULL;
        found = g_build_filename(folder, entry, NULL);
    }
    return g_steal_pointer(&found);
}

char *path_resolve(const char *folder, const char *name)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    const char *start = g_path_is_absolute(slashed) ? "/" : folder ? folder : "";
    g_autofree char *as_written = g_build_filename(start, slashed, NULL);
    if (strlen(as_written) >= PATH_MAX || g_file_test(as_written, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&as_written);

    g_auto(GStrv) steps = g_strsplit(slashed, "/", -1);
    char *found = g_strdup(start);
    for (char **step = steps; *step && found; step++) {
        g_autofree char *parent = found;
        found = find_entry(parent, *step);
    }
    return found ? found : g_steal_pointer(&as_written);
}

gboolean path_has_suffix(const char *path, const char *suffix)
{
    g_autofree char *lower_case = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower_case, suffix);
}

gboolean path_prefix_error(GError **error, const char *path)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", shown);
    return FALSE;
}
