#include "export/game/game.h"

gboolean game_write_nex(const Game *game, const char *path, OutputFlags flags, GError **error)
{
    g_autoptr(GBytes) nex = game_to_nex(game);
    return output_write(path, FILE_OTHER, g_bytes_get_data(nex, NULL), g_bytes_get_size(nex), flags,
                        error);
}
