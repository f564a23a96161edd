#include "editor/window/example-game.h"

#include "engine/base/output.h"

#include <gio/gio.h>

/* The name of a folder of resources ends in a slash. */
static gboolean copy_out(const char *resource, const char *path, GError **error)
{
    if (!g_str_has_suffix(resource, "/")) {
        g_autoptr(GBytes) bytes = g_resources_lookup_data(resource, 0, error);
        return bytes && output_write(path, FILE_OTHER, g_bytes_get_data(bytes, NULL),
                                     g_bytes_get_size(bytes), OUTPUT_DEFAULT, error);
    }
    if (!output_make_folder(path, error))
        return FALSE;
    g_auto(GStrv) names = g_resources_enumerate_children(resource, 0, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *from = g_strconcat(resource, *name, NULL);
        g_autofree char *to = g_build_filename(path, *name, NULL);
        if (!copy_out(from, to, error))
            return FALSE;
    }
    return TRUE;
}

gboolean example_game_write(const char *folder, GError **error)
{
    return copy_out(EDITOR_RESOURCES "/templates/", folder, error);
}
