#include "editor/document/theme-path.h"

#include "export/art/theme.h"

#include <gio/gio.h>

char *theme_path_rebase(const char *name, const char *old_folder, const char *new_folder)
{
    g_autoptr(GFile) old = g_file_new_for_path(old_folder);
    g_autoptr(GFile) folder = g_file_new_for_path(new_folder);
    if (theme_stock_index(name) >= 0 || g_path_is_absolute(name) || g_file_equal(old, folder))
        return g_strdup(name);

    g_autoptr(GFile) theme = g_file_resolve_relative_path(old, name);
    g_autoptr(GString) climb = g_string_new(NULL);
    while (!g_file_has_prefix(theme, folder) && g_file_has_parent(folder, NULL)) {
        g_autoptr(GFile) child = folder;
        folder = g_file_get_parent(child);
        g_string_append(climb, "../");
    }
    g_autofree char *descent = g_file_get_relative_path(folder, theme);
    /* The "./" keeps a folder called "coast" from being taken for the stock theme. */
    return g_strconcat(climb->len ? climb->str : "./", descent, NULL);
}
