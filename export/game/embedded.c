#include "export/game/embedded.h"

#include "game_files.h"

GBytes *embedded_file(const char *name)
{
    g_autofree char *path = g_strconcat("/org/chicane/game/", name, NULL);
    return g_resource_lookup_data(game_files_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                  NULL);
}
