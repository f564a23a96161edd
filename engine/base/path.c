#include "engine/base/path.h"

#define LONGEST_PATH 4096
#define MAX_LINKS 40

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
    const char *below_root = g_path_skip_root(slashed);
    const char *relative = below_root ? below_root : slashed;
    g_autofree char *root = g_strndup(slashed, relative - slashed);
    const char *start = below_root || !folder ? root : folder;
    g_autofree char *as_written = g_build_filename(start, relative, NULL);
    if (strlen(as_written) >= LONGEST_PATH || g_file_test(as_written, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&as_written);

    g_auto(GStrv) steps = g_strsplit(relative, "/", -1);
    char *found = g_strdup(start);
    for (char **step = steps; *step && found; step++) {
        g_autofree char *parent = found;
        found = find_entry(parent, *step);
    }
    return found ? found : g_steal_pointer(&as_written);
}

/* `folder` is itself real. A loop of links ends on one of them. */
static char *follow(const char *folder, const char *path, guint *links_left)
{
    const char *below_root = g_path_skip_root(path);
    char *real = below_root ? g_strndup(path, below_root - path) : g_strdup(folder);
    g_auto(GStrv) steps = g_strsplit_set(below_root ? below_root : path, "/" G_DIR_SEPARATOR_S, -1);
    for (char **step = steps; *step; step++) {
        g_autofree char *parent = real;
        g_autofree char *here = g_canonicalize_filename(*step, parent);
        g_autofree char *link = *links_left ? g_file_read_link(here, NULL) : NULL;
        if (link)
            --*links_left;
        real = link ? follow(parent, link, links_left) : g_steal_pointer(&here);
    }
    return real;
}

char *path_real(const char *path)
{
    guint links_left = MAX_LINKS;
    g_autofree char *current = g_get_current_dir();
    g_autofree char *folder = follow(NULL, current, &links_left);
    return follow(folder, path, &links_left);
}

GFile *path_to_file(const char *path)
{
    g_autofree char *real = path_real(path);
    return g_file_new_for_path(real);
}

char *path_relative(const char *path, const char *folder)
{
    g_autofree char *real = path_real(path), *real_folder = path_real(folder);
    g_autoptr(GFile) target = g_file_new_for_path(real);
    g_autoptr(GFile) above = g_file_new_for_path(real_folder);
    g_autoptr(GString) climb = g_string_new(NULL);
    while (!g_file_equal(target, above) && !g_file_has_prefix(target, above)) {
        g_autoptr(GFile) child = above;
        above = g_file_get_parent(child);
        if (!above)
            return g_steal_pointer(&real);
        g_string_append(climb, "../");
    }
    g_autofree char *descent = g_file_get_relative_path(above, target);
    return g_strconcat(climb->len ? climb->str : "./", descent, NULL);
}

GFileInfo *path_query(const char *path, const char *attributes)
{
    g_autoptr(GFile) file = path_to_file(path);
    return g_file_query_info(file, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static char *identity(const char *path)
{
    g_autoptr(GFileInfo) info = path_query(path, G_FILE_ATTRIBUTE_ID_FILE);
    return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE)
                : path_real(path);
}

gboolean path_is_same_file(const char *a, const char *b)
{
    g_autofree char *first = identity(a), *second = identity(b);
    return g_strcmp0(first, second) == 0;
}

char *path_with_suffix(const char *path, const char *suffix)
{
    g_autofree char *name = g_filename_display_basename(path);
    gboolean has_one = g_regex_match_simple(".\\.[A-Za-z][A-Za-z0-9]+$", name, 0, 0);
    return g_strconcat(path, has_one || path_has_suffix(path, suffix) ? "" : suffix, NULL);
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
