/* Small files in the running test's own folder, which becomes the current one. */
#pragma once

#include <glib/gstdio.h>
#include <unistd.h>

#include "tests/scratch.h"

static inline void enter_scratch(void)
{
    g_assert_no_errno(g_chdir(scratch_folder()));
}

static inline void put(const char *path, const char *text)
{
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static inline void assert_holds(const char *path, const char *text)
{
    g_autofree char *found = NULL;
    g_assert_true(g_file_get_contents(path, &found, NULL, NULL));
    g_assert_cmpstr(found, ==, text);
}

static inline guint mode_of(const char *path)
{
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    return status.st_mode & 0777;
}

static inline guint count_entries(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(entries))
        count++;
    return count;
}
