/* The tracks and games last opened or saved. */
#pragma once

#include <gio/gio.h>

void recent_add(const char *path);
/* A game that lists this track: an open one, or the last, or one beside it. NULL for none. */
char *recent_game_with(const char *track_path);
/* An item for each that still exists, which gives `action` its path as a byte string. */
void recent_fill_menu(GMenu *menu, const char *action);
