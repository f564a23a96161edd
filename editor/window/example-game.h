/* The shipped game, which the program carries for the user to take apart. */
#pragma once

#include <glib.h>

#define EXAMPLE_GAME "sundown-tour.chicane-game"

/* With its tracks and art, into a folder that is not there yet. */
gboolean example_game_write(const char *folder, GError **error);
