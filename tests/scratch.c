#include "tests/scratch.h"

#include <glib/gstdio.h>

static char *folder;

const char *scratch_path(const char *name)
{
    if (!folder)
        folder = g_dir_make_tmp("chicane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

const char *scratch_write(const char *name, const char *contents)
{
    const char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, contents, -1, NULL));
    return path;
}

const char *scratch_folder(void)
{
    const char *path = scratch_path(g_test_get_path());
    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
    return path;
}

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_remove(path);
}

void scratch_remove(void)
{
    if (folder)
        remove_tree(folder);
    g_clear_pointer(&folder, g_free);
}
