/* A built game, described to other engines. See docs/pages.md. */
#pragma once

#include "export/game/game.h"

/*
 * The track pages, for people with an engine of their own. Makes `folder` if it is missing, and
 * fails with OUTPUT_ERROR_FOREIGN if it has files of the same names that Chicane did not write.
 */
gboolean game_write_pages(const Game *game, const char *folder, OutputFlags flags, GError **error);
