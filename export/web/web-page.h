/* A game as one web page that needs nothing else: its .nex, the emulator, and the files of page/.
 */
#pragma once

#include "export/game/game.h"

/* Whether the name ends in .html or .htm, in any letter case. */
gboolean web_page_is_path(const char *path);
gboolean web_page_write(const Game *game, const char *path, OutputFlags flags, GError **error);
